"""The review in the page, with its real worker."""

from browser.playing import (
    button,
    expect_phase,
    open_menu,
    play_hand,
    put_game,
    stored,
    stored_game,
)
from games import saved
from playwright.sync_api import expect
from reviews import nil_with_the_ace_of_spades

from spades.app.review.choices import choices
from spades.app.review.par import our_points, par
from spades.engine.cards import card_name
from spades.engine.moves import bid_name
from spades.engine.seats import YOU
from spades.ui.core.words import signed
from tooling.driver import wait_for

GAME = nil_with_the_ace_of_spades()
HAND = GAME.hand
BID_AT = HAND.movers.index(YOU)


def hands_shown(page):
    names = page.locator("#review-board .spread").evaluate_all(
        "hands => hands.map(hand => [...hand.children].map(card => card.ariaLabel.toLowerCase()))"
    )
    return list(map(set, names))


def expect_step(page, step):
    count = sum(map(len, HAND.rewound(step).held))
    expect(page.locator("#review-board .spread .card")).to_have_count(count)
    assert hands_shown(page) == [set(map(card_name, held)) for held in HAND.rewound(step).held]
    cut_off = """hands => hands.filter(hand => {
        const last = hand.lastElementChild?.querySelector(".card__index");
        return last && last.getBoundingClientRect().right > hand.getBoundingClientRect().right + 1;
    }).length"""
    assert page.locator("#review-board .spread").evaluate_all(cut_off) == 0


def start_review(page):
    """Returns the worker that the review starts."""
    with page.expect_worker() as started:
        button(page, "Review").click()
    return started.value


def test_a_review_offline_from_first_step_to_practice(open_game, own_site, axe, reload):
    page = open_game(site=own_site, with_snapshot=True, storage=saved(GAME), viewport=(360, 640))
    wait_for(page, "data-offline-ready")
    own_site.unreachable = True
    worker = start_review(page)
    figures = page.locator("#review-par b")
    expect(figures).to_have_text([signed(our_points(HAND)), signed(par(HAND, GAME.levels))])

    expect_step(page, 0)
    expect(button(page, "Step back")).to_be_disabled()
    for _ in range(6):
        page.keyboard.press("ArrowRight")
    button(page, "Step back").click()
    expect_step(page, 5)
    expect(page.locator("#review-board")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("End")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    expect_step(page, len(HAND.moves) - 1)
    page.keyboard.press("Home")
    button(page, "Your next choice").click()
    expect(page.locator("#review-move")).to_have_text("Bidding You bid nil")

    mistake = page.get_by_role("group", name="Bidding: You bid nil")
    expect(mistake).to_contain_text("holds in 0% of deals")
    expect(mistake).to_contain_text(f"Better was {bid_name(next(choices(HAND)).advised.tricks)}")
    expect(page.locator("#review-headline")).to_have_text("1 clear mistake.")
    expect(page.locator("#review-board")).to_be_in_viewport(ratio=0.99)

    effort = page.locator("#review-effort")
    button(page, "Intermission").click()
    covered_at = effort.text_content()
    page.wait_for_timeout(1500)  # time for two batches, had the work gone on
    assert effort.text_content() == covered_at
    page.keyboard.press("`")
    expect(effort).not_to_have_text(covered_at)
    axe(page)

    before = stored(page, "match")
    with worker.expect_event("close"):
        mistake.get_by_role("button", name="Try again").click()
    expect_phase(page, "bid")
    practice = stored_game(page)
    assert (practice.kind.id, practice.hand) == ("practice", HAND.rewound(BID_AT))
    assert not practice.can_undo
    open_menu(page, "Back to the review")
    expect(page.locator("#review-headline")).to_have_text("1 clear mistake.")
    assert (stored(page, "match"), stored(page, "asides")) == (before, None)

    mistake.get_by_role("button", name="Try again").click()
    reload(page)
    play_hand(page)
    first, second = our_points(HAND), our_points(stored_game(page).hand)
    assert first != second
    expect(page.locator(".comparison dd")).to_have_text(
        [signed(points) for points in (first, second, second - first)]
    )
    axe(page, ".comparison")
    button(page, "Back to the review").click()
    expect(page.locator("#review-headline")).to_have_text("1 clear mistake.")
    assert (stored(page, "match"), stored(page, "asides")) == (before, None)


def test_a_worker_that_fails_is_reported_and_one_left_while_booting_is_ended(
    open_game, page_errors
):
    page = open_game()
    put_game(page, GAME)
    config = page.evaluate("spadesLoader.workerConfig")
    page.evaluate("text => spadesLoader.workerConfig = text", config.replace(".whl", "x.whl"))
    start_review(page)
    expect(page.locator("#review-headline")).to_contain_text("The simulation stopped")
    page.keyboard.press("ArrowRight")
    expect_step(page, 1)
    page_errors.clear()

    page.evaluate("text => spadesLoader.workerConfig = text", config)
    with page.expect_worker() as started:
        button(page, "Resume").click()
    with started.value.expect_event("close"):
        button(page, "Close").click()
    expect(page.locator("script[worker]")).to_have_count(0)
    expect_phase(page, "summary")
