"""Today's deal: opening it, its result beside Expert's, the streak, and the line to share."""

from datetime import date, timedelta

from htpy import Node, b, div, h2, li, ol, p, section, span

from spades.app.features.daily.deal import DailyDeals, day_of
from spades.app.features.daily.diary import DIARY, Diary, against_expert, share_line
from spades.app.features.review.par import our_points
from spades.app.play.game import Game
from spades.app.words import counted, sentence_case, signed
from spades.ui.browser.dom import document, listen
from spades.ui.core.actions import Action
from spades.ui.core.background import BackgroundWork
from spades.ui.core.controls import Control, offer
from spades.ui.core.copying import copyable, open_and_copy, site_address
from spades.ui.core.dates import day_name, local_date
from spades.ui.core.page import Page, Section
from spades.ui.core.panels import lines, panel
from spades.ui.core.sheets import Answer
from spades.ui.core.widgets import plain_button, symbol, tiles

_OPEN, _SHARE = Action("daily"), Action("daily-share")
_TITLE = "Today’s deal"
offer(Control("first screen", 20, _OPEN, _TITLE), Control("Play", 30, _OPEN, _TITLE, "calendar"))


def diary_panel(diary: Diary, today: date) -> Node:
    return panel(
        _TITLE,
        ol(".week", aria_label="The last seven days")[
            (_day(diary, today - timedelta(days)) for days in range(6, -1, -1))
        ],
        lines(
            ("Days in a row", diary.streak_on(today)),
            ("Most days in a row", diary.best_streak),
            ("Days played", diary.played),
        ),
    )


def _day(diary: Diary, day: date) -> Node:
    result = diary.result(day)
    return li(class_={"is-played": result is not None})[
        span[f"{day:%a}"],
        span(".week__stamp")[symbol("spades")],
        b[signed(result.points)] if result else span(".unseen")["not played"],
    ]


def _dated(day: date, today: date) -> str:
    return day_name(day, with_year=day.year != today.year)


def comparison(game: Game | None, diary: Diary, today: date) -> Node:
    day = day_of(game)
    if not (game and day and (result := diary.result(day))):
        return None
    verdict = "Expert is playing your cards…"
    if result.par is not None:
        verdict = f"{sentence_case(against_expert(result.points - result.par))}."
    if our_points(game.hand) != result.points or game.is_helped != result.helped:
        verdict += " Only your first finish counts."
    title = _TITLE if day == today else "Daily deal"
    return section(".comparison.daily", aria_labelledby="daily-title")[
        h2("#daily-title.record__title")[f"{title} · {_dated(day, today)}"],
        tiles(
            ("You, helped" if result.helped else "You", signed(result.points)),
            ("Expert", "…" if result.par is None else signed(result.par)),
            ("Streak", counted(diary.streak_on(today), "day")),
        ),
        div[p(".record__note")[verdict], plain_button("Share", _SHARE)],
    ]


def _overdue_warning(day: date) -> Node:
    return p(".prose")[
        f"You are partway through the deal for {_dated(day, local_date())}. Finish it, "
        "and it counts for that day. Start today’s, and it is lost."
    ]


def install(page: Page) -> None:
    session, store = page.session, page.session.store
    deals = DailyDeals(session, local_date)

    def play(game: Game | None) -> None:
        page.sheets.close()
        session.open_side_game(game or deals.todays_game())

    def open_daily(_: object) -> None:
        if day := day_of(overdue := deals.overdue_game()):
            start = Answer("Start today’s", lambda: play(None))
            finish = Answer("Finish it", lambda: play(overdue), strong=True)
            page.sheets.ask("Finish the last one?", _overdue_warning(day), start, finish)
        else:
            play(None)

    def share(_: object) -> None:
        diary, day, today = store.get(DIARY), day_of(page.game), local_date()
        if day and (result := diary.result(day)):
            line = share_line(result, today, diary.streak_on(today), site_address())
            note = p(".prose")["It gives away nothing about the cards."]
            open_and_copy(page, "Share", [note, copyable("Line to share", line, rows=4)])

    def is_showing_result() -> bool:
        return day_of(page.game) is not None and page.picture.phase == "summary"

    def refresh() -> None:
        if is_showing_result():
            page.presenter.show()

    deals.par_wanted.connect(BackgroundWork(page, deals.work_out_pars, is_showing_result).wake)
    deals.par_found.connect(refresh)
    listen(document, "visibilitychange", lambda _: refresh())  # it may be another day by now
    page.add(
        Section("comparison", 10, lambda: comparison(page.game, store.get(DIARY), local_date())),
        Section("statistics", 10, lambda: diary_panel(store.get(DIARY), local_date())),
    )
    page.handle({_OPEN: open_daily, _SHARE: share})
