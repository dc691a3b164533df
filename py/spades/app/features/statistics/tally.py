"""Running totals of the player's hands and matches. Their stored size has a fixed limit."""

from collections.abc import Callable, Mapping
from typing import Annotated, NamedTuple

from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.app.play.tables.names import rules_of_id, saved_like, table_id, table_name
from spades.app.play.tables.saved import SavedTables
from spades.app.storage.codec import Count, latest, require, sized
from spades.engine.hand import Hand
from spades.engine.moves import BLIND, NIL, is_nil
from spades.engine.table import Table

WIDEST_MISS = 4  # tricks over or under the bid; anything wider is counted with it
PARS_KEPT = 200
TABLES_KEPT = 60
_MISSES = 2 * WIDEST_MISS + 1
_OTHER_TABLES = "other"


def own_bid(table: Table) -> int | None:
    """The player's bid, or None after blind six or a talk-down, where only the side has one."""
    side = table.rules.side_of(YOU)
    is_joint = table.six == side or any(table.talked_down[s] for s in table.rules.sides[side])
    return None if is_joint else table.bids[YOU]


def incremented(counts: tuple[int, ...], index: int) -> tuple[int, ...]:
    return (*counts[:index], counts[index] + 1, *counts[index + 1 :])


class Counts(NamedTuple):
    hands: Count = 0
    contracts: Count = 0  # hands in which the side had one
    contracts_made: Count = 0
    sets_dealt: Count = 0  # hands in which another side was set
    number_bids: Count = 0  # hands in which the player bid a number of their own, on seen cards
    tricks_bid: Count = 0
    tricks_taken: Count = 0
    nils: Count = 0
    nils_made: Count = 0
    blind_nils: Count = 0
    blind_nils_made: Count = 0
    bags: Count = 0
    bag_penalties: Count = 0

    @classmethod
    def of(cls, hand: Hand) -> "Counts":
        table, side = hand.table, hand.rules.side_of(YOU)
        sides = list(hand.score().sides)
        ours = sides.pop(side)
        bid, taken = own_bid(table), table.won[YOU]
        is_plain_nil, is_blind = bid == NIL, bid == BLIND
        is_number = bid is not None and not is_nil(bid)
        penalized = sum(line.number for line in ours.lines if line.kind == "bags")
        return cls(
            hands=1,
            contracts=ours.has("made") or ours.has("set"),
            contracts_made=ours.has("made"),
            sets_dealt=any(side.has("set") for side in sides),
            number_bids=is_number,
            tricks_bid=(bid or 0) * is_number,
            tricks_taken=taken * is_number,
            nils=is_plain_nil,
            nils_made=is_plain_nil and not taken,
            blind_nils=is_blind,
            blind_nils_made=is_blind and not taken,
            bags=ours.bags_taken,
            bag_penalties=penalized // hand.rules.bag_limit,
        )


class Wins(NamedTuple):
    won: Count = 0
    played: Count = 0

    def after(self, is_won: bool) -> "Wins":
        return Wins(self.won + is_won, self.played + 1)

    def checked(self) -> "Wins":
        require(self.won <= self.played, "It has more matches won than played.")
        return self


class Tally(NamedTuple):
    counts: Counts = Counts()
    # The number of hands for each value of tricks taken minus tricks bid, from -WIDEST_MISS up.
    misses: Annotated[tuple[Count, ...], sized(_MISSES, _MISSES)] = (0,) * _MISSES
    by_level: Mapping[str, Wins] = {}  # the opponents' level
    by_game: Mapping[str, Wins] = {}  # by `table_id`
    streak: Count = 0
    best_streak: Count = 0
    above_par: Annotated[tuple[int, ...], latest(PARS_KEPT)] = ()  # points, oldest first

    @property
    def matches(self) -> Wins:
        return Wins(*map(sum, zip(Wins(), *self.by_level.values(), strict=True)))

    def by_table(self, saved_tables: SavedTables) -> dict[str, Wins]:
        """Wins by each table's present name, so saving a table renames its earlier matches too."""
        saved, unsaved = {}, {}
        for table in self.by_game:
            rules = rules_of_id(table)
            if own := rules and saved_like(rules, saved_tables):
                saved[table] = own.name
            else:
                unsaved[table] = table_name(rules) if rules else "Other tables"
        # A table saved as "Cutthroat" must not share a row with plain Cutthroat.
        names = unsaved | {
            table: f"{name} (saved)" if name in unsaved.values() else name
            for table, name in saved.items()
        }
        return regrouped(self.by_game, names.__getitem__)

    def with_hand(self, hand: Hand) -> "Tally":
        new, misses = Counts.of(hand), self.misses
        if new.number_bids:
            miss = max(-WIDEST_MISS, min(new.tricks_taken - new.tricks_bid, WIDEST_MISS))
            misses = incremented(misses, miss + WIDEST_MISS)
        counts = Counts(*map(sum, zip(self.counts, new, strict=True)))
        return self._replace(counts=counts, misses=misses)

    def with_match(self, game: Game) -> "Tally":
        rules = game.match.rules
        is_won = game.match.winner == rules.side_of(YOU)

        def counted(wins: Mapping[str, Wins], name: str) -> Mapping[str, Wins]:
            return {**wins, name: wins.get(name, Wins()).after(is_won)}

        streak = self.streak + 1 if is_won else 0
        return self._replace(
            by_level=counted(self.by_level, game.roster.levels.opponents),
            by_game=counted(_with_room(self.by_game), table_id(rules)),
            streak=streak,
            best_streak=max(streak, self.best_streak),
        )

    def with_above_par(self, points: int) -> "Tally":
        return self._replace(above_par=(*self.above_par, points)[-PARS_KEPT:])


def regrouped(wins: Mapping[str, Wins], group_of: Callable[[str], str]) -> dict[str, Wins]:
    """Add together the wins of keys that belong to the same group."""
    groups: dict[str, Wins] = {}
    for key, (won, played) in wins.items():
        group = group_of(key)
        so_far = groups.get(group, Wins())
        groups[group] = Wins(so_far.won + won, so_far.played + played)
    return groups


def _with_room(by_game: Mapping[str, Wins]) -> Mapping[str, Wins]:
    """Once the list is full, the tables played least are counted together."""
    most_played = sorted(by_game, key=lambda table: -by_game[table].played)[: TABLES_KEPT - 2]
    is_full = len(by_game) >= TABLES_KEPT
    return regrouped(by_game, lambda t: _OTHER_TABLES if is_full and t not in most_played else t)
