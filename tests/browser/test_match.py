"""Whole hands and matches, by touch and by keyboard."""

import re

from browser.covering import CALM_MS, Keys
from browser.playing import (
    activate,
    button,
    cards_shown,
    expect_phase,
    hurried,
    play_hand,
    put_game,
    settled,
    stored_game,
    take_turn,
)
from games import EVERY_GAME, at_phase, find_game, new_game, play_on
from playwright.sync_api import expect

from spades.app.words import number, signed
from spades.bots import choose
from spades.engine.cards import card_code
from spades.engine.rules import Rules
from spades.engine.shuffle import shuffled_hands
from spades.engine.tram import is_tram

BIDS = "[...document.querySelectorAll('[data-bid]')].map((token) => +token.dataset.bid)"


def pick(page, group, option):
    choices = page.get_by_role("radiogroup", name=group)
    choices.get_by_role("radio", name=option, exact=True).check()


def test_a_whole_match_is_scored_and_played_just_as_on_cpython(instant_game):
    game = new_game(3, ("expert", "standard"), target=300)
    page = instant_game(game, tram=False)
    while settled(page) != "over":
        play_hand(page)
        hand = stored_game(page).hand
        for ledger, side in zip(page.locator(".ledger").all(), hand.score().sides, strict=True):
            points = [signed(line.points) for line in side.lines] + [signed(side.points)]
            expect(ledger.locator("dd")).to_have_text(points)
        expect(page.locator(".total__score b")).to_have_text(list(map(number, hand.score().scores)))
        activate(page, "[data-action=next-hand]")

    game = stored_game(page)
    match = game.match
    for hand in match.hands:
        for position, move in hand.history():
            level = game.roster.players[position.turn].level if position.turn else "standard"
            assert move == choose(level, position.view(position.turn))
    winners = "You and Dottie" if match.winner == 0 else "Earl and Frank"
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{winners} win!")
    expect(page.locator(".score-sheet tbody tr")).to_have_count(len(match.hands))
    expect(page.locator(".score-sheet tbody tr").last).to_be_in_viewport(ratio=0.9)
    button(page, "New match").click()
    expect_phase(page, "start")


def test_the_first_screen_explains_remembers_and_deals_what_was_chosen(instant_game, reload):
    page = instant_game()
    button(page, "House rules").click()
    button(page, "More games").click()
    pick(page, "Game", "Crawl")
    expect(page.locator("#sheet")).to_contain_text("Nobody chooses nil in Crawl")
    button(page, "Safe Harbor").click()
    pick(page, "Game", "Whiz")
    target = page.get_by_role("combobox", name="Match to")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        target.press(key)
    expect(target).to_have_text("550")
    expect(target).to_be_focused()
    for key in ("Space", "3", "Space", "Space", "End", "Escape"):
        page.keyboard.press(key)
    expect(target).to_have_text("300")
    expect(page.get_by_role("listbox")).to_have_count(0)
    button(page, "Done").click()
    pick(page, "Bag penalty", "Off")
    pick(page, "Opponents", "Easy")

    reload(page)
    button(page, "Deal").click()
    assert settled(page) == "blind"
    dealt = stored_game(page)
    assert dealt.match.rules == Rules(300, False, True, "safe-harbor", "whiz")
    assert dealt.roster.levels == ("easy", "expert")
    expect(page.locator("#plaque")).to_contain_text("Whiz · Safe Harbor")

    button(page, "Look at my cards").click()
    own_cards = shuffled_hands(dealt.match.seed, 1)[0]
    assert sorted(cards_shown(page)) == sorted(map(card_code, own_cards))


def test_each_game_is_bid_drawn_again_from_its_save_and_scored(instant_game, reload, sample):
    """tests/app/test_presenter.py plays the whole of these hands."""
    page = instant_game()
    table = page.locator("#sides, #plaque, .seat, #trick-cards, #pile")

    def seen():
        return stored_game(page), cards_shown(page), table.all_text_contents()

    for options in (games := sample(EVERY_GAME, 3)):
        game = new_game(**options)
        while game.phase == "wait":
            game = play_on(game)
        put_game(page, game)
        title = "Safe Harbor" if "house" in options else game.match.rules.title
        expect(page.locator("#plaque")).to_contain_text(title)
        while (phase := settled(page)) != "play" or len(cards_shown(page)) > 12:
            if phase == "bid":
                bids = page.evaluate(BIDS)
                assert tuple(bids) == stored_game(page).hand.view(0).legal_bids
            take_turn(page)

        game, *_ = before = seen()
        if options == games[-1]:
            reload(page)
        else:
            put_game(page, None)
            put_game(page, game)
        assert seen() == before

        while game.phase != "play" or len(game.cards) > 1:
            game = play_on(game)
        put_game(page, game)
        play_hand(page)
        scores = stored_game(page).hand.score().scores
        expect(page.locator(".total__score b")).to_have_text([number(score) for score in scores])


def test_a_hand_by_touch_on_a_small_phone(animated_game):
    def tap(page, selector):
        page.wait_for_timeout(CALM_MS)
        page.tap(selector)

    page = animated_game(new_game(), viewport=(360, 640), speed="brisk", script=hurried(10))
    play_hand(page, press=tap)
    button(page, "Show all hands").tap()
    names = page.locator(".dealt .card").evaluate_all("all => all.map(card => card.ariaLabel)")
    assert len(set(names)) == 52
    button(page, "Close").tap()
    button(page, "Next hand").tap()
    assert (settled(page), len(stored_game(page).match.hands)) == ("bid", 2)


def test_a_hand_by_keyboard_alone(animated_game):
    page = animated_game(viewport=(1280, 800), speed="brisk", script=hurried(10))
    keys = Keys(page)
    while not button(page, "Deal").evaluate("deal => deal === document.activeElement"):
        page.keyboard.press("Tab")
    keys.press("Enter")
    assert settled(page) == "bid"
    page.keyboard.press("3")
    while settled(page) == "play":
        focused = page.locator("#hand button:focus-visible:not([aria-disabled])")
        card = focused.get_attribute("data-card")
        if len(cards_shown(page)) > 1:
            page.keyboard.press("ArrowRight")
            assert page.evaluate("document.activeElement.dataset.card") not in (card, None)
            page.keyboard.press("ArrowLeft")
        keys.press("Enter")
        settled(page)
        assert card not in cards_shown(page)
    keys.press("Enter")
    assert (settled(page), stored_game(page).match.hands[0].table.bids[0]) == ("bid", 3)


def test_each_game_shows_what_is_special_to_it(instant_game):
    page = instant_game(at_phase("suit", variation="naughty-whiz"))
    page.click('[data-suit="H"]')
    expect(page.locator("#prompt")).to_contain_text(re.compile(r"You hold \w+ hearts?, so you bid"))
    take_turn(page)
    assert settled(page) == "play"
    expect(page.locator("#plaque")).to_contain_text("Hearts")

    put_game(
        page,
        find_game(lambda g: sum(g.match.games_won) and g.phase == "blind", variation="double-nil"),
    )
    expect(page.locator("#plaque")).to_contain_text(re.compile("Games won (1–0|0–1)"))
    expect(page.locator("#prompt button")).to_have_text(["Bid blind nil"])

    for variation in ("crawl", "vanity"):
        leading = find_game(
            lambda game: game.phase == "play" and not game.hand.table.plays, variation=variation
        )
        put_game(page, leading)
        activate(
            page,
            '#hand [aria-disabled]:not([data-card$="S"])'
            if variation == "crawl"
            else '#hand [data-card$="S"]',
        )
        expect(page.locator("#prompt")).to_contain_text(f"In {variation.capitalize()},")

    put_game(page, at_phase("play", cutthroat=True))
    expect(page.locator(".side__name")).to_have_text(["You", "Earl", "Dottie", "Frank"])


def test_tram_is_shown_and_plays_the_hand_out(animated_game):
    game = find_game(lambda game: is_tram(game.hand) and game.phase == "play")
    page = animated_game(game, tram=False, speed="brisk")
    button(page, "Menu").click()
    button(page, "Table settings").click()
    page.get_by_role("switch").first.check()
    expect(page.get_by_role("switch").first).to_have_accessible_name("TRAM")
    expect(page.locator("#tram")).to_be_visible()
    button(page, "Close").click()
    assert settled(page) == "summary"
    expect(
        page.get_by_text(f"You claim the last {game.hand.table.tricks_left} tricks")
    ).to_be_visible()
    button(page, "Undo").click()
    assert stored_game(page).hand == game.undone().hand
