"""Four hands in Portable Bridge Notation, where the player is South and Earl is West.

A card stands in its printed suit, and the jokers are B and L at the head of the spades. Trickster
Cards writes them as H and L in a fifth field, after the clubs, and that is read too.
"""

import re
from collections import deque
from collections.abc import Iterator

from spades.app.features.deals.pasted import without_spaces
from spades.bots.names import COMPANY
from spades.engine.cards import (
    BIG_JOKER,
    HAND_SIZE,
    LITTLE_JOKER,
    RANK_LETTERS,
    SPADES,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    SUITS,
    Card,
    Cards,
    Suit,
    make_card,
)
from spades.engine.errors import SpadesError, quoted
from spades.engine.holdings import Hands
from spades.engine.seats import SEATS, Seat

SEAT_NAMES = tuple(name.text for name in COMPANY)  # deal text uses these, whoever played the deal
COMPASS_LETTERS = "swne"

# For each suit, its cards by their letters, in the order written.
_LETTERS: tuple[dict[str, Card], ...] = tuple(
    ({"B": BIG_JOKER, "L": LITTLE_JOKER} if suit == SPADES else {})
    | {letter: make_card(suit, RANK_LETTERS.index(letter)) for letter in reversed(RANK_LETTERS)}
    for suit in SUITS
)
_FIFTH_FIELD = {"H": BIG_JOKER, "L": LITTLE_JOKER}
# One character for each card. A ten in figures is counted by its 0.
_CARD_MARK = re.compile("[akqjt02-9bhl]")


def pbn_hands(hands: Hands) -> str:
    """`S:AK3.Q2.JT98.7654 …`: clockwise from South, each as spades.hearts.diamonds.clubs."""

    def holding(hand: Cards, suit: Suit) -> str:
        return "".join(letter for letter, card in _LETTERS[suit].items() if card in hand)

    return "S:" + " ".join(".".join(holding(hand, suit) for suit in SUITS) for hand in hands)


def read_hands(first: Seat, text: str) -> Hands:
    """The hands by seat, from flattened text that lists them clockwise from `first`."""
    has_symbols = any(symbol in text for symbol in SUIT_SYMBOLS)
    hands = _by_symbols(text) if has_symbols else _by_dots(text)
    if len(hands) != len(SEATS):
        raise SpadesError(f"A deal has four hands, and this has {len(hands)}.")
    return tuple(tuple(sorted(hands[seat - first])) for seat in SEATS)


def card_count(text: str) -> int:
    return len(_CARD_MARK.findall(text))


def without_chat(text: str, cards_due: int) -> str:
    """The text up to its last card. Chat that follows, like "a nice one", can look like cards."""
    marks = list(_CARD_MARK.finditer(text))
    if not cards_due <= len(marks) < cards_due + HAND_SIZE:
        return text  # Cards are missing, or there is a hand too many: the reader says which.
    end = marks[cards_due - 1].end()
    symbol = f"[{SUIT_SYMBOLS}]"
    suits_follow_ranks = marks[0].start() == 0 and re.search(symbol, text[:end])
    rest_of_hand = f"[^ ]*?(?: ?{symbol}|(?= |$))" if suits_follow_ranks else "[^ .,;-]*[ .]*"
    tail = re.match(rest_of_hand, text[end:])
    return text[: end + (tail.end() if tail else 0)]


def symbol_cards(text: str) -> Iterator[Cards]:
    """The cards that go with each suit symbol, whether they follow it (♠AK) or lead it (A♠)."""
    parts = re.split(f"([{SUIT_SYMBOLS}])", re.sub("[ .,;/]", "", text))
    holdings = parts[0:-1:2] if parts[0].strip("-") else parts[2::2]
    for symbol, ranks in zip(parts[1::2], holdings, strict=True):
        yield _holding(SUIT_SYMBOLS.index(symbol), ranks)


def _rank_letters(text: str) -> str:
    return without_spaces(text).replace("10", "t").replace("-", "").upper()


def _holding(suit: Suit, text: str) -> Cards:
    ranks = _rank_letters(text)
    for rank in ranks:
        if rank not in _LETTERS[suit]:
            raise SpadesError(
                f"{quoted(rank)} is not a rank, in the {SUIT_NAMES[suit]} {quoted(ranks)}."
            )
    return tuple(_LETTERS[suit][rank] for rank in ranks)


def _by_symbols(text: str) -> list[list[Card]]:
    """Read hands that are written with suit symbols."""
    hands: list[list[Card]] = [[]]
    for cards in filter(None, symbol_cards(text)):
        hand = hands[-1]
        suit = next(set(suit.values()) for suit in _LETTERS if cards[0] in suit.values())
        returns_to_a_suit = not suit.isdisjoint(hand) and hand[-1] not in suit
        if len(hand) >= HAND_SIZE or returns_to_a_suit:
            hands.append([])
        hands[-1] += cards
    return hands


def _by_dots(text: str) -> list[list[Card]]:
    """Read hands that are written with a period between suits."""
    fields = deque(re.sub("[,;]", " ", text).split("."))
    hands: list[list[Card]] = []
    spades = fields.popleft()
    while len(fields) >= 3 and (len(hands) < len(SEATS) or card_count("".join(fields))):
        hearts, diamonds, rest = fields.popleft(), fields.popleft(), fields.popleft()
        hand = [*_holding(0, spades), *_holding(1, hearts), *_holding(2, diamonds)]
        is_last = len(hands) == len(SEATS) - 1
        if fields and _is_fifth_field(fields[0], rest, HAND_SIZE - len(hand)):
            hand += _holding(3, rest)
            jokers, spades = _split(fields.popleft() + " " * is_last, HAND_SIZE - len(hand))
            hand += _fifth_field(jokers)
        else:
            clubs, spades = _split(rest + " " * is_last, HAND_SIZE - len(hand))
            hand += _holding(3, clubs)
        hands.append(hand)
    if card_count("".join(fields)) or not hands:
        raise SpadesError(
            "Each of the four hands needs its four suits, with a period between them, "
            "as in AK3.Q2.JT98.7654."
        )
    return hands


def _is_fifth_field(field: str, clubs: str, cards_due: int) -> bool:
    """Whether this field holds jokers. If not, it is the next hand's hearts."""
    is_empty = field.startswith(" ") and not clubs.endswith(" ") and card_count(clubs) == cards_due
    return is_empty or _rank_letters(field)[:1] in _FIFTH_FIELD


def _fifth_field(text: str) -> Cards:
    letters = _rank_letters(text)
    if not set(letters) <= _FIFTH_FIELD.keys():
        raise SpadesError(f"A fifth field holds the jokers, H and L, and not {quoted(letters)}.")
    return tuple(_FIFTH_FIELD[letter] for letter in letters)


def _split(text: str, clubs_due: int) -> tuple[str, str]:
    """Split a field into one hand's clubs and the next hand's spades.

    Rewrapping may have added or removed the space between them, so this goes by the card count.
    """
    gaps = [match.start() for match in re.finditer(" ", text)] or range(len(text) + 1)
    gap = min(gaps, key=lambda gap: abs(len(_rank_letters(text[:gap])) - clubs_due))
    return text[:gap], text[gap:]
