"""The review in the page, with its real worker, and Warn me at the table."""

import re

from browser.playing import (
    activate,
    button,
    expect_phase,
    open_menu,
    play_hand,
    stored,
    stored_game,
)
from games import saved
from playwright.sync_api import expect
from reviews import (
    before_a_hopeless_nil,
    before_the_uncovered_nil,
    nil_with_the_ace_of_spades,
    par_of,
)

from spades.app.features.review.job import order_text, simulate
from spades.app.features.review.orders import BATCH, Order
from spades.app.features.review.par import our_points, play_on
from spades.app.play.roster import YOU
from spades.app.words import signed
from spades.bots import narrate
from spades.engine.cards import card_name
from spades.engine.moves import NIL, Bid
from tooling.driver import wait_for

GAME = nil_with_the_ace_of_spades()
HAND = GAME.hand
BID_AT = HAND.movers.index(YOU)
A_BLUNDER = re.compile(r"[1-9] blunder")  # the nil is one, and the play after it may hold more
ASK_THE_WORKER = """async (order) => {
    const thread = document.querySelector("script[worker]").xworker;
    await thread.ready;
    return thread.sync.answer(order);
}"""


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


def test_a_review_from_first_step_to_practice(instant_game, axe):
    page = instant_game(GAME, viewport=(360, 640))
    button(page, "Review").click()
    figures = page.locator("#review-par b")
    expect(figures).to_have_text([signed(our_points(HAND)), signed(par_of(HAND, GAME.roster))])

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
    expect(page.locator("#review-headline")).to_contain_text(A_BLUNDER)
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
    positions = [HAND.rewound(BID_AT).after(Bid(4))]
    list(play_on(positions, GAME.roster))
    detour = positions[-1]
    scores = f"scores {signed(our_points(detour))}, against {signed(our_points(HAND))} as played"
    expect(page.locator("#review-comment")).to_contain_text(scores)
    expect(page.locator("#review-move")).to_contain_text("Trick")  # it plays itself
    button(page, "As played").click()
    expect(page.locator("#review-move")).to_have_text("Bidding You bid nil")
    first_mark = page.locator("#review-curve [data-grade]").first
    expect(first_mark).to_have_attribute("data-grade", "blunder")
    page.get_by_role("slider", name="Move").fill("9")
    expect_step(page, 9)
    earls_bid = HAND.movers.index(1)
    button(page, "Why Earl’s bid?").press("Enter")
    reason = narrate(HAND.rewound(earls_bid).view(1), HAND.moves[earls_bid])
    expect(page.locator("#review-why")).to_contain_text(reason)
    expect_step(page, 9)
    page.keyboard.press("Home")
    page.keyboard.press("Shift+ArrowRight")

    axe(page)

    before = stored(page, "match")
    mistake.get_by_role("button", name="Try again").click()
    expect_phase(page, "bid")
    practice = stored_game(page)
    assert (practice.mode.id, practice.hand) == ("practice", HAND.rewound(BID_AT))
    assert not practice.can_undo
    open_menu(page, "Back to the review")
    expect(page.locator("#review-headline")).to_contain_text(A_BLUNDER)
    assert (stored(page, "match"), stored(page, "asides")) == (before, None)

    mistake.get_by_role("button", name="Try again").click()
    play_hand(page)
    first, second = our_points(HAND), our_points(stored_game(page).hand)
    assert first != second
    expect(page.locator(".comparison dd")).to_have_text(
        [signed(points) for points in (first, second, second - first)]
    )
    axe(page, ".comparison")
    button(page, "Back to the review").click()
    expect(page.locator("#review-headline")).to_contain_text(A_BLUNDER)
    assert (stored(page, "match"), stored(page, "asides")) == (before, None)


def test_the_worker_joins_offline_and_the_page_goes_on_without_it(open_game, own_site, page_errors):
    page = open_game(site=own_site, with_snapshot=True, storage=saved(GAME))
    wait_for(page, "data-offline-ready")
    own_site.unreachable = True
    effort = page.locator("#review-effort")

    worker = start_review(page)
    page.keyboard.press("`")
    covered_at = effort.text_content()
    position = HAND.rewound(BID_AT)
    order = order_text(position, Order(position.view(YOU), GAME.roster, (Bid(4),), 1, BATCH))
    assert page.evaluate(ASK_THE_WORKER, order) == simulate(order)
    assert effort.text_content() == covered_at
    page.keyboard.press("`")
    expect(effort).not_to_have_text(covered_at)
    with worker.expect_event("close"):
        button(page, "Close").click()

    with start_review(page).expect_event("close"):  # while it boots
        button(page, "Close").click()
    expect(page.locator("script[worker]")).to_have_count(0)

    page.evaluate("spadesLoader.workerConfig = spadesLoader.workerConfig.replace('.whl', 'x.whl')")
    with page.expect_console_message(lambda line: "without its worker" in line.text):
        start_review(page)
        page.keyboard.press("`")
        page.wait_for_event("console", lambda line: line.type == "error")
        page.keyboard.press("`")
    expect(effort).not_to_have_text(effort.text_content())
    page_errors.clear()


def test_a_warning_by_touch_and_by_keyboard(animated_game, axe):
    game = before_the_uncovered_nil()
    page = animated_game(game, warn_me=True, speed="brisk", viewport=(360, 640))
    coach = page.get_by_role("region", name="Coach")
    activate(page, '#hand [data-card="2C"]')
    expect(coach).to_contain_text(re.compile(r"about \d+ points.*my nil holds in"))
    axe(page, "#coach")
    button(page, "Take it back").tap()
    expect(coach).to_be_hidden()
    expect_phase(page, "play")
    assert stored_game(page) == game.helped()

    page = animated_game(game := before_a_hopeless_nil(), warn_me=True, speed="brisk")
    button(page, "Menu").press("0")
    expect(button(page, "Take it back")).to_be_focused()
    assert stored_game(page) == game.after(Bid(NIL))
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(coach).to_be_hidden()
    expect(page.locator("#hand .is-legal").first).to_be_focused()
    assert not stored_game(page).is_helped
