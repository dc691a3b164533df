"""Counting out the last tricks, to check the book's card when much is at stake."""

import operator
from collections.abc import Iterator
from typing import NamedTuple

from spades.bots.counting import Mask, cards_in
from spades.bots.position import Position
from spades.bots.standard.layouts import layouts
from spades.bots.standard.open_play import OpenPlay
from spades.bots.standard.prices import prices_of
from spades.engine.cards import Card
from spades.engine.rules import Side
from spades.engine.scoring import HandScore, LineKind, SideScore
from spades.engine.seats import SEATS

_TRICKS = 3
_SHORT_COUNT = 2  # tricks: so few are quick to count, even for a bag
_STAKES = 30  # in points: a bag or two is no reason for a longer count
_MARGIN = 3  # in points a layout, by which another card must beat it
_FIRST_LOOK = 8  # layouts: if no card gains much in any of these, the count stops
_STEPS = 2000  # of the search, which keeps a move quick on a phone


class Count(NamedTuple):
    """A card, with its result and the book card's in a layout where it gains much."""

    card: Card
    side: Side
    better: HandScore
    worse: HandScore

    def spares_us(self, kind: LineKind) -> bool:
        return _lines(self.better.sides[self.side], kind) < _lines(
            self.worse.sides[self.side], kind
        )

    def costs_them(self, kind: LineKind) -> bool:
        sides = enumerate(zip(self.better.sides, self.worse.sides, strict=True))
        return any(
            side != self.side and _lines(a, kind) > _lines(b, kind) for side, (a, b) in sides
        )


def _lines(score: SideScore, kind: LineKind) -> int:
    return sum(line.kind == kind for line in score.lines)


def count_out(p: Position, book: Card) -> Count | None:
    """A card that does clearly better over the ways that the unseen cards can lie."""
    if p.tricks_left > _TRICKS or not (others := list(other_choices(p, book))):
        return None
    play = OpenPlay(p, prices_of(p))
    results = play.results()
    matters = operator.ne if p.tricks_left <= _SHORT_COUNT else are_far_apart
    if not any(matters(result, results[min(results)]) for result in results.values()):
        return None
    gains, seen = dict.fromkeys(others, 0.0), 0
    counts: dict[Card, Count] = {}
    for seen, hands in enumerate(layouts_for(p, play), 1):
        by_the_book = play.price(hands, book)
        for card in others:
            price = play.price(hands, card)
            gains[card] += price - by_the_book
            if price > by_the_book and matters(results[price], results[by_the_book]):
                counts.setdefault(card, Count(card, p.side, results[price], results[by_the_book]))
        if seen >= _FIRST_LOOK and (not counts or play.steps > _STEPS):
            break
    best = max(counts, key=gains.__getitem__, default=None)
    return counts[best] if best is not None and gains[best] > _MARGIN * seen else None


def are_far_apart(result: HandScore, other: HandScore) -> bool:
    gaps = [abs(a.score - b.score) for a, b in zip(result.sides, other.sides, strict=True)]
    return result.winner != other.winner or sum(gaps) >= _STAKES


def layouts_for(p: Position, play: OpenPlay) -> Iterator[list[Mask]]:
    unseen = sorted((play.bits[card] for card in cards_in(p.out)), reverse=True)
    possible = [play.renumbered(cards) for cards in p.possible]
    sizes = [0 if seat == p.seat else p.size(seat) for seat in SEATS]
    held = play.renumbered(p.held)
    for hands in layouts(unseen, possible, sizes):
        hands[p.seat] = held
        yield hands


def other_choices(p: Position, book: Card) -> Iterator[Card]:
    """One card from each run of equals, but for the run that holds the book's."""

    def run(card: Card) -> tuple[int, int, bool]:
        return p.suit_of(card), p.higher(card), card in p.winners

    seen = {run(book)}
    for card in p.cards:
        if run(card) not in seen:
            seen.add(run(card))
            yield card
