"""The score sheet: a line for each hand that began, whether or not it counted."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from spades.app.features.live.dealing.log import PASS, LastWord, Standing, after_entry
from spades.app.features.live.seats.people import Person
from spades.app.features.live.shapes import Hex, SeatNumber
from spades.app.storage.codec import Count, matching, sized
from spades.engine.cards import Card
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand
from spades.engine.match import Match
from spades.engine.moves import Pass, parse_move
from spades.engine.rules import Rules, Side
from spades.engine.seats import SEATS, left_of

# A longer sheet would not fit in an event that relays take.
MAX_LINES = 80

Verdict = Literal[
    "checked",  # every device's steps and moves were repeated, and were right
    "unchecked",  # all 52 cards were played, but a secret never came. It counts
    "abandoned",  # someone went before the last card. It is void
    "failed",  # someone cheated. It is void
]


@dataclass(frozen=True)
class Line:
    deal: Hex
    verdict: Verdict
    blamed: Annotated[tuple[Person, ...], sized(0, 4)]
    is_final: bool  # whether every secret was in, so that nothing more can be learned
    # The rest is for hands that count. A pass that was never revealed stands as `pass:`.
    dealer: SeatNumber = 0
    first_leader: SeatNumber = 0
    last_word: LastWord = (0, 1)
    moves: Annotated[str, matching("[ -~]{0,300}")] = ""

    @property
    def counts(self) -> bool:
        return self.verdict in ("checked", "unchecked")

    @property
    def certainty(self) -> int:
        """Of two accounts of one hand, the one that rests on more is kept."""
        return 2 if self.is_final else int(self.verdict != "abandoned")


@dataclass(frozen=True)
class ScoreSheet:
    match: Count = 1  # each Play again starts another
    lines: Annotated[tuple[Line, ...], sized(0, MAX_LINES)] = ()

    @property
    def progress(self) -> tuple[object, ...]:
        """Orders the sheets that one table's devices can hold."""
        last = [(line.certainty, line.blamed, line.moves) for line in self.lines[-1:]]
        return self.match, len(self.lines), last

    def with_line(self, line: Line, rules: Rules) -> "ScoreSheet":
        """A finished match stays on the sheet until the next one has a line."""
        if self.lines and self.lines[-1].deal == line.deal:
            return ScoreSheet(self.match, (*self.lines[:-1], line))
        if tally(self, rules).is_over:
            return ScoreSheet(self.match + 1, (line,))
        return ScoreSheet(self.match, (*self.lines, line))


class Tally(NamedTuple):
    hands: tuple[Hand | None, ...]  # for each line: None if it is void
    games_won: tuple[int, ...]
    winner: Side | None
    is_over: bool
    next: Standing  # for the next hand, which after the last is a new match's first


@lru_cache(maxsize=8)
def tally(sheet: ScoreSheet, rules: Rules) -> Tally:
    """Raises `SpadesError` if a line is not a legal hand."""
    zeros = (0,) * len(rules.sides)
    first = standing = Standing(None, zeros, zeros, 1, ())
    hands: list[Hand | None] = []
    for line in sheet.lines:
        hands.append(hand := hand_of(line, rules, standing) if line.counts else None)
        if hand:
            score = hand.score()
            scores, bags = (score.scores, score.bags) if score.winner is None else (zeros, zeros)
            standing = Standing(left_of(line.dealer), scores, bags, standing.number + 1, score.sets)
    match = Match(None, tuple(filter(None, hands)))
    games_won, winner = (match.games_won, match.winner) if match.hands else (zeros, None)
    is_over = winner is not None or len(hands) == MAX_LINES
    return Tally(tuple(hands), games_won, winner, is_over, first if is_over else standing)


@lru_cache(maxsize=2 * MAX_LINES)
def hand_of(line: Line, rules: Rules, standing: Standing) -> Hand:
    """With every card known, unless a pass was never revealed."""
    if [seat % 2 for seat in line.last_word] != [0, 1]:
        raise SpadesError("One seat of each side has its last word.")
    hand = replace(standing, last_word=line.last_word).start(rules, line.dealer)
    codes = line.moves.split()
    passes: list[tuple[int, tuple[Card, ...]]] = []
    for code in codes:
        if hand.awaits_low_club:
            hand = hand.led_by(line.first_leader)
        if code != PASS and isinstance(move := parse_move(code), Pass):
            passes.append((hand.turn or 0, move.cards))
            code = PASS
        hand = after_entry(hand, code)
    if not hand.is_over:
        raise SpadesError("The hand is not finished.")
    if PASS in codes:
        return hand
    held = [{card for by, card in hand.table.plays if by == seat} for seat in SEATS]
    for giver, cards in reversed(passes):
        held[left_of(giver, 2)].difference_update(cards)
        held[giver].update(cards)
    dealt = Match.single(rules, hand.deal._replace(hands=tuple(tuple(sorted(h)) for h in held)))
    return dealt.hand.after_all(map(parse_move, codes))
