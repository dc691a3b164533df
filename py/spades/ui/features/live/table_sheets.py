"""The sheets about the table itself: who is there and who knocks, the connection, and leaving."""

from htpy import Node, b, bdi, div, h3, li, p, section, small, span, ul

from spades.app.features.live.following import face_of, present_roster
from spades.app.features.live.network.relays import RelayState
from spades.app.features.live.table.snapshot import Knock, Snapshot
from spades.engine.seats import clockwise_from
from spades.ui.core.widgets import plain_button, portrait
from spades.ui.features.live import actions, wording
from spades.ui.features.live.lobby import role_of

_RELAY_STATES: dict[RelayState, str] = {
    "connecting": "Connecting…",
    "working": "Working",
    "unreachable": "Can’t be reached",
    "rate-limited": "Busy",
    "refusing": "Refuses messages",
    "wrong-clock": "Refuses this clock",
    "silent": "Not answering",
}


def people(snapshot: Snapshot) -> Node:
    roster, ballot = present_roster(snapshot), wording.ballot_alert(snapshot)
    seats = clockwise_from(snapshot.seat or 0) if snapshot.seats else ()
    return [
        (_knock(snapshot, knock) for knock in snapshot.knocks),
        ballot
        and div(".lobby__trouble")[p[ballot.text], ballot.way_on and plain_button(*ballot.way_on)],
        ul(".live-people")[
            (
                li[
                    portrait(roster.faces[seat]),
                    p[b[bdi[roster.players[seat].name]], " ", small[role_of(snapshot, seat)]],
                ]
                for seat in seats
            )
        ],
    ]


def _knock(snapshot: Snapshot, knock: Knock) -> Node:
    roster, person = present_roster(snapshot), knock.person
    name, promised = wording.names([person]), {other.seat for other in snapshot.knocks}
    free = [seat for seat in snapshot.open_seats if seat not in promised]
    seated = {s.person.name.casefold(): n for n, s in enumerate(snapshot.seats) if s.person}
    twin = seated.get(person.name.casefold())
    if knock.seat is not None:
        note, free = f"They take {roster.whose(knock.seat)} seat for the next deal.", []
    elif snapshot.is_started and twin not in (None, snapshot.seat, *free):
        note = (
            f"If this is {name} on another browser, wait: {name}’s own seat is offered here "
            "once the table has waited a while for it."
        )
    elif free:
        note = "They would play from the next hand." * snapshot.is_started
    else:
        note = "Every seat is taken."
    return section(".live-knock")[
        h3[portrait(face_of(person)), f"{name} is knocking"],
        p(".record__note")[note],
        div(".live-choices")[
            (
                plain_button(
                    f"Let in, to {roster.whose(seat)} seat",
                    actions.LET_IN,
                    strong=True,
                    data_value=f"{person.key} {seat}",
                )
                for seat in free
            ),
            plain_button("Turn away", actions.TURN_AWAY, data_value=person.key),
        ],
    ]


def people_buttons() -> Node:
    return [
        plain_button("Invite", actions.SHOW_LINK),
        plain_button("Connection", actions.CONNECTION),
    ]


def connection(snapshot: Snapshot) -> Node:
    working = sum(state in ("working", "rate-limited") for _, state in snapshot.relays)
    trouble = wording.trouble_alert(snapshot)
    verdict = f"Relays working: {working} of {len(snapshot.relays)}. One is enough to play."
    return [
        p(".prose")[trouble.text if trouble and not working else verdict],
        ul(".relays")[
            (
                li(data_state=state)[span[url.partition("//")[2]], " ", b[_RELAY_STATES[state]]]
                for url, state in snapshot.relays
            )
        ],
        p(".record__note")[
            "Relays pass messages between the devices. They see IP addresses and times, "
            "but no names or cards."
        ],
    ]


def leaving_cost(snapshot: Snapshot) -> str | None:
    """What leaving for good would do to others. None if there is nothing to ask about."""
    has_company = any(seat.person not in (None, snapshot.me) for seat in snapshot.seats)
    if snapshot.is_arranging:
        return "the table closes, and its link stops working"
    if snapshot.phase in ("playing", "dealing", "checking", "summary"):
        if not has_company:
            return "the match ends, since nobody else is there"
        cost = ", and the hand in play is dealt again" * (snapshot.phase == "playing")
        return f"a computer takes your seat{cost}"
    return None


def leaving(cost: str) -> Node:
    return [
        p(".prose")[f"If you leave for good, {cost}."],
        p(".prose")["If you only step away, your seat is kept and the table waits for you."],
    ]


def leaving_buttons() -> Node:
    return [
        plain_button("Step away", actions.STEP_AWAY),
        plain_button("Leave for good", actions.LEAVE_FOR_GOOD, strong=True),
    ]
