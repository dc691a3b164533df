"""The seeds of matches that have ended, and so may be shown."""

import datetime
from typing import NamedTuple

from spades.app.features.fair_deals.proof import Dealt, deal_line, proof_text
from spades.app.features.statistics.fields import read_date
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.engine.errors import NewerVersionError, quoted
from spades.engine.pack import Pack
from spades.engine.records import Record, read_field, read_list

MATCHES_KEPT = 10


class EndedMatch(NamedTuple):
    seed: str
    date: datetime.date
    outcome: str
    deals: tuple[str, ...]  # as they lay on the table, for a checker to compare with the seed's
    pack: Pack = Pack.STANDARD

    @classmethod
    def of(cls, game: Game, today: datetime.date) -> "EndedMatch":
        match = game.match
        assert match.seed is not None
        is_won = match.winner == match.rules.side_of(YOU)
        outcome = "abandoned" if match.winner is None else "won" if is_won else "lost"
        deals = (Dealt(hand.deal.dealer, hand.deal.hands) for hand in match.hands)
        lines = tuple(deal_line(*numbered) for numbered in enumerate(deals, 1))
        return cls(match.seed, today, outcome, lines, match.rules.pack)

    @property
    def proof(self) -> str:
        return proof_text(self.seed, self.deals, self.pack)


def seeds_record(matches: tuple[EndedMatch, ...]) -> Record:
    kept = matches[-MATCHES_KEPT:]
    return {"matches": [{**match._asdict(), "date": match.date.isoformat()} for match in kept]}


def _read_pack(record: Record) -> Pack:
    name = read_field({"pack": Pack.STANDARD.value, **record}, "pack", str)
    if name not in list(Pack):
        raise NewerVersionError(f"The pack {quoted(name)}")
    return Pack(name)


def read_seeds(record: object) -> tuple[EndedMatch, ...]:
    return tuple(
        EndedMatch(
            read_field(match, "seed", str).encode().decode(),  # a seed is hashed as UTF-8
            read_date(match),
            read_field(match, "outcome", str),
            read_list(match, "deals", str),
            _read_pack(match),
        )
        for match in read_list(record, "matches", dict)[-MATCHES_KEPT:]
    )
