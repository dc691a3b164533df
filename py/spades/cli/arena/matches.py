"""Plays one seed from both sides of the table, and counts what happened."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from spades.cli.arena.players import Player
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import BLIND, is_nil
from spades.engine.rules import Rules
from spades.engine.seats import SEATS

# Two programs that always bid 13 would stay level for ever.
MAX_HANDS = 300


@dataclass
class TeamTotals:
    """One team's totals."""

    counts: Counter[str] = field(default_factory=Counter)
    moves: Counter[str] = field(default_factory=Counter)  # by player
    seconds: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))


Pair = tuple[TeamTotals, TeamTotals]


def play_pair(
    rules: Rules, seed: str, teams: Sequence[Sequence[Player]], single_hands: bool = False
) -> Pair:
    """Two matches or hands on the same deals: the teams swap seats, and so cards."""
    pair = TeamTotals(), TeamTotals()
    match = Match.start(rules, seed)
    if single_hands:
        # One that bids itself would measure no bidding.
        match = Match.single(rules, match.hand.deal._replace(number=1 + rules.bids_itself(1)))
    for swap in (0, 1):
        players = [teams[(seat + swap) % 2][seat // 2] for seat in SEATS]
        _play_match(match, seed, players, [pair[(seat + swap) % 2] for seat in SEATS])
    return pair


def _play_match(
    match: Match, seed: str, players: Sequence[Player], tallies: Sequence[TeamTotals]
) -> None:
    while True:
        try:
            match = match.with_hand(_played_out(match.hand, players, tallies))
        except SpadesError as error:
            where = f"In hand {len(match.hands)} of the match with seed {seed}"
            raise SpadesError(f"{where}, {error}") from None
        _count_hand(match.hand, tallies)
        if match.seed is None:
            return
        if (winner := match.winner) is not None:
            tallies[match.rules.sides[winner][0]].counts["wins"] += 1
            return
        if len(match.hands) == MAX_HANDS:
            return
        match = match.next_hand()


def _played_out(hand: Hand, players: Sequence[Player], tallies: Sequence[TeamTotals]) -> Hand:
    while (seat := hand.turn) is not None:
        name, choose, clock = players[seat]
        view = hand.view(seat)
        start = clock()
        move = choose(view)
        tallies[seat].seconds[name] += clock() - start
        tallies[seat].moves[name] += 1
        hand = hand.after(move)
    return hand


def _count_hand(hand: Hand, tallies: Sequence[TeamTotals]) -> None:
    table = hand.table
    for seats, score in zip(hand.rules.sides, hand.score().sides, strict=True):
        tallies[seats[0]].counts.update(
            scores=1,  # a team has two a hand in Cutthroat
            points=score.points,
            bags=score.bags_taken,
            bag_penalties=sum(line.points for line in score.lines if line.kind == "bags"),
            contracts=int(score.has("made") or score.has("set")),
            contracts_made=int(score.has("made")),
        )
    for tally, bid, won in zip(tallies, table.bids, table.won, strict=True):
        if is_nil(bid):
            kind = "blind_nils" if bid == BLIND else "nils"
            tally.counts.update({kind: 1, f"{kind}_made": int(won == 0)})
    for tally in tallies[:2]:
        tally.counts["hands"] += 1
        if not (table.bids_itself or any(map(is_nil, table.bids))):
            tally.counts.update(plain_hands=1, table_bids=sum(bid or 0 for bid in table.bids))
