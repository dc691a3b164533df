"""Inbox: folders, messages, a reading pane and the day's meetings."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import groupby, starmap

from htpy import Element, b, div, h2, p, small, span

from spades.ui.core.dates import day_name
from spades.ui.features.intermission.screens import dates, office
from spades.ui.features.intermission.screens.figures import accounting
from spades.ui.features.intermission.screens.icons import icon
from spades.ui.features.intermission.screens.inbox_messages import (
    ELSEWHERE,
    FILED,
    FORECAST,
    MEETINGS,
    MESSAGES,
    THREAD,
    Email,
)
from spades.ui.features.intermission.screens.screen import Screen

UNREAD = (1, 2, 4, 7)
FOLDERS = (
    ("inbox", "Inbox", len(UNREAD)),
    ("document", "Drafts", len(ELSEWHERE["Drafts"])),
    ("send", "Sent", 0),
    ("flag", "Follow up", len(FILED["Follow up"])),
    ("archive", "Archive", 0),
    ("trash", "Deleted", 0),
    *(("folder", name, 0) for name in ("Approvals", "Budget", "Contracts", "Projects", "Vendors")),
)
# Every message, with the folders that show it.
_MAIL = [
    *((m, ["Inbox", *(name for name in FILED if m.sender in FILED[name])]) for m in MESSAGES),
    *((m, [name]) for name, messages in ELSEWHERE.items() for m in messages),
]


def draw(today: date) -> Screen:
    words = {
        "soon": f"{dates.workday(today, 2):%A}",
        "later": day_name(dates.workday(today, 6)),
        "quarter": dates.quarter(dates.month(today, 1)),
    }
    messages = [
        message._replace(subject=message.subject.format(**words), body=message.body.format(**words))
        for message, _ in _MAIL
    ]
    content = [
        office.title_bar("mail", "Mail", search="Search mail and people"),
        office.menus("File Home View Folder Help", shared=False),
        office.toolbar(
            "mail:New mail",
            "trash:Delete,archive:Archive,folder:Move to",
            "reply:Reply,forward:Forward",
            "mail:Mark as read,tag:Categorize,flag:Flag,bell:Snooze",
            "print,undo",
        ),
        div(".office-panes")[
            office.rail("mail calendar people check folder"),
            office.side_list(b["Folders"], starmap(_folder, FOLDERS)),
            div(".office-messages", office.CHOICES, office.scrolls("Messages"))[
                _rows(messages, today)
            ],
            div(".office-reading", office.scrolls("Reading pane"))[
                (_opened(n, message, today) for n, message in enumerate(messages)),
                div(".office-box.office-reply")[
                    small[icon("reply"), "Reply all"], div(office.TYPING, aria_label="Reply")
                ],
            ],
            office.decor(".office-side.office-agenda.office-wider")[_agenda(today)],
        ],
        office.status_bar(
            (_count(name) for _, name, _ in FOLDERS),
            office.facts("All folders are up to date", "Connected"),
        ),
    ]
    return Screen(f"Inbox ({len(UNREAD)}) – Mail", "mail", "#0f62ac", "#14375a", "inbox", content)


def _folder(glyph: str, name: str, count: int) -> Element:
    return div(office.choice(name == "Inbox"), data_opens=name)[icon(glyph), name, b[count or ""]]


def _count(folder: str) -> Element:
    held = [n for n, (_, folders) in enumerate(_MAIL) if folder in folders]
    unread = sum(n in UNREAD for n in held)
    return span(office.in_folders([folder], "Inbox"))[f"Items: {len(held)} · Unread: {unread}"]


def _rows(messages: list[Email], today: date) -> Iterator[Element]:
    def heading_of(number: int) -> str:
        day = dates.workday(today, -messages[number].age)
        return {0: "Today", 1: "Yesterday"}.get((today - day).days, "Earlier")

    newest_first = sorted(range(len(messages)), key=lambda number: messages[number].age)
    for heading, group in groupby(newest_first, heading_of):
        numbers = list(group)
        folders = sorted({folder for number in numbers for folder in _MAIL[number][1]})
        yield b(office.in_folders(folders, "Inbox"))[icon("down"), heading]
        yield from (_row(number, messages[number], today) for number in numbers)


def _row(number: int, message: Email, today: date) -> Element:
    other_party = message.to if message.sender == "Operations" else message.sender
    return div(
        office.choice(number == 0, shows=number),
        office.in_folders(_MAIL[number][1], "Inbox"),
        class_={"office-unread": number in UNREAD},
    )[
        office.avatar(other_party),
        span[other_party],
        small[icon("attach") if message.attachment else None],
        span[message.subject],
        small[dates.weekday(dates.workday(today, -message.age)) if message.age else message.time],
        p[message.body],
    ]


def _opened(number: int, message: Email, today: date) -> Element:
    sent = f"{dates.weekday(dates.workday(today, -message.age))} {message.time}"
    return div(office.pane(number))[
        h2(".office-box")[message.subject],
        div(".office-box")[
            _sender(message.sender, sent, message.to),
            message.attachment and span(".office-button")[icon("document"), message.attachment],
            p["Hi all,"],
            (p[paragraph] for paragraph in message.body.splitlines()),
            _forecast() if number == 0 else None,
            p["Thanks,\n", message.sender],
        ],
        _thread(today) if number == 0 else None,
    ]


def _sender(team: str, sent: str, to: str) -> Element:
    return div(".office-sender")[
        office.avatar(team),
        div[b[team], small[f"To: {to}"]],
        icon("reply"),
        icon("forward"),
        small[sent],
    ]


def _forecast() -> Element:
    total = ("Total", sum(row[1] for row in FORECAST), sum(row[2] for row in FORECAST))
    rows = (
        (team, *map(accounting, (forecast, target, target - forecast)))
        for team, forecast, target in (*FORECAST, total)
    )
    return office.text_table("Team,Forecast ($K),Target ($K),Gap", rows, has_total=True)


def _thread(today: date) -> Iterator[Element]:
    for age, (team, text) in enumerate(THREAD, start=1):
        sent = dates.weekday(dates.workday(today, -age))
        yield div(".office-box")[_sender(team, sent, MESSAGES[0].to), p[text]]


def _agenda(today: date) -> Iterator[Element]:
    first = today.replace(day=1)
    sunday = first - timedelta(first.isoweekday() % 7)
    yield b[f"{today:%B %Y}"]
    days = (
        span(class_={"office-primary": day == today, "office-muted": day.month != today.month})[
            day.day
        ]
        for day in (sunday + timedelta(n) for n in range(42))
    )
    yield div(".office-month")[(small[letter] for letter in "SMTWTFS"), days]
    for day, meetings in ((today, MEETINGS), (dates.workday(today, 1), MEETINGS[::2])):
        yield b[f"{day:%A}, {day_name(day)}"]
        for time, name, place in meetings:
            yield div(".office-meeting")[b[name], small[f"{time} · {place}"]]
