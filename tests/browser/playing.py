"""Playing the page as a person would, and reading back what it shows and has saved."""

import json

from browser.insides import GAME_NAMES, PREFIX, expose_read_storage, game_in, storage_for
from playwright.sync_api import expect

from spades.bots import choose
from spades.engine.cards import SUIT_LETTERS, card_code
from spades.engine.moves import BLIND, Bid, BlindSix, Look, NameSuit, Pass, Play, TalkDown
from tooling.driver import drawn, settled

# axe takes the part of a sheet that is below the window for hidden.
TALL = (390, 1400)


def hurried(times):
    """A script that speeds up the page's timers. Animations keep their pace."""
    return f"{{ const wait = setTimeout; setTimeout = (call, ms) => wait(call, ms / {times}); }}"


def button(page, name):
    """The button of that name, in the open sheet if there is one."""
    is_open = page.evaluate("Boolean(document.querySelector('#sheet[open]'))")
    # Searching by role is slow over the cover's 1,800 cells.
    scope = page.locator("#sheet" if is_open else "body > :not(#intermission)")
    return scope.get_by_role("button", name=name, exact=True)


def open_menu(page, entry):
    button(page, "Menu").click()
    expect(button(page, "More")).to_be_visible()
    if not button(page, entry).count():
        button(page, "More").click()
    button(page, entry).click()


def pick_from(page, dropdown, option):
    page.get_by_role("combobox", name=dropdown, exact=True).click()
    page.get_by_role("option", name=option, exact=True).click()


def expect_phase(page, phase):
    expect(page.locator("main")).to_have_attribute("data-phase", phase)


def wait_until_still(page):
    """Until nothing is left to draw or to move."""
    drawn(page)
    page.wait_for_function("() => !document.getAnimations().length")


def stored(page, name):
    text = page.evaluate("key => localStorage.getItem(key)", PREFIX + name)
    return text and json.loads(text)["data"]


def stored_game(page):
    """The game on the table, as the page has saved it."""
    keys = [PREFIX + name for name in GAME_NAMES]
    return game_in(page.evaluate("keys => keys.map((key) => localStorage.getItem(key))", keys))


def put_stored(page, texts):
    """Store texts by name (None removes one), and have the running game read its storage again."""
    expose_read_storage(page)
    page.evaluate(
        """([prefix, texts]) => {
            for (const [name, text] of Object.entries(texts))
                if (text === null) localStorage.removeItem(prefix + name);
                else localStorage.setItem(prefix + name, text);
            readStorage();
        }""",
        [PREFIX, texts],
    )


def put_game(page, game=None, **settings):
    """Put a match or a single hand on the table. Far cheaper than a launch."""
    put_stored(page, dict.fromkeys(GAME_NAMES) | storage_for(game, **settings))


def cards_shown(page):
    return page.evaluate(
        "[...document.querySelectorAll('#hand button[data-card]')].map(b => b.dataset.card)"
    )


def controls_for(move):
    """Selectors for what a player presses to make a move."""
    match move:
        case Play(card):
            return [f'#hand [data-card="{card_code(card)}"]']
        case Bid(tricks):
            return ["[data-action=blind]" if tricks == BLIND else f'[data-bid="{tricks}"]']
        case TalkDown(contract):
            return [f'[data-contract="{contract}"]']
        case BlindSix():
            return ["[data-action=six]"]
        case Look():
            return ["[data-action=look]"]
        case NameSuit(suit):
            return [f'[data-suit="{SUIT_LETTERS[suit]}"]']
        case Pass(cards):
            return [*(controls_for(Play(card))[0] for card in cards), "[data-action=pass]"]


def activate(page, selector):
    """Click with no pointer, which is never taken for half of a double tap."""
    page.evaluate("selector => document.querySelector(selector).click()", selector)


def take_turn(page, press=activate):
    """Make Standard's move for the player."""
    for selector in controls_for(choose("standard", stored_game(page).hand.view(0))):
        press(page, selector)


def play_hand(page, press=activate):
    while settled(page) != "summary":
        take_turn(page, press)
