"""Project plan: a Gantt chart of a system upgrade that is always about a third done."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from htpy import Element, div, i, small, span

from spades.ui.core.dates import day_name
from spades.ui.features.intermission.screens import dates, office
from spades.ui.features.intermission.screens.icons import icon
from spades.ui.features.intermission.screens.screen import Screen

WEEKS = 14
WEEKS_PAST = 4
# Name, owner, first working day and length in working days. A milestone has no length.
PHASES = {
    "Discovery": "Confirm scope,Project Office,0,4;Site walk-throughs,Operations,2,6;"
    "Map current process,Analysts,5,8;Requirements approved,Steering,13,0",
    "Design": "Process design,Analysts,10,9;Data mapping,Data Team,12,7;"
    "Interface specifications,Engineering,15,11;Security review,Security,18,9;"
    "Design signed off,Steering,27,0",
    "Build": "Provision environments,IT Services,14,5;Configure receiving,Vendor,17,12;"
    "Configure picking,Vendor,22,13;Order interface,Engineering,19,16;"
    "Carrier interface,Engineering,28,11;Labels and documents,Operations,31,7;"
    "Management reports,Analytics,33,9;Build complete,Project Office,42,0",
    "Data migration": "Cleanse item master,Data Team,9,21;Verify bin locations,Operations,18,14;"
    "First trial load,Data Team,32,5;Reconcile stock values,Finance,37,5;"
    "Second trial load,Data Team,44,4",
    "Testing": "Write test scripts,Quality,19,15;System testing,Quality,38,9;"
    "Volume testing,Engineering,44,5;User acceptance,Operations,47,8;Fix and retest,Vendor,49,7;"
    "Acceptance signed off,Steering,56,0",
    "Training": "Prepare guides,People Team,34,11;Train team leads,People Team,45,5;"
    "Train day shift,Operations,50,5;Train evening shift,Operations,53,5;"
    "Notify customers,Sales,52,3",
    "Rollout": "Cutover rehearsal,Project Office,55,3;Readiness review,Steering,58,1;"
    "Full stock count,Operations,58,2;Go live,Project Office,60,0;"
    "On-site support,Vendor,60,6;Lessons learned,Project Office,64,2",
}
HEADINGS = ("", "Task", "Owner", "Days", "Start", "Finish", "Done")


class PlanItem(NamedTuple):
    name: str
    owner: str
    start: int
    days: int

    def days_done(self, now: int) -> int:
        return min(max(now - self.start, 0), self.days)


def draw(today: date) -> Screen:
    name = "Warehouse system upgrade"
    monday = today - timedelta(today.weekday(), weeks=WEEKS_PAST)
    now = 5 * WEEKS_PAST + min(today.weekday(), 5)
    phases = {phase: _tasks(tasks) for phase, tasks in PHASES.items()}
    tasks = [task for phase in phases.values() for task in phase]
    weeks = (span[day_name(monday + timedelta(weeks=week))] for week in range(WEEKS))
    content = [
        office.title_bar("gantt", name, "On track"),
        office.menus("File Home Tasks Resources Reports View Help"),
        office.toolbar(
            "plus:Add task,undo,redo",
            "cut,copy,paste,trash",
            "indent:Indent,link:Link,flag:Milestone,people:Assign",
            "=Gantt chart,=Weeks",
            "filter:Filter,sort:Sort,calendar:Today",
            "warning:Critical path,download:Export,print",
        ),
        div(".office-gantt", office.scrolls(name))[
            div(office.CHOICES, style=f"--days:{5 * WEEKS};--now:{now}")[
                div(".office-gantt__head")[(span[text] for text in HEADINGS), div[weeks]],
                _rows(phases, monday, now),
            ]
        ],
        office.status_bar(
            office.facts(f"{len(tasks)} tasks", f"{_progress(tasks, now):.0%} complete"),
            [office.facts(f"Status date: {day_name(today)}"), office.zoom()],
        ),
    ]
    return Screen(f"{name} – Plan", "gantt", "#5b449b", "#342a55", "plan", content)


def _tasks(text: str) -> list[PlanItem]:
    fields = (task.split(",") for task in text.split(";"))
    return [PlanItem(name, owner, int(start), int(days)) for name, owner, start, days in fields]


def _progress(tasks: list[PlanItem], now: int) -> float:
    days = sum(task.days for task in tasks)
    return sum(task.days_done(now) for task in tasks) / days if days else tasks[0].start <= now


def _rows(phases: dict[str, list[PlanItem]], monday: date, now: int) -> Iterator[Element]:
    for number, (name, tasks) in enumerate(phases.items(), start=1):
        start = min(task.start for task in tasks)
        phase = PlanItem(name, "", start, max(task.start + task.days for task in tasks) - start)
        yield _row(str(number), phase, "phase", _progress(tasks, now), monday, number)
        for step, task in enumerate(tasks, start=1):
            kind = "task" if task.days else "milestone"
            yield _row(f"{number}.{step}", task, kind, _progress([task], now), monday, number)


def _row(label: str, task: PlanItem, kind: str, done: float, monday: date, phase: int) -> Element:
    start, finish = (
        monday + timedelta(day % 5, weeks=day // 5)
        for day in (task.start, task.start + max(task.days - 1, 0))
    )
    shape = f"--start:{task.start};--length:{task.days};--done:{done:.0%}"
    return div(f".office-gantt__{kind}", office.choice(label == "2.3"))[
        span[label],
        span[icon("down") if kind == "phase" else None, task.name],
        (
            span[text]
            for text in (task.owner, task.days, dates.weekday(start), dates.weekday(finish))
        ),
        span(class_={"office-good": done == 1})[f"{done:.0%}"],
        div(style=f"{shape};--color:var(--series-{(1, 3, 4, 5)[phase % 4]})")[
            i, small[task.owner if task.days else day_name(start)]
        ],
    ]
