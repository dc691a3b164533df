"""A puzzle's question, and the reason for its answer."""

from spades.app.puzzles.library import Entry
from spades.app.puzzles.puzzle import DIFFICULTIES, Loss
from spades.app.puzzles.solver import Attempt
from spades.app.puzzles.themes import THEMES, theme_of
from spades.app.review.choices import Choice
from spades.bots import explain
from spades.engine.moves import Bid, Move, Play, bid_name
from spades.engine.pack import Pack
from spades.engine.seats import YOU
from spades.engine.view import View
from spades.ui.core.words import card_named, counted


def heading(attempt: Attempt) -> tuple[str, str]:
    source = attempt.source
    if not isinstance(source, Entry):
        return "Your mistakes", "You have been here before"
    again = "" if attempt.counts else " · for practice"
    return THEMES[source.theme].title, DIFFICULTIES[source.difficulty] + again


def question(attempt: Attempt) -> str:
    view = attempt.puzzle.position.view(YOU)
    is_late = theme_of(view) == "last-hand"
    goal = "This hand may end the match. " if is_late else ""
    if view.ask == "bid":
        return f"{goal}What is your best bid?"
    return f"{goal}{_needs(view)}What do you {'play' if view.table.trick else 'lead'}?"


def verdict(attempt: Attempt) -> str:
    puzzle, answer, best = attempt.puzzle, attempt.answer, shown_answer(attempt)
    assert answer is not None
    pack = puzzle.position.rules.pack
    opening = "Right!" if answer == best else "Not quite."
    if answer != best and puzzle.is_right(answer):
        opening = "Right: that is close enough to the best."
    rival = _rival(attempt)
    loss = puzzle.losses[rival]
    gain = f"That beats {_named(rival, pack)} by about {_amount(loss)}"
    return f"{opening} {reason(attempt)} {gain}{': ' + loss.evidence if loss.evidence else '.'}"


def shown_answer(attempt: Attempt) -> Move:
    """The best move, or the player's own if it is an equal card."""
    puzzle, answer = attempt.puzzle, attempt.answer
    stand_ins = Choice(puzzle.position.view(YOU), puzzle.best).stand_ins()
    return answer if answer and stand_ins[answer] == puzzle.best else puzzle.best


def reason(attempt: Attempt) -> str:
    """Hint's words, unless they speak of something other than what the deals showed."""
    view, move = attempt.puzzle.position.view(YOU), shown_answer(attempt)
    words = explain(view, move)
    evidence = next(iter(attempt.puzzle.losses.values())).evidence
    if not isinstance(move, Play) or not evidence or _topic(words) == _topic(evidence):
        return words
    verb = "Play" if view.table.trick else "Lead"
    return f"{verb} {_named(move, view.rules.pack)}."


def _rival(attempt: Attempt) -> Move:
    """The player's wrong move, or else the most tempting one."""
    losses = attempt.puzzle.losses
    return attempt.answer if attempt.answer in losses else next(iter(losses))


def _topic(sentence: str) -> str:
    return next((word for word in ("nil", "bag") if word in sentence), "")


def _amount(loss: Loss) -> str:
    if loss.chance:
        return f"{loss.chance}% in your chance to win"
    return counted(loss.points, "point")


def _named(move: Move, pack: Pack) -> str:
    if isinstance(move, Play):
        return card_named(move.card, pack)
    assert isinstance(move, Bid)
    return f"a bid of {bid_name(move.tricks)}"


def _needs(view: View) -> str:
    table = view.table
    if len(view.rules.sides) > 2 or table.bids_itself:
        return ""

    def state(side: int) -> str:
        need = table.contract(side) - table.contract_tricks(side)
        if need > table.tricks_left:
            return "is set"
        return f"needs {counted(need, 'trick')}" if need > 0 else "needs no more tricks"

    ours, theirs = state(view.side), state(1 - view.side)
    if ours == theirs:
        return f"Each side {ours}. "
    return f"Your side {ours}; theirs {theirs.removesuffix(' tricks').removesuffix(' trick')}. "
