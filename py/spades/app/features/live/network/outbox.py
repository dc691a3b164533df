"""When a device speaks: only when it has news of its own, or a roll call asks."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from spades.app.features.live.dealing.deal import LiveDeal
from spades.app.features.live.network.inbox import PACK_ADDRESSES, STATE, encode
from spades.app.features.live.network.messages import Message, PackMessage, PacksHeld
from spades.app.features.live.network.relays import Relays
from spades.app.features.live.services import Services
from spades.app.features.live.table.sitting import Sitting

HEARING_DELAY = 2.0  # relays connect one by one, and one message can tell of them all


def with_sitting(message: Message, sitting: Sitting) -> Message:
    deal = sitting.deal
    return replace(
        message,
        plan=sitting.plan,
        log=deal.record.log if deal else None,
        secrets=deal.record.secrets if deal else (),
        ready_for=sitting.readiness(sitting.next_deal) if sitting.is_ready else None,
        packs_held=tuple(PacksHeld(each.id, each.steps_held) for each in sitting.deals),
    )


class Outbox:
    def __init__(
        self, services: Services, relays: Relays, encryption_key: str, serial: int
    ) -> None:
        self._clock, self._crypto, self._relays = services.clock, services.crypto, relays
        self._encryption_key, self.serial = encryption_key, serial
        self._news: object = None
        self._hears: tuple[str, ...] = ()
        self._tell_hearing_at: float | None = None
        self._steps_sent: dict[str, int] = {}
        self._roll_calls: dict[str, int] = {}

    def post_state(self, message: Message, sitting: Sitting | None, calls: int) -> None:
        news, hears, now = (
            (_own_part(message, sitting), calls),
            self._relays.heard,
            self._clock.seconds(),
        )
        if hears == self._hears or not hears:
            self._tell_hearing_at = None
        elif self._tell_hearing_at is None:
            self._tell_hearing_at = now + HEARING_DELAY
        is_due = self._tell_hearing_at is not None and now >= self._tell_hearing_at
        if news != self._news or is_due:
            self._news, self._hears, self._tell_hearing_at = news, hears, None
            self.serial += 1
            self._post(STATE, replace(message, hears=hears, serial=self.serial))

    def post_packs(self, sitting: Sitting, seated: Mapping[str, Message]) -> None:
        """After this device's own steps, and for any device that a roll call shows to lag."""
        answers = [m for key, m in seated.items() if self._roll_calls.get(key) != m.roll_call]
        self._roll_calls = {key: message.roll_call for key, message in seated.items()}
        for deal in sitting.deals:
            position, held = deal.position, deal.steps_held
            own_steps = position.authors[: position.step_count].count(sitting.key)
            is_mid_turn = position.speaker == sitting.key and position.duty in ("lock", "unlock")
            is_new = own_steps > self._steps_sent.get(deal.id, 0) and not is_mid_turn
            lags = (p.deal == deal.id and p.steps < held for m in answers for p in m.packs_held)
            if (is_new or any(lags)) and len(deal.devices) > 1:
                self._steps_sent[deal.id] = own_steps
                sent = PackMessage(deal.record.log, deal.record.packs[held - 1])
                self._post(PACK_ADDRESSES[deal.record.number % 2], sent)

    def deadlines(self) -> Iterator[float]:
        if self._tell_hearing_at is not None:
            yield self._tell_hearing_at

    def _post(self, address: str, message: Message | PackMessage) -> None:
        self._relays.post(address, encode(self._crypto, self._encryption_key, message))


def _own_part(message: Message, sitting: Sitting | None) -> object:
    """The message, without what changes merely because this device has heard another's."""
    deal = sitting.deal if sitting else None
    if sitting and sitting.is_playing and deal and not _has_spoken(deal):
        # Beginning a hand is no news to devices that know that this one is ready for it.
        message = replace(message, ready_for=sitting.readiness(deal))
    spoken = _has_spoken(deal) if deal and not message.ready_for else None
    return replace(message, log=None, secrets=(), packs_held=()), spoken


def _has_spoken(deal: LiveDeal) -> int:
    """How many moves and secrets this device has given in a deal."""
    moves = deal.position.authors[deal.position.step_count :].count(deal.key)
    return moves + bool(deal.record.secrets[deal.devices.index(deal.key)])
