"""Running totals of the player's hands and matches. They stay the same size for ever."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from spades.app.features.statistics.fields import bumped, read_counts, read_number, read_series
from spades.app.formats import FORMAT_1_GAMES
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.app.play.tables.names import rules_of_id, saved_like, table_id, table_name
from spades.app.play.tables.saved import SavedTables
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand
from spades.engine.moves import BLIND, NIL, is_nil
from spades.engine.records import Record, read_field

WIDEST_MISS = 4  # tricks over or under the bid; anything wider is counted with it
GAPS_KEPT = 200
TABLES_KEPT = 60
_OTHER_TABLES = "other"


class Counts(NamedTuple):
    hands: int = 0
    contracts: int = 0  # hands in which the side had one
    contracts_made: int = 0
    sets_dealt: int = 0  # hands in which another side was set
    number_bids: int = 0  # hands in which the player bid a number of their own, on seen cards
    tricks_bid: int = 0
    tricks_taken: int = 0
    nils: int = 0
    nils_made: int = 0
    blind_nils: int = 0
    blind_nils_made: int = 0
    bags: int = 0
    bag_penalties: int = 0

    @classmethod
    def of(cls, hand: Hand) -> "Counts":
        table, side = hand.table, hand.rules.side_of(YOU)
        sides = list(hand.score().sides)
        ours = sides.pop(side)
        bid, taken = table.bids[YOU], table.won[YOU]
        is_plain_nil, is_blind = bid == NIL, bid == BLIND
        is_joint = table.six == side or any(table.talked_down[s] for s in hand.rules.sides[side])
        is_number = bid is not None and not is_nil(bid) and not is_joint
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
    won: int = 0
    played: int = 0

    def after(self, is_won: bool) -> "Wins":
        return Wins(self.won + is_won, self.played + 1)


class Tally(NamedTuple):
    counts: Counts = Counts()
    misses: tuple[int, ...] = (0,) * (2 * WIDEST_MISS + 1)  # hands, by tricks taken less the bid
    by_level: Mapping[str, Wins] = {}  # the opponents' level
    by_game: Mapping[str, Wins] = {}  # by `table_id`
    streak: int = 0
    best_streak: int = 0
    par_gaps: tuple[int, ...] = ()  # points above par, oldest first

    @property
    def matches(self) -> Wins:
        return Wins(*map(sum, zip(Wins(), *self.by_level.values(), strict=True)))

    def by_table(self, saved_tables: SavedTables) -> dict[str, Wins]:
        """By today's names, so a table that is saved later takes its matches along."""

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
        return _regrouped(self.by_game, names.__getitem__)

    def with_hand(self, hand: Hand) -> "Tally":
        new, misses = Counts.of(hand), self.misses
        if new.number_bids:
            miss = max(-WIDEST_MISS, min(new.tricks_taken - new.tricks_bid, WIDEST_MISS))
            misses = bumped(misses, miss + WIDEST_MISS)
        counts = Counts(*map(sum, zip(self.counts, new, strict=True)))
        return self._replace(counts=counts, misses=misses)

    def with_match(self, game: Game) -> "Tally":
        rules = game.match.rules
        is_won = game.match.winner == rules.side_of(YOU)

        def counted(wins: Mapping[str, Wins], name: str) -> Mapping[str, Wins]:
            return {**wins, name: wins.get(name, Wins()).after(is_won)}

        streak = self.streak + 1 if is_won else 0
        return self._replace(
            by_level=counted(self.by_level, game.levels.opponents),
            by_game=counted(_with_room(self.by_game), table_id(rules)),
            streak=streak,
            best_streak=max(streak, self.best_streak),
        )

    def with_par_gap(self, gap: int) -> "Tally":
        return self._replace(par_gaps=(*self.par_gaps, gap)[-GAPS_KEPT:])


def tally_record(tally: Tally) -> Record:
    return {**tally._asdict(), "counts": tally.counts._asdict()}


def read_tally(record: object) -> Tally:
    counts = read_field(record, "counts", dict)
    return Tally(
        Counts(*(read_number(counts, name) for name in Counts._fields)),
        read_counts(record, "misses", len(Tally().misses)),
        _read_wins(read_field(record, "by_level", dict)),
        _regrouped(
            _read_wins(read_field(record, "by_game", dict)),
            lambda key: FORMAT_1_GAMES.get(key, key),
        ),
        read_number(record, "streak"),
        read_number(record, "best_streak"),
        read_series(record, "par_gaps")[-GAPS_KEPT:],
    )


def _regrouped(wins: Mapping[str, Wins], group_of: Callable[[str], str]) -> dict[str, Wins]:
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
    return _regrouped(by_game, lambda t: _OTHER_TABLES if is_full and t not in most_played else t)


def _read_wins(record: Record) -> dict[str, Wins]:
    wins = {name: Wins(*read_counts(record, name, 2)) for name in record}
    if any(won > played for won, played in wins.values()):
        raise SpadesError("It has more matches won than played.")
    return wins
