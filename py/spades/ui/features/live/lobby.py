"""The screen for whenever there is no hand to show: the lobby, knocking, shuffling and the end."""

from typing import NamedTuple

from htpy import (
    Node,
    b,
    bdi,
    button,
    div,
    footer,
    form,
    h1,
    header,
    li,
    p,
    section,
    small,
    span,
    ul,
)

from spades.app.features.live.following import present_roster
from spades.app.features.live.table.snapshot import Snapshot
from spades.app.features.live.visit import ENDED
from spades.app.play.roster import Roster
from spades.app.play.tables.names import table_name
from spades.app.play.tables.saved import SavedTables
from spades.app.play.tables.wording import summary
from spades.bots import LEVELS
from spades.engine.rules import Rules
from spades.engine.seats import COMPASS, SEATS, Seat, left_of
from spades.ui.core import actions as core_actions
from spades.ui.core.curtains import curtains
from spades.ui.core.widgets import (
    icon,
    option_row,
    plain_button,
    portrait,
    primary_button,
    radios,
)
from spades.ui.core.words import side_class
from spades.ui.features.live import actions, wording

PRESENCE = {"here": "", "away": "Away", "silent": "No signal"}
_LEVELS = {level: level.capitalize() for level in LEVELS}


class Heading(NamedTuple):
    title: str
    line: str
    more: str = ""  # on the playbill


def heading(snapshot: Snapshot | None) -> Heading:
    if snapshot is None:
        return Heading("One moment", "Getting the table ready…")
    people = [seat.person for seat in snapshot.seats if seat.person]
    openers = [person for person in people if person.key == snapshot.link.opener]
    opener = wording.names(openers or people[:1]) if people else ""
    match snapshot.phase:
        case "turned-away":
            more = "Open the link again to ask once more, or open a table of your own."
            return Heading("No seat this time", "Someone at the table turned you away.", more)
        case "finished":
            more = "Ask for a new link, or open a table of your own."
            return Heading("This table is over", "It was closed, or everyone has left.", more)
        case "dropped" | "left":
            more = "Knock, and anyone there can let you back in between hands."
            return Heading("Your seat is taken", "The table went on without you.", more)
        case "knocking":
            return _knocking(snapshot, opener)
        case "lobby" if not snapshot.is_opener:
            computers = " Computers play the empty seats." * bool(snapshot.open_seats)
            more = f"Waiting for {opener} to start.{computers}"
            return Heading(f"{opener}’s table", "You have a seat.", more)
        case "lobby" if len(people) == 1:
            return Heading("Your table", "Send the link to up to three people.")
        case "lobby":
            return Heading("Your table", "Tap a guest to move them.")
    return _between_hands(snapshot)


def _knocking(snapshot: Snapshot, opener: str) -> Heading:
    if not snapshot.seats:
        return Heading("Finding the table", "Looking for it on the relays…")
    if snapshot.is_let_in:
        more = "Keep this open. You sit down when the hand in play is over."
        return Heading("You’re in", "You play from the next hand.", more)
    if snapshot.is_started:
        more = "Anyone there can let you in between hands. If nobody does, they may have finished."
        return Heading("Knocking", "This table has already started.", more)
    if not snapshot.open_seats:
        more = "You get a seat if one comes free."
        return Heading(f"{opener}’s table", "All four seats are taken.", more)
    more = f"{opener} must have the game open to let you in."
    return Heading(f"{opener}’s table", "Asking for a seat…", more)


def _between_hands(snapshot: Snapshot) -> Heading:
    last, waiting = snapshot.score_sheet[-1:], wording.waiting_line(snapshot)
    if snapshot.phase == "checking":
        return Heading("Checking the deal", "Each device repeats the others’ steps.", waiting)
    if any(wait.task == "move" for wait in snapshot.waits):  # after a reload
        return Heading("One moment", "Picking up your cards…")
    if snapshot.phase in ("dealing", "playing"):
        more = "This takes a few seconds." if waiting in ("", wording.FOR_THE_NETWORK) else waiting
        return Heading("Shuffling", "No device knows the whole deal.", more)
    if last and last[0].hand is None:
        return Heading("That hand is void", wording.verdict_line(last[0]), waiting)
    return Heading("You have a seat", "You play from the next hand.", waiting)


def screen(snapshot: Snapshot | None, tables: SavedTables, invitation: Node) -> Node:
    title, line, more = heading(snapshot)
    has_seats = bool(snapshot and snapshot.seats and snapshot.phase not in ENDED)
    return [
        curtains(short=True),
        header(".marquee.marquee--lobby")[
            h1[title], p[line], _seats(snapshot) if snapshot and has_seats else None
        ],
        snapshot
        and section(".playbill.playbill--lobby", aria_label="This table")[
            div(".playbill__body", tabindex="0", role="group", aria_label="Details")[
                _status(snapshot, more),
                snapshot.is_arranging and invitation,
                _terms(snapshot, snapshot.rules, tables) if has_seats and snapshot.rules else None,
            ],
            footer(".playbill__actions")[_buttons(snapshot)],
        ],
    ]


def _status(snapshot: Snapshot, more: str) -> Node:
    alert = None if snapshot.phase in ENDED else wording.trouble_alert(snapshot)
    if alert is None:
        return bool(more) and p(".lobby__status")[more]
    way_on = alert.way_on and alert.way_on[1] != actions.CONNECTION and plain_button(*alert.way_on)
    return div(".lobby__trouble")[p[alert.text], way_on]


def _seats(snapshot: Snapshot) -> Node:
    roster = present_roster(snapshot)
    return div(".lobby")[
        span(".lobby__table"),
        ul(aria_label="Seats")[(_seat(snapshot, roster, place) for place in SEATS)],
    ]


def _seat(snapshot: Snapshot, roster: Roster, place: Seat) -> Node:
    """`place` is counted from the viewer, who sits at the bottom."""
    assert snapshot.rules
    seat = left_of(snapshot.seat or 0, place)
    status, player = snapshot.seats[seat], roster.players[seat]
    content = [
        portrait(player.face),
        b(".seat__name", dir="auto")[player.name],
        " ",
        small[role_of(snapshot, seat)],
    ]
    is_movable = snapshot.is_arranging and status.person and place
    holder = button(data_action=actions.CHOOSE_GUEST, data_value=seat) if is_movable else div
    side = side_class(snapshot.rules, snapshot.rules.side_of(place))
    return li(class_=[f"lobby__{COMPASS[place]}", side, {"is-computer": not status.person}])[
        holder[content]
    ]


def role_of(snapshot: Snapshot, seat: Seat) -> str:
    """`You`, `Partner`, `Computer partner`, `Away`."""
    status, rules = snapshot.seats[seat], snapshot.rules
    is_partner = rules and snapshot.seat is not None and rules.partner_of(snapshot.seat) == seat
    if seat == snapshot.seat:
        return "You"
    if status.person is None:
        return "Computer partner" if is_partner else "Computer"
    role = "Partner" if is_partner else "Opponent"
    return PRESENCE[status.presence] or ("Seated" if snapshot.seat is None else role)


def _terms(snapshot: Snapshot, rules: Rules, tables: SavedTables) -> Node:
    name, about = table_name(rules, tables), summary(rules)
    has_computers = any(seat.person is None for seat in snapshot.seats)
    facts = [
        f"To {rules.target}",
        about if about != name and str(rules.target) not in about else "",
    ]
    label, action, level = "House rules", core_actions.HOUSE_RULES, None
    if not snapshot.is_arranging:
        label, action = "How to play", core_actions.RULES_IN_FORCE
        facts.insert(1, f"{_LEVELS[snapshot.level or '']} computers" * has_computers)
    elif has_computers:
        level = option_row("level", "Computers", radios("level", _LEVELS, snapshot.level))
    return [
        div(".table-row")[
            div[b[bdi[name]], small[" · ".join(filter(None, facts))]],
            button(type="button", data_action=action)[label, icon("down")],
        ],
        level and form(data_change=actions.SET_LEVEL, autocomplete="off")[level],
    ]


def _buttons(snapshot: Snapshot) -> Node:
    done = plain_button("Done", core_actions.LEAVE)
    connection = plain_button("Connection", actions.CONNECTION)
    if snapshot.phase == "dropped":
        return [plain_button("Knock again", actions.KNOCK_AGAIN, strong=True), done]
    if snapshot.phase in ENDED:
        return [plain_button("Open a table", actions.OPEN, strong=True), done]
    if snapshot.is_arranging:
        return [primary_button("Start", actions.START), connection]
    is_asked = snapshot.phase in ("summary", "over") and not snapshot.is_ready
    return [is_asked and primary_button("Next hand", actions.READY, autofocus=True), connection]


def guest_choices(snapshot: Snapshot, key: str) -> Node:
    """What the opener can do with one guest."""
    roster, rules = present_roster(snapshot), snapshot.rules
    across = "across from you" if rules and rules.cutthroat else "as your partner"

    def choice(place: Seat, where: str) -> Node:
        seat = left_of(snapshot.seat or 0, place)
        there = snapshot.seats[seat].person
        if there and there.key == key:
            return None
        swap = f", swapping with {roster.name(seat)}" if there else ""
        return plain_button(
            f"Seat them {where}{swap}", actions.MOVE_GUEST, data_value=f"{key} {seat}"
        )

    return div(".live-choices")[
        choice(2, across),
        choice(1, "on your left"),
        choice(3, "on your right"),
        plain_button("Turn away", actions.TURN_AWAY, data_value=key),
    ]
