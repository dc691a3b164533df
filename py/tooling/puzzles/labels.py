"""A puzzle's theme, its difficulty, and the idea that keeps it from repeating another."""

from typing import NamedTuple

from spades.app.features.puzzles.ideas import idea_of
from spades.app.features.puzzles.stakes import BAGS, NIL
from spades.app.features.puzzles.themes import theme_of
from spades.app.features.review.choices import Choice
from spades.app.features.review.outcomes import Stake
from spades.app.play.roster import YOU
from spades.bots import choose
from spades.engine.moves import Move, Play
from spades.engine.pack import Pack
from spades.engine.view import View

_OPEN_PLAY = ("play", "setting", "bags")
_LEVELS = ("easy", "standard", "expert")
_MANY_CARDS = 4


class Slot(NamedTuple):
    """Puzzles that share all of these feel alike."""

    theme: str
    difficulty: int | None = None  # until it is known
    idea: str = ""


def is_last_hand(view: View) -> bool:
    return theme_of(view) == "last-hand"


def likely_themes(view: View) -> tuple[str, ...]:
    """Before the stake is known."""
    pack, usual = view.rules.pack, theme_of(view)
    if pack == Pack.JOKERS:
        cards = (*view.legal_cards, *(card for _, card in view.table.trick))
        return ("jokers",) * any(pack.face(card).is_joker for card in cards)
    if view.rules.ten_for_200:
        return ("bidding",) * (usual == "bidding")
    return _OPEN_PLAY if usual in _OPEN_PLAY else (usual,)


def slot(view: View, best: Move, rival: Move, stake: Stake) -> Slot | None:
    """None for a puzzle that would teach nothing."""
    theme, idea = _theme(view, best, rival, stake), idea_of(view, best, rival, stake)
    if theme is None or idea is None:
        return None
    if view.ask == "bid" and (theme == "last-hand") != idea.name.startswith("add-up"):
        return None  # a bid in the last hand has to be about the score
    return Slot(theme, _difficulty(view, best), idea.name)


def _theme(view: View, best: Move, rival: Move, stake: Stake) -> str | None:
    pack = view.rules.pack
    if not (isinstance(best, Play) and isinstance(rival, Play)):
        return theme_of(view)
    if pack == Pack.JOKERS:
        cards = (best.card, rival.card, *(card for _, card in view.table.trick))
        return "jokers" if any(pack.face(card).is_joker for card in cards) else None
    if is_last_hand(view):
        return "last-hand"
    if stake.kind == BAGS:
        return "bags"
    if not stake.is_ours:
        return "setting"
    return "play" if stake.kind != NIL else "nil" if stake.whose == YOU else "covering"


def _difficulty(view: View, best: Move) -> int:
    """By which level misses it, and by how many unequal cards there are to choose among."""
    stand_ins = Choice(view, best).stand_ins()
    easy, standard, expert = (stand_ins[choose(level, view)] != best for level in _LEVELS)
    is_wide = view.ask == "play" and len(set(stand_ins.values())) >= _MANY_CARDS
    return 2 if standard or expert else easy + is_wide
