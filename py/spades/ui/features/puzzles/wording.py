"""A puzzle's question, and the reason for its answer."""

import re

from spades.app.features.puzzles.ideas import reason
from spades.app.features.puzzles.library import Entry
from spades.app.features.puzzles.modes import Attempt
from spades.app.features.puzzles.puzzle import DIFFICULTIES, Loss
from spades.app.features.puzzles.themes import THEMES, theme_of
from spades.app.play.roster import YOU
from spades.app.words import counted
from spades.bots.names import COMPANY
from spades.bots.reasons.words import listed
from spades.engine.moves import is_nil
from spades.engine.seats import SEATS
from spades.engine.view import View
from spades.ui.core.words import move_in_words


def heading(attempt: Attempt) -> tuple[str, str]:
    source = attempt.source
    if not isinstance(source, Entry):
        return "Your mistakes", "You have been here before"
    again = "" if attempt.counts else " · for practice"
    return THEMES[source.theme], DIFFICULTIES[source.difficulty] + again


def question(attempt: Attempt) -> str:
    view = attempt.puzzle.position.view(YOU)
    goal = "This hand may end the match. " * (theme_of(view) == "last-hand")
    if view.ask == "bid":
        rule = "Here a contract of ten scores 200. " * view.rules.ten_for_200
        return f"{goal}{rule}{_nils(view)}What is your best bid?"
    is_easy = isinstance(attempt.source, Entry) and not attempt.source.difficulty
    tip = " Open Played to count the cards." * bool(view.table.last_trick and not is_easy)
    verb = "play" if view.table.trick else "lead"
    return f"{goal}{_nils(view)}{_needs(view)}What do you {verb}?{tip}"


def verdict(attempt: Attempt) -> str:
    puzzle, answer = attempt.puzzle, attempt.answer
    assert answer is not None
    table, is_right = puzzle.position.table, puzzle.is_right(answer)
    opening = "Right!" if is_right else "Not quite."
    # In a mined puzzle all right cards are equivalent, so the reason can name the one played.
    move = answer if is_right and attempt.mined else puzzle.best
    if is_right and answer != move:
        opening = f"Right! That is close enough to {move_in_words(move, table)}."
    rival = puzzle.tempting if is_right else answer
    loss = puzzle.losses[rival]
    gain = _gain(loss, move_in_words(rival, table))
    why = reason(puzzle.position.view(YOU), move, rival, loss.stake)
    return f"{opening} {why} {gain}{': ' + loss.evidence if loss.evidence else '.'}"


def caption(attempt: Attempt) -> str:
    """The reason for the best move, without naming it, since the play-out does that."""
    puzzle = attempt.puzzle
    rival = next((move for move in puzzle.losses if move == attempt.answer), puzzle.tempting)
    why = reason(puzzle.position.view(YOU), puzzle.best, rival, puzzle.losses[rival].stake)
    return re.sub(r"^Bid \w+\. ", "", why)


def _nils(view: View) -> str:
    """Who has bid a nil that is still unbroken."""
    table = view.table
    names = [COMPANY[s].text for s in SEATS if is_nil(table.bids[s]) and not table.won[s]]
    return f"{listed(names)} bid nil. " if names else ""


def _gain(loss: Loss, rival: str) -> str:
    if loss.chance:
        return f"Over {rival}, that adds about {loss.chance}% to your chance to win"
    return f"That beats {rival} by about {counted(loss.points, 'point')}"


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
