"""The seeds of matches that have ended, and so may be shown."""

import datetime
from collections.abc import Callable
from typing import Annotated, NamedTuple

from spades.app.features.fair_deals.proof import Dealt, deal_line, proof_text
from spades.app.features.statistics.history import HISTORY
from spades.app.features.statistics.totals import hand_id
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.app.play.session import Session
from spades.app.storage.codec import latest
from spades.app.storage.stored import Stored
from spades.engine.pack import Pack

MATCHES_KEPT = 10


class EndedMatch(NamedTuple):
    seed: Annotated[str, lambda seed: seed.encode().decode()]  # checks that it is valid UTF-8
    date: datetime.date
    outcome: str
    deals: tuple[str, ...]  # the `deal_line` of each hand as it was really dealt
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


SEEDS: Stored[tuple[EndedMatch, ...]] = Stored(
    "seeds",
    Annotated[tuple[EndedMatch, ...], latest(MATCHES_KEPT)],
    (),
    "ended matches",
    lambda matches: f"{len(matches)} kept",
    {2: lambda old: old["matches"]},
)


class SeedRecorder:
    """Follows the solo match, and keeps its seed when it is finished or abandoned."""

    def __init__(self, session: Session, today: Callable[[], datetime.date]) -> None:
        self._session, self._store, self._today = session, session.store, today
        session.changed.connect(self._follow)

    def ended_matches(self) -> tuple[EndedMatch, ...]:
        """The ended matches, oldest first. The seed of one still in play is never here."""
        match = self._session.match
        others = self._other_matches(match)
        return (*others, self._as_ended(match)) if match and match.is_closed else others

    def _follow(self, change: Change) -> None:
        if change.move and (game := change.move[1]).is_solo_match and game.match.is_over:
            self._keep(game, EndedMatch.of(game, self._today()))
        for left in change.dropped:
            if left.is_solo_match:
                self._keep(left, self._as_ended(left))

    def _keep(self, game: Game, ended: EndedMatch) -> None:
        self._store.set(SEEDS, (*self._other_matches(game), ended)[-MATCHES_KEPT:])

    def _as_ended(self, game: Game) -> EndedMatch:
        """A finished match has the date of its last card, and an abandoned one has today's."""
        dates = []
        if game.match.is_over:
            dates = [m.date for m in self._store.get(SEEDS) if m.seed == game.match.seed]
            # Formats 1 and 2 didn't note that date, but they list the last hand.
            dates += [past.date for past in self._store.get(HISTORY) if past.id == hand_id(game)]
        return EndedMatch.of(game, dates[0] if dates else self._today())

    def _other_matches(self, game: Game | None) -> tuple[EndedMatch, ...]:
        return tuple(m for m in self._store.get(SEEDS) if m.seed != (game and game.match.seed))
