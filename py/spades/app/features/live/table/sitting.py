"""A sitting: a started table's hands in turn. It holds this deal, the next one and the scores."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from spades.app.features.live.dealing.check import Finding, check, final_line, interrupted_line
from spades.app.features.live.dealing.deal import DealRecord, LiveDeal
from spades.app.features.live.dealing.packs import Work
from spades.app.features.live.dealing.score_sheet import Line, ScoreSheet, tally
from spades.app.features.live.network.messages import Message, PackMessage
from spades.app.features.live.seats.plan import SeatingPlan, deal_id, plan_id
from spades.app.features.live.services import Crypto
from spades.app.features.live.shapes import digest
from spades.engine.errors import SpadesError


@dataclass(frozen=True)
class SittingRecord:
    plan: SeatingPlan
    score_sheet: ScoreSheet
    deal: DealRecord | None
    next_deal: DealRecord
    is_playing: bool
    is_ready: bool

    @classmethod
    def new(cls, plan: SeatingPlan) -> "SittingRecord":
        return cls(plan, plan.score_sheet, None, _deal_record(plan, 0), False, True)


def _deal_record(plan: SeatingPlan, number: int, previous: str | None = None) -> DealRecord:
    """The deal after `previous`, or else after the last on the plan's sheet."""
    previous = previous or "".join(line.deal for line in plan.score_sheet.lines[-1:])
    return DealRecord.new(plan, number, deal_id(plan, previous))


class Sitting:
    def __init__(self, crypto: Crypto, private_key: str, key: str, record: SittingRecord) -> None:
        self._crypto, self._private_key, self.key = crypto, private_key, key
        self.plan, self.score_sheet = record.plan, record.score_sheet
        self.rules = record.plan.rules
        tally(self.score_sheet, self.rules)
        # The last deal that began. It stays once its line is written, for devices that lag.
        self.deal = self._open(record.deal) if record.deal else None
        self.next_deal = self._open(record.next_deal)
        self.is_playing = record.is_playing and self.deal is not None  # it has no line yet
        self.is_ready = record.is_ready
        self._finding: tuple[object, Finding] | None = None

    @property
    def record(self) -> SittingRecord:
        deal, next_deal = self.deal.record if self.deal else None, self.next_deal.record
        return SittingRecord(
            self.plan, self.score_sheet, deal, next_deal, self.is_playing, self.is_ready
        )

    @property
    def deals(self) -> list[LiveDeal]:
        """Those that are being played or prepared."""
        return [self.deal, self.next_deal] if self.deal and self.is_playing else [self.next_deal]

    @property
    def moment(self) -> str:
        """Changes whenever the table moves on, and is the same on devices that are level."""
        said = len(self.deal.entries) if self.deal and self.is_playing else None
        return digest(self.readiness(self.next_deal), said)

    def readiness(self, deal: LiveDeal) -> str:
        """How a device says that it is ready: for this deal, with this plan and its sheet."""
        return digest(plan_id(self.plan), deal.id)

    def unready(self, messages: Mapping[str, Message]) -> list[str]:
        readiness = self.readiness(self.next_deal)
        ready = {key for key, message in messages.items() if message.ready_for == readiness}
        ready |= {self.key} if self.is_ready else set()
        return [key for key in self.plan.people if key not in ready]

    def advance(
        self,
        messages: Mapping[str, Message],
        packs: Mapping[tuple[str, str], PackMessage],
        silent: Collection[str],
    ) -> None:
        """Take in the newest messages of those seated, and do all that takes no work."""
        if self.is_ready and not self.is_playing:
            logs = (m.log for m in messages.values() if m.log and m.plan == self.plan)
            if any(log.deal == self.next_deal.id for log in logs) or not self.unready(messages):
                self._begin()
        for deal in filter(None, (self.deal, self.next_deal)):
            for sender, message in messages.items():
                if message.log and message.log.deal == deal.id:
                    deal.take_log(sender, message.log, "state")
                    self._take_secrets(deal, sender, message, silent)
            for (sender, _), sent in packs.items():
                if sent.log.deal == deal.id and sender in deal.devices:
                    deal.take_log(sender, sent.log, "packs")
                    deal.take_pack(sender, sent.pack)
        if self.deal:
            while self.is_playing and self.deal.speak_if_forced():
                pass
            if self.deal.position.ending or not self.is_playing:
                self.deal.reveal()
            if self.is_playing and (line := self._final_line()):
                self.score_sheet, self.is_playing = (
                    self.score_sheet.with_line(line, self.rules),
                    False,
                )

    def _take_secrets(
        self, deal: LiveDeal, sender: str, message: Message, silent: Collection[str]
    ) -> None:
        """A device's own secret also says that it has the same log, so that all check the same."""
        is_level = message.log is not None and message.log.entries == deal.entries
        is_broken_up = message.has_left or message.plan != self.plan or not self.is_playing
        for device, secret in zip(deal.devices, message.secrets, strict=False):
            if secret and (is_broken_up or (is_level and (device == sender or device in silent))):
                deal.take_secret(sender, device, secret)

    def _begin(self) -> None:
        self.deal, self.is_playing, self.is_ready = self.next_deal, True, False
        self.deal.begin(
            replace(tally(self.score_sheet, self.rules).next, last_word=self.plan.last_word)
        )
        number = self.deal.record.number + 1
        self.next_deal = self._open(_deal_record(self.plan, number, self.deal.id))

    def _open(self, record: DealRecord) -> LiveDeal:
        return LiveDeal(self._crypto, self._private_key, self.key, self.rules, record)

    # The check

    @property
    def evidence(self) -> object:
        """What a check rests on. When it changes, the check is made again."""
        return self.deal and (self.deal.id, len(self.deal.entries), self.deal.record.secrets)

    @property
    def finding(self) -> Finding | None:
        return self._finding[1] if self._finding and self._finding[0] == self.evidence else None

    @property
    def needs_check(self) -> bool:
        deal = self.deal
        if deal is None or self.finding or (self.is_playing and not deal.position.ending):
            return False
        is_settled = any(
            line.deal == deal.id and line.is_final for line in self.score_sheet.lines[-2:]
        )
        return not is_settled and self.plan.people.keys().isdisjoint(deal.owing_secrets)

    def check(self) -> Work[None]:
        assert self.deal
        evidence = self.evidence
        self._finding = evidence, (yield from check(self.deal))

    def _final_line(self) -> Line | None:
        deal, finding = self.deal, self.finding
        if deal and finding and deal.position.ending and not deal.owing_secrets:
            return final_line(deal, finding)
        return None

    # A change of seats

    def sheet_without(self, gone: Collection[str]) -> ScoreSheet:
        """The sheet, if the hand in play ends now because these people have gone."""
        if self.deal is None or not self.is_playing:
            return self.score_sheet
        return self.score_sheet.with_line(interrupted_line(self.deal, gone), self.rules)

    def bears_out(self, sheet: ScoreSheet, out: Collection[str]) -> bool:
        """Whether another device's sheet is this one's but for a last line that can be believed."""
        if not sheet.lines or sheet != self.score_sheet.with_line(
            line := sheet.lines[-1], self.rules
        ):
            return False
        try:
            tally(sheet, self.rules)
        except SpadesError:
            return False
        blamed = [person.key for person in line.blamed]
        blames_the_gone = bool(blamed) and set(blamed) <= set(out)
        if line.verdict == "abandoned":
            return blames_the_gone and not line.is_final
        if self.deal is None:  # a latecomer, who can only take the others' word for that hand
            return any(known.deal == line.deal for known in self.score_sheet.lines)
        if line.is_final:
            return line == self._final_line()
        own = interrupted_line(self.deal, blamed)
        return line == (replace(own, blamed=line.blamed) if own.counts and blames_the_gone else own)

    def reseat(self, plan: SeatingPlan) -> None:
        """A hand that was cut short is dealt again at once. Any other waits on its summary."""
        if self.is_playing:
            self.is_ready = plan.score_sheet.lines[-1].verdict == "abandoned"
        self.plan, self.score_sheet, self.is_playing = plan, plan.score_sheet, False
        record = _deal_record(plan, self.next_deal.record.number)
        if record.log.deal != self.next_deal.id:
            self.next_deal = self._open(record)
