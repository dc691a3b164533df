"""Changes of seats at a started table: leaving, votes, latecomers and splits.

Any device may make a change once it has the consent needed. The others join that change to their
own plan if they consent too, so no device is in charge and the order doesn't matter.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated

from spades.app.features.live.network.messages import Admissions, Message, Vote
from spades.app.features.live.seats.people import Person
from spades.app.features.live.seats.plan import MAX_PEOPLE, Admission, SeatingPlan
from spades.app.features.live.shapes import Hex, ShapeError
from spades.app.features.live.table.sitting import Sitting
from spades.app.storage.codec import sized

Messages = Mapping[str, Message]


@dataclass(frozen=True)
class SeatingRecord:
    # Never withdrawn, since another device may have acted on a vote before it lapsed here.
    voted_against: Annotated[tuple[Hex, ...], sized(0, MAX_PEOPLE - 1)] = ()
    admissions: Admissions = ()
    # Those who went on without this device.
    parted: Annotated[tuple[Person, ...], sized(0, MAX_PEOPLE - 1)] = ()
    is_dropped: bool = False  # everyone did


class Seating:
    def __init__(self, sitting: Sitting, record: SeatingRecord) -> None:
        self._sitting, self.record = sitting, record
        self._vote: Vote | None = None

    @property
    def vote(self) -> Vote | None:
        return self._vote if self._vote and self._vote.moment == self._sitting.moment else None

    def vote_against(self, keys: Collection[str]) -> None:
        self._vote = Vote(self._sitting.moment, tuple(sorted(keys))) if keys else None
        voted = tuple(sorted({*self.record.voted_against, *keys}))
        self.record = replace(self.record, voted_against=voted)

    def admit(self, admission: Admission) -> None:
        key, seat = admission.person.key, admission.seat
        others = [a for a in self.record.admissions if a.seat != seat and a.person.key != key]
        self.keep_admissions([*others, admission])

    def keep_admissions(self, admissions: Collection[Admission]) -> None:
        self.record = replace(self.record, admissions=tuple(admissions))

    def votes(self, seated: Messages) -> dict[str, tuple[str, ...]]:
        """Those that stand now, by voter."""
        moment = self._sitting.moment
        cast = {key: message.vote for key, message in seated.items()} | {
            self._sitting.key: self.vote
        }
        return {key: vote.against for key, vote in cast.items() if vote and vote.moment == moment}

    def admissions(self, messages: Messages) -> list[Admission]:
        """Those that anyone seated has made, and that are still to be carried out."""
        plan = self._sitting.plan
        seated = [messages[key] for key in plan.people if key in messages]
        theirs = [admission for message in seated for admission in message.admissions]
        gone = {*plan.out, *(key for key, message in messages.items() if message.has_left)}
        gone.update(*(message.turned_away for message in seated))
        made = dict.fromkeys((*self.record.admissions, *theirs))
        return [a for a in made if a.person.key not in gone and a.person.key not in plan.people]

    def advance(self, messages: Messages, gone: Collection[str]) -> bool:
        """Make one change of plan, if one is due. `gone` are those whom a vote may remove."""
        sitting = self._sitting
        seated = {key: messages[key] for key in sitting.plan.people if key in messages}
        self._note_partings(messages)
        self._review_own_consent(messages, seated, gone)
        leavers = {key for key, message in seated.items() if message.has_left}
        parted = {person.key for person in self.record.parted} & sitting.plan.people.keys()
        others = sitting.plan.people.keys() - {sitting.key} - leavers
        if parted and others <= parted:
            self.record = replace(self.record, is_dropped=True)
            return False
        if sitting.needs_check and sitting.is_playing:
            return False
        for sender, message in seated.items():
            with suppress(ShapeError):
                if message.plan and self._join(sender, message.plan, leavers | parted):
                    return True
        # If they seat everyone else, this device is about to be dropped, or else they are lying.
        leavers |= {
            key
            for key in parted & seated.keys()
            if (theirs := seated[key].plan) and not others <= theirs.people.keys()
        }
        return self._change(messages, seated, leavers)

    def _note_partings(self, messages: Messages) -> None:
        plan, known = self._sitting.plan, {person.key for person in self.record.parted}
        for key, message in messages.items():
            has_sat = key in plan.people or key in plan.out
            if (
                has_sat
                and key not in known
                and message.plan
                and self._sitting.key in message.plan.out
            ):
                person = plan.people.get(key, message.person)
                self.record = replace(self.record, parted=(*self.record.parted, person))

    def _review_own_consent(
        self, messages: Messages, seated: Messages, gone: Collection[str]
    ) -> None:
        sitting, pending = self._sitting, self.admissions(messages)
        if self.vote and not set(self.vote.against) <= set(gone):
            self.vote_against(set(self.vote.against) & set(gone))
        # To give an absent person's seat away between hands takes one person's press, and
        # the other devices' agreement that the person is absent.
        wanted = {at.key for a in pending if (at := sitting.plan.seats[a.seat]) and at.key in gone}
        if wanted and not sitting.is_playing and not self.vote:
            self.vote_against(wanted)
        own = [
            admission
            for admission in self.record.admissions
            if admission in pending
            and ((at := sitting.plan.seats[admission.seat]) is None or at.key in gone)
        ]
        if len(own) < len(self.record.admissions):
            self.keep_admissions(own)

    def _change(self, messages: Messages, seated: Messages, leavers: set[str]) -> bool:
        sitting, votes = self._sitting, self.votes(seated)
        present = sitting.plan.people.keys() - leavers
        passed = (
            against
            for against in map(set, votes.values())
            if sitting.key not in against
            and against <= present
            and all(against <= set(votes.get(key, ())) for key in present - against)
        )
        gone = next(passed, set())
        deal = sitting.deal if sitting.is_playing else None
        # Someone who left after revealing their secret has not prevented the check.
        if gone or not (deal and deal.position.ending and leavers.isdisjoint(deal.owing_secrets)):
            gone |= leavers
        # Once a device has said that it is ready, another may have begun the next hand.
        if not gone and (sitting.is_playing or sitting.is_ready):
            return False
        plan = sitting.plan.changed(gone, self.admissions(messages))
        if plan is sitting.plan:
            return False
        sitting.reseat(replace(plan, score_sheet=sitting.sheet_without(gone)))
        return True

    def _join(self, sender: str, theirs: SeatingPlan, leavers: set[str]) -> bool:
        sitting, mine = self._sitting, self._sitting.plan
        if theirs == mine or not theirs.is_started or sender not in theirs.people:
            return False
        if (theirs.rules, theirs.level) != (mine.rules, mine.level):
            return False
        joined = mine.joined(theirs)
        if sitting.key not in joined.people or joined.number > mine.number + 2 * MAX_PEOPLE:
            return False
        if joined == mine and theirs.score_sheet.progress <= mine.score_sheet.progress:
            return False
        gone = mine.people.keys() - joined.people.keys()
        # Until someone has been dealt cards, a crossed admission can take their seat.
        protected = gone & set(sitting.deal.devices if sitting.deal else ())
        if protected - leavers - set(self.record.voted_against) or (
            sitting.is_playing and not gone
        ):
            return False
        sheet = sitting.sheet_without(gone)
        if theirs.score_sheet.progress > sheet.progress:
            if not sitting.bears_out(theirs.score_sheet, joined.out):
                return False
            sheet = theirs.score_sheet
        sitting.reseat(replace(joined, score_sheet=sheet))
        return True
