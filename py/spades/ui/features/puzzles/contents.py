"""The Puzzles sheet: the sets to choose from, and how many of each are solved."""

from htpy import Node, b, button, div, h3, p, section, small, span

from spades.app.features.puzzles.library import Library, Selection
from spades.app.features.puzzles.mistakes import MISTAKES
from spades.app.features.puzzles.progress import PROGRESS, Progress
from spades.app.features.puzzles.puzzle import DIFFICULTIES
from spades.app.features.puzzles.series import PuzzleSeries
from spades.app.features.puzzles.themes import THEMES
from spades.app.words import counted
from spades.ui.core.actions import PUZZLES, Action
from spades.ui.core.cards import emblem_card
from spades.ui.core.panels import meter
from spades.ui.core.widgets import icon, tiles

START, START_MISTAKES = Action("puzzles-start"), Action("puzzles-mistakes")

# The card that stands for each theme, and what its puzzles ask.
_THEME_NOTES = {
    "bidding": ("AS", "Nil or not, and when one trick more or less decides the hand."),
    "play": ("KH", "Find the tricks that your side still needs."),
    "nil": ("3C", "You have bid nil. Shed the right card, and take nothing."),
    "covering": ("QD", "Dottie has bid nil. Keep her out of trouble."),
    "setting": ("JS", "Break their contract, or their nil."),
    "bags": ("TD", "Lose the tricks that you don’t want, or hand them the penalty."),
    "last-hand": ("KS", "Read the score first: the match hangs on this hand."),
    "jokers": ("BJ", "Two jokers rank above the ace of spades. Spend them well."),
}


def listing(series: PuzzleSeries, selection: Selection) -> Node:
    progress, entries = series.store.get(PROGRESS), selection.of(series.library)
    grades = div(".puzzle-sets.puzzle-sets--grades")[
        (
            _set_button(name, graded, progress, data_action=START, data_value=str(grade))
            for grade, name in enumerate(DIFFICULTIES)
            if (graded := Selection(None, grade).of(entries))
        )
    ]
    if selection.theme:
        card, about = _THEME_NOTES[selection.theme]
        blurb = p(".puzzle-blurb")[emblem_card(card), about]
        return [blurb, _totals(entries, progress), _part("By difficulty", grades)]
    themes = (
        _set_button(title, Selection(name).of(entries), progress, name, data_action=PUZZLES)
        for name, title in THEMES.items()
    )
    return [
        _mistakes_button(series),
        _part("By theme", div(".puzzle-sets")[themes]),
        _part("By difficulty", grades),
        _totals(entries, progress),
    ]


def _part(title: str, content: Node) -> Node:
    return section(".puzzle-part")[h3(".record__title")[title], content]


def _totals(entries: Library, progress: Progress) -> Node:
    solved = sum(entry.id in progress.solved for entry in entries)
    missed = sum(entry.id in progress.missed for entry in entries)
    return tiles(
        ("Solved", solved), ("Missed", missed), ("Not tried", len(entries) - solved - missed)
    )


def _set_button(
    name: str, entries: Library, progress: Progress, theme: str = "", **attributes: str
) -> Node:
    solved = sum(entry.id in progress.solved for entry in entries)
    return button(".puzzle-set", type="button", data_theme=theme or None, **attributes)[
        theme and emblem_card(_THEME_NOTES[theme][0]),
        span(".puzzle-set__words")[
            b[name],
            " ",
            small[f"{solved} of {len(entries)}", span(".unseen")[" solved"]],
            meter(solved / len(entries)),
        ],
    ]


def _mistakes_button(series: PuzzleSeries) -> Node:
    mistakes, today = series.store.get(MISTAKES), series.today()
    waits = [mistake.days_to_wait(today) for mistake in mistakes.waiting]
    due = waits.count(0)
    if due:
        state = f"{due} to solve now" + f", and {len(waits) - due} later" * (due < len(waits))
    elif waits:
        when = "tomorrow" if min(waits) == 1 else f"in {counted(min(waits), 'day')}"
        state = f"{len(waits)} to come back to. The next is due {when}."
    elif mistakes.solved:
        state = "All solved. New ones from your hands will come back here."
    else:
        state = "None yet. Clear mistakes from your own hands will come back here."
    classes = ".puzzle-set.puzzle-set--mistakes"
    return button(classes, type="button", data_action=START_MISTAKES, disabled=not due)[
        icon("replay"), span(".puzzle-set__words")[b["Your mistakes"], " ", small[state]]
    ]
