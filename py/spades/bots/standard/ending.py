"""Counting out the last tricks, to check the book's card when much is at stake."""

from collections.abc import Iterator
from math import fsum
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
_STAKES = 20  # in points: with less to play for, the book's card stands
_MARGIN = 3  # in points a layout, by which another card must beat it
_FIRST_LOOK = 7  # layouts: if no card gains in any of these, the count stops
_STEPS = 2000  # of the search, which keeps a move quick on a phone


class Count(NamedTuple):
    """A card, with its result and the book card's in the layout where it gains most."""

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
    if p.tricks_left > _TRICKS or not (others := list(_other_choices(p, book))):
        return None
    prices = prices_of(p)
    play = OpenPlay(p, prices)
    if play.stakes() < _STAKES:
        return None
    by_the_book: list[float] = []
    tries: dict[Card, list[float]] = {card: [] for card in others}
    has_gained = False
    for hands in layouts_for(p, play):
        by_the_book.append(play.price(hands, book))
        for card, found in tries.items():
            found.append(play.price(hands, card))
            has_gained = has_gained or found[-1] > by_the_book[-1] + _MARGIN
        if len(by_the_book) >= _FIRST_LOOK and (not has_gained or play.steps > _STEPS):
            break
    card = max(others, key=lambda card: fsum(tries[card]))
    if fsum(tries[card]) - fsum(by_the_book) <= _MARGIN * len(by_the_book):
        return None
    widest = max(zip(tries[card], by_the_book, strict=True), key=lambda pair: pair[0] - pair[1])
    return Count(card, p.side, *map(prices.result_worth, widest))


def layouts_for(p: Position, play: OpenPlay) -> Iterator[list[Mask]]:
    unseen = sorted((play.bits[card] for card in cards_in(p.out)), reverse=True)
    possible = [play.renumbered(cards) for cards in p.possible]
    sizes = [0 if seat == p.seat else p.size(seat) for seat in SEATS]
    held = play.renumbered(p.held)
    for hands in layouts(unseen, possible, sizes):
        hands[p.seat] = held
        yield hands


def _other_choices(p: Position, book: Card) -> Iterator[Card]:
    """One card from each run of equals, but for the run that holds the book's."""

    def run(card: Card) -> tuple[int, int, bool]:
        return p.suit_of(card), p.higher(card), card in p.winners

    seen = {run(book)}
    for card in p.cards:
        if run(card) not in seen:
            seen.add(run(card))
            yield card
