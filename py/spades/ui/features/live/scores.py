"""What live play adds to the summary, the result, the score sheet and Statistics."""

from htpy import Node, bdi, button, div, li, p, table, tbody, td, th, thead, tr, ul

from spades.app.features.live.dealing.score_sheet import MAX_LINES
from spades.app.features.live.mode import Live
from spades.app.features.live.results import LiveRecord
from spades.app.features.live.table.snapshot import Snapshot
from spades.app.play.game import Game
from spades.ui.core import actions as core_actions
from spades.ui.core.panels import lines, out_of, panel
from spades.ui.core.widgets import icon, primary_button
from spades.ui.features.live import actions, wording


def check_note(snapshot: Snapshot, game: Game) -> Node:
    assert isinstance(game.mode, Live)
    row = next((row for row in snapshot.score_sheet if row.deal == game.mode.deal), None)
    if row is None and game.mode.finished is None:
        return p(".live-check")["Checking the deal…"]
    is_full = snapshot.phase == "over" and snapshot.winner is None
    return (
        row
        and p(".live-check", data_verdict=row.verdict)[
            row.verdict == "checked" and icon("scales"),
            wording.verdict_line(row),
            f" A match stops with no winner after {MAX_LINES} hands." * is_full,
        ]
    )


def waiting_line(snapshot: Snapshot) -> str:
    """Beneath the buttons of a summary or a result."""
    if snapshot.phase == "dealing":
        return "Shuffling…"
    if snapshot.is_ready or snapshot.phase == "checking":
        return wording.waiting_line(snapshot)
    is_over = snapshot.phase == "over"
    if ready := [seat.person for seat in snapshot.seats if seat.person and seat.is_ready]:
        return f"{wording.are(ready)} ready{' to play again' * is_over}"
    return f"{'A new match' if is_over else 'The next hand'} starts once everyone is ready"


def waiting_place() -> Node:
    """Filled apart from its screen, so that no button is replaced under a finger."""
    return p("#live-waiting.live-waiting", role="status")


def _ready_mark() -> Node:
    return button(".button.button--primary", aria_disabled="true", data_autofocus=True)["Ready"]


def onward_button(game: Game) -> Node:
    assert isinstance(game.mode, Live)
    if game.mode.is_ready and not game.is_played_out:
        return _ready_mark()
    name = "See the result" if game.is_played_out else "Next hand"
    return primary_button(name, core_actions.NEXT_HAND, autofocus=True)


def play_again_button(game: Game) -> Node:
    assert isinstance(game.mode, Live)
    if game.mode.is_ready:
        return _ready_mark()
    return primary_button("Play again", actions.PLAY_AGAIN, autofocus=True)


def score_notes(snapshot: Snapshot) -> Node:
    """Each hand that was void or couldn't be checked, and whose doing that was."""
    notes, number = [], 1
    for row in snapshot.score_sheet:
        if row.verdict != "checked":
            void = "" if row.hand else " was dealt again"
            notes.append(li[f"Hand {number}{void}. {wording.verdict_line(row)}"])
        number += row.hand is not None
    return bool(notes) and ul(".live-notes")[notes]


def statistics_panel(record: LiveRecord) -> Node:
    if not record.matches.played:
        return None
    people = sorted(record.people, key=lambda one: -one.beside.played - one.against.played)
    rows = (
        tr[th(scope="row")[bdi[one.name]], td[out_of(*one.beside)], td[out_of(*one.against)]]
        for one in people
    )
    head = tr[(th(scope="col")[title] for title in ("Your wins", "Beside", "Against"))]
    return panel(
        "Live matches",
        lines(("Matches won", out_of(*record.matches))),
        bool(people) and div(".live-record")[table(".side-by-side")[thead[head], tbody[rows]]],
        p(".record__note")["These are kept apart from everything else here."],
    )
