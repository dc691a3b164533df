"""Today's deal: opening it, its result beside Expert's, the streak, and the line to share."""

from datetime import date, timedelta

from htpy import Node, b, div, h2, li, ol, p, section, span

from spades.app.features.daily.diary import Diary, against_expert, day_of, share_line
from spades.app.features.review.par import our_points
from spades.app.features.statistics.recorder import Keeper
from spades.app.play.game import Game
from spades.app.words import counted, sentence_case, signed
from spades.ui.browser.dom import document, listen
from spades.ui.browser.element import Element
from spades.ui.core.copying import copyable, open_and_copy, site_address
from spades.ui.core.dates import day_name
from spades.ui.core.page import Page
from spades.ui.core.panels import lines, panel
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import plain_button, symbol, tiles

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def is_showing_result(page: Page) -> bool:
    return page.game is not None and page.game.kind.is_dated and page.picture.phase == "summary"


def diary_panel(keeper: Keeper) -> Node:
    diary, today = keeper.diary(), keeper.today()
    return panel(
        "Today’s deal",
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
        span[_WEEKDAYS[day.weekday()]],
        span(".week__stamp")[symbol("spades")],
        b[signed(result.points)] if result else span(".unseen")["not played"],
    ]


def _dated(day: date, today: date) -> str:
    return day_name(day, with_year=day.year != today.year)


def _comparison(keeper: Keeper, game: Game) -> Node:
    day = day_of(game)
    if day is None:
        return None
    diary, today = keeper.diary(), keeper.today()
    result = diary.result(day)
    if result is None:
        return None
    verdict = "Expert is playing your cards…"
    if result.par is not None:
        verdict = f"{sentence_case(against_expert(result.points - result.par))}."
    if our_points(game.hand) != result.points or game.is_helped != result.helped:
        verdict += " Only your first finish counts."
    title = "Today’s deal" if day == today else "Daily deal"
    return section(".comparison.daily", aria_labelledby="daily-title")[
        h2("#daily-title.record__title")[f"{title} · {_dated(day, today)}"],
        tiles(
            ("You, helped" if result.helped else "You", signed(result.points)),
            ("Expert", "…" if result.par is None else signed(result.par)),
            ("Streak", counted(diary.streak_on(today), "day")),
        ),
        div[p(".record__note")[verdict], plain_button("Share", "daily-share")],
    ]


def install(page: Page, keeper: Keeper) -> None:
    def play(game: Game | None) -> None:
        page.sheets.close()
        page.session.open_side_game(game or keeper.todays_game())
        keeper.par_wanted.emit()

    def open_daily(_: Element) -> None:
        overdue = keeper.overdue_game()
        if day := overdue and day_of(overdue):
            text = p(".prose")[
                f"You are partway through the deal for {_dated(day, keeper.today())}. Finish it, "
                "and it counts for that day. Start today’s, and it is lost."
            ]
            buttons = [
                plain_button("Start today’s", "daily-today"),
                plain_button("Finish it", "daily-overdue", strong=True),
            ]
            page.sheets.open(Sheet("Finish the last one?", lambda: text, lambda: buttons))
        else:
            play(None)

    def share(_: Element) -> None:
        diary, day = keeper.diary(), page.game and day_of(page.game)
        if day and (result := diary.result(day)):
            today = keeper.today()
            line = share_line(result, today, diary.streak_on(today), site_address())
            note = p(".prose")["It gives away nothing about the cards."]
            open_and_copy(page, "Share", [note, copyable("Line to share", line, rows=4)])

    def refresh() -> None:
        if is_showing_result(page):
            page.presenter.show()

    keeper.par_found.connect(refresh)
    # The screen has drawn the summary before the keeper hears of the last card.
    keeper.par_wanted.connect(refresh)
    listen(document, "visibilitychange", lambda _: refresh())  # it may be another day by now
    page.summary_extras.append(lambda game: _comparison(keeper, game))
    page.actions |= {
        "daily": open_daily,
        "daily-today": lambda _: play(None),
        "daily-overdue": lambda _: play(keeper.overdue_game()),
        "daily-share": share,
    }
