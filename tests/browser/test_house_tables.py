"""The house rules at the table. Their wording is tested without a browser, in tests/ui."""

from browser.layout import FIND_FAULTS
from browser.playing import (
    activate,
    button,
    cards_shown,
    expect_phase,
    put_game,
    stored_game,
    take_turn,
    wait_until_still,
)
from games import DOTTIE, at_phase, find_game, new_game
from playwright.sync_api import expect

from spades.app.play.roster import YOU
from spades.app.play.settings import Settings
from spades.app.play.table_talk import partners_remark
from spades.engine.cards import card_code, parse_card
from spades.engine.pack import Pack
from spades.engine.ready_made import READY_MADE
from spades.ui.core.cards import card_label
from tooling.driver import settled

KITCHEN = READY_MADE["kitchen-table"].rules.options()
SIZES = [(320, 568), (360, 640), (568, 320), (844, 390), (1280, 800)]


def labels(page, selector):
    return page.evaluate("s => [...document.querySelectorAll(s)].map(n => n.ariaLabel)", selector)


def as_held(cards, pack):
    return [card_label(card, pack) for card in Settings().arrange(cards, pack)]


def test_a_hand_of_each_pack_is_played_with_its_own_faces_and_order(instant_game, sample):
    page = instant_game()
    for pack in sample(Pack, 2):
        games = (new_game(seed, pack=pack.value) for seed in range(99))
        high = set(pack.above_the_ace)
        put_game(page, next(g for g in games if 2 * len(high & set(g.cards)) >= len(high)))
        while settled(page) != "summary":
            game = stored_game(page)
            assert labels(page, "#hand button") == as_held(game.cards, pack)
            trick = [card_label(card, pack) for _, card in game.hand.table.trick]
            assert labels(page, "#trick-cards .card") == trick
            take_turn(page)
        activate(page, "[data-action=all-hands]")
        dealt = [name for hand in stored_game(page).hand.deal.hands for name in as_held(hand, pack)]
        assert labels(page, "#sheet .card") == dealt
        activate(page, "[data-action=sheet-close]")


def test_the_kitchen_tables_choices_by_touch_and_by_key(animated_game, reload, axe, sample):
    page = animated_game()

    def show(game):
        put_game(page, game, speed="brisk")
        for width, height in sample(SIZES, 2):
            page.set_viewport_size({"width": width, "height": height})
            wait_until_still(page)
            assert not page.evaluate(FIND_FAULTS), (game.phase, width, height)

    deuce = parse_card("2D")
    show(
        find_game(
            lambda g: g.phase == "play" and deuce in set(g.cards) - {*g.hand.view(YOU).legal_cards},
            **KITCHEN,
        )
    )
    expect(page.locator("#plaque")).to_contain_text("Kitchen table")
    activate(page, '[data-card="2D"]')
    expect(page.locator(".note")).to_contain_text("The 2 of diamonds is a spade at this table.")

    game = find_game(
        lambda g: g.phase == "bid" and g.hand.table.sets == (0,) and g.hand.table.bids[DOTTIE] == 2,
        **KITCHEN,
    )
    show(game)
    expect(page.locator(".remark q")).to_have_text(partners_remark(game))
    assert labels(page, ".us .risk") == labels(page, ".risk") == ["One set from losing"]
    expect(page.locator("#prompt button")).to_have_text([str(total) for total in range(4, 14)])
    expect(page.locator('[data-bid="8"]')).to_have_text("10")
    axe(page, "#cloth")
    activate(page, "#tool-hint")
    expect(page.locator(".note--hint")).to_contain_text(partners_remark(game))
    button(page, "10").tap()
    settled(page)
    assert stored_game(page).hand.table.contract(0) == 10

    offered = at_phase("six", **KITCHEN)
    show(offered)
    assert not cards_shown(page)
    page.keyboard.press("ArrowRight")
    expect(button(page, "Bid blind six")).to_be_focused()
    page.keyboard.press("Enter")
    expect_phase(page, "play")
    take_turn(page)
    settled(page)
    page.keyboard.press("u")
    expect(button(page, "Undo")).to_be_disabled()
    reload(page)
    expect(page.locator(".side.us")).to_contain_text("Blind six")
    put_game(page, stored_game(page).replayed(), speed="brisk")
    assert (settled(page), stored_game(page).hand.table.six) == ("play", 0)

    put_game(page, offered, speed="brisk")
    button(page, "Look at my cards").tap()
    assert (settled(page), len(cards_shown(page))) == ("bid", 13)

    game = at_phase("pass", nil_pass=1, variation="suicide", pack="deuces")
    show(game)
    first, last = map(card_code, game.cards[:: len(game.cards) - 1])
    expect(button(page, "Pass this card")).to_be_disabled()
    for code in first, last:
        page.tap(f'[data-card="{code}"]')
    button(page, "Pass this card").tap()
    settled(page)
    assert (YOU, game.cards[-1:]) in stored_game(page).hand.passes


def test_dottie_is_talked_down_by_keys_and_by_a_tap_and_undo_restores_her_count(instant_game):
    game = find_game(lambda g: g.phase == "bid" and g.hand.table.bids[DOTTIE] == 6, **KITCHEN)
    page = instant_game(game)
    page.keyboard.press("3")
    expect(page.locator(".note")).to_have_text("Name your side’s total, from 4 to 13.")
    for keys, contract in (("4", 4), ("", 5), ("6", 6), ("12", 12)):
        if keys:
            page.keyboard.type(keys)
        else:
            activate(page, f'[data-contract="{contract}"]')
        assert settled(page) == "play"
        expect(page.locator(".side.us dd").first).to_have_text(str(contract))
        activate(page, "#tool-undo")
        assert stored_game(page).hand.table == game.hand.table
        expect(page.locator("#banner-2")).to_have_text("6 bid")
