"""The player's cards. Each is placed by CSS from its row and its distance from the middle."""

from htpy import Node, button, span

from spades.app.game import Game
from spades.app.settings import Settings
from spades.engine.cards import HAND_SIZE, Card, Cards, card_code, parse_card, suit_of
from spades.engine.moves import Pass, Play
from spades.engine.seats import YOU
from spades.ui.cards import card_back, card_face, card_label
from spades.ui.dom import by_id, keep_children, set_attributes
from spades.ui.page import Page
from spades.ui.widgets import symbol


def split_rows(cards: Cards) -> tuple[Cards, Cards]:
    """Two rows as even as can be, parted between suits where that is just as even."""
    cut = (len(cards) + 1) // 2
    if cut > len(cards) // 2 > 0 and suit_of(cards[cut - 2]) != suit_of(cards[cut - 1]):
        cut -= 1
    return cards[:cut], cards[cut:]


def rows_of(game: Game, settings: Settings) -> list[Cards]:
    """Rows are cut from the full hand, so that no card jumps row as the others go."""
    played = tuple(card for seat, card in game.hand.table.plays if seat == YOU)
    rows = split_rows(settings.arrange(game.cards + played))
    return [tuple(card for card in row if card not in played) for row in rows]


def draw(page: Page, game: Game) -> None:
    hand = by_id("hand")
    hand.classList.toggle("is-dealing", page.cues.is_dealing)
    if game.is_face_down:
        rows = list(split_rows(tuple(range(HAND_SIZE))))
        keys = [f"back-{place}" for place in range(HAND_SIZE)]
        backs = keep_children(hand, keys, lambda _: span(".held")[card_back()])
        for back, style in zip(backs, _placings(rows), strict=True):
            set_attributes(back, {"style": style})
        return
    rows = rows_of(game, page.session.settings)
    cards = rows[0] + rows[1]
    buttons = keep_children(hand, map(card_code, cards), _held_card)
    states = _States(page, game)
    for card, element, style in zip(cards, buttons, _placings(rows), strict=True):
        attributes = {"style": style, **states.attributes(card)}
        # One comparison in place of five calls into JavaScript for a card that hasn't changed.
        if getattr(element, "drawn", None) != (drawn := str(attributes)):
            element.drawn = drawn
            set_attributes(element, attributes)


def _held_card(code: str) -> Node:
    card = parse_card(code)
    return button(data_card=code, data_action="card", aria_label=card_label(card))[
        span(".held__face", aria_hidden="true")[card_face(card), symbol("hint", "held__hint")]
    ]


def _placings(rows: list[Cards]) -> list[str]:
    held = sum(map(len, rows))
    places = [(row, len(cards), i) for row, cards in enumerate(rows) for i in range(len(cards))]
    return [
        f"--row:{row};--count:{count};--place:{i - (count - 1) / 2};"
        f"--held:{held};--fan:{order - (held - 1) / 2};--order:{order}"
        for order, (row, count, i) in enumerate(places)
    ]


class _States:
    """How each card stands: playable, chosen, hinted, or newly received."""

    def __init__(self, page: Page, game: Game) -> None:
        view = game.hand.view(YOU)
        self.phase, self.chosen = game.phase, page.cues.chosen
        self.legal = {"play": view.legal_cards, "pass": view.hand}.get(self.phase, ())
        self.received = view.received if len(view.hand) >= HAND_SIZE else ()
        self.hinted: Cards = ()
        match page.cues.hint and page.cues.hint.move:
            case Play(card):
                self.hinted = (card,)
            case Pass(cards):
                self.hinted = cards

    def attributes(self, card: Card) -> dict[str, str | None]:
        is_legal = card in self.legal
        classes = {
            "held": True,
            "is-legal": is_legal,
            "is-barred": self.phase == "play" and not is_legal,
            "is-chosen": card in self.chosen,
            "is-hinted": card in self.hinted,
            "is-received": card in self.received,
        }
        return {
            "class": " ".join(name for name, applies in classes.items() if applies),
            "aria-disabled": None if is_legal else "true",
            "aria-pressed": str(card in self.chosen).lower() if self.phase == "pass" else None,
            # Tab stops only at what can be played; the arrows reach every card.
            "tabindex": "0" if is_legal else "-1",
        }
