"""When a device speaks: only when it has news of its own, or a roll call asks."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from spades.app.features.live.deal import LiveDeal
from spades.app.features.live.game import Game
from spades.app.features.live.inbox import PACK_ADDRESSES, STATE, encode
from spades.app.features.live.messages import Message, PackMessage, PacksHeld
from spades.app.features.live.relays import Relays
from spades.app.features.live.services import Services

HEARING_DELAY = 2.0  # relays connect one by one, and one message can tell of them all


def with_game(message: Message, game: Game) -> Message:
    deal = game.deal
    return replace(
        message,
        roster=game.roster,
        log=deal.record.log if deal else None,
        secrets=deal.record.secrets if deal else (),
        ready_for=game.readiness(game.next_deal) if game.is_ready else None,
        packs_held=tuple(PacksHeld(each.id, each.steps_held) for each in game.deals),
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

    def post_state(self, message: Message, game: Game | None, calls: int) -> None:
        news, hears, now = (
            (_own_part(message, game), calls),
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

    def post_packs(self, game: Game, seated: Mapping[str, Message]) -> None:
        """After this device's own steps, and for any device that a roll call shows to lag."""
        answers = [m for key, m in seated.items() if self._roll_calls.get(key) != m.roll_call]
        self._roll_calls = {key: message.roll_call for key, message in seated.items()}
        for deal in game.deals:
            position, held = deal.position, deal.steps_held
            own_steps = position.authors[: position.step_count].count(game.key)
            is_mid_turn = position.speaker == game.key and position.duty in ("lock", "unlock")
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


def _own_part(message: Message, game: Game | None) -> object:
    """The message, without what changes merely because this device has heard another's."""
    deal = game.deal if game else None
    if game and game.is_playing and deal and not _has_spoken(deal):
        # Beginning a hand is no news to devices that know that this one is ready for it.
        message = replace(message, ready_for=game.readiness(deal))
    spoken = _has_spoken(deal) if deal and not message.ready_for else None
    return replace(message, log=None, secrets=(), packs_held=()), spoken


def _has_spoken(deal: LiveDeal) -> int:
    """How many moves and secrets this device has given in a deal."""
    moves = deal.position.authors[deal.position.step_count :].count(deal.key)
    return moves + bool(deal.record.secrets[deal.devices.index(deal.key)])
