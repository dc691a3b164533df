"""The review in the page, with its real worker."""

import re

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

from spades.app.review.par import our_points, par, play_on
from spades.engine.cards import card_name
from spades.engine.moves import Bid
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
    expect(mistake).to_contain_text(re.compile(r"Blunder about \d+ points.*Better was \d"))
    expect(page.locator("#review-headline")).to_contain_text("1 blunder")
    expect(page.locator("#review-board")).to_be_in_viewport(ratio=0.99)

    margin = mistake.locator(".review-margin")
    expect(margin).to_be_hidden()
    mistake.get_by_role("button", name="Margins").click()
    expect(margin).to_have_text(re.compile(r"±\d+, over [\d,]+ deals"), use_inner_text=True)

    bids = page.locator("#review-options button")
    expect(bids).to_have_count(14)
    expect(bids.first).to_have_text(re.compile(r"nil −\d+"))
    expect(bids.filter(has_text="best")).to_have_count(1)
    bids.nth(4).press("Enter")
    *_, detour = play_on(HAND.rewound(BID_AT).after(Bid(4)), GAME.levels)
    scores = f"scores {signed(our_points(detour))}, against {signed(our_points(HAND))} as played"
    expect(page.locator("#review-comment")).to_contain_text(scores)
    expect(page.locator("#review-move")).to_contain_text("Trick")  # it plays itself
    button(page, "As played").click()
    expect(page.locator("#review-move")).to_have_text("Bidding You bid nil")
    expect(page.locator("#review-curve [data-grade=blunder]")).to_have_count(1)
    page.get_by_role("slider", name="Move").fill("9")
    expect_step(page, 9)
    page.keyboard.press("Home")
    page.keyboard.press("Shift+ArrowRight")

    effort = page.locator("#review-effort")
    button(page, "Intermission").click()
    covered_at = effort.text_content()
    page.wait_for_timeout(1000)  # time for more news, had the work gone on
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
    expect(page.locator("#review-headline")).to_contain_text("1 blunder")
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
    expect(page.locator("#review-headline")).to_contain_text("1 blunder")
    assert (stored(page, "match"), stored(page, "asides")) == (before, None)


def test_the_page_prices_alone_if_its_worker_fails_and_ends_one_left_while_booting(
    open_game, page_errors
):
    page = open_game()
    put_game(page, GAME)
    config = page.evaluate("spadesLoader.workerConfig")
    page.evaluate("text => spadesLoader.workerConfig = text", config.replace(".whl", "x.whl"))
    with page.expect_console_message(lambda line: "without its worker" in line.text):
        start_review(page)
    expect(page.locator("#review-headline")).to_contain_text("1 blunder")
    page.keyboard.press("ArrowRight")
    expect_step(page, 1)
    button(page, "Close").click()
    page_errors.clear()

    page.evaluate("text => spadesLoader.workerConfig = text", config)
    with start_review(page).expect_event("close"):
        button(page, "Close").click()
    expect(page.locator("script[worker]")).to_have_count(0)
    expect_phase(page, "summary")
