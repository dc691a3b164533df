"""Playing the page as a person would, and reading back what it shows and has saved."""

from games import saved
from playwright.sync_api import expect

from spades.app.game import game_record, read_game
from spades.app.store import unwrap, wrap
from spades.bots import choose
from spades.engine.cards import SUIT_LETTERS, card_code
from spades.engine.moves import BLIND, Bid, BlindSix, Look, NameSuit, Pass, Play
from tooling.driver import drawn, settled

PREFIX = "spades:/spades/:"
# axe takes the part of a sheet that is below the window for hidden.
TALL = (390, 1400)
# Every page gets this. It is laid out as ever, but not painted.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important; }");
    document.adoptedStyleSheets = [sheet];
}"""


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
    return text and unwrap(text)


def stored_game(page):
    """The game on the table, as the page has saved it."""
    record = (stored(page, "asides") or [stored(page, "match")])[-1]
    return record and read_game(record)


def put_game(page, game=None, **settings):
    """Put a match or a single hand on the table, as another tab would. Far cheaper than a load."""
    is_aside = game and not game.kind.is_match
    items = saved(None if is_aside else game, **settings)
    if is_aside:
        items["asides"] = wrap([game_record(game)])
    page.evaluate(
        """([prefix, items]) => {
            for (const name of ["match", "asides"]) localStorage.removeItem(prefix + name);
            for (const [name, text] of Object.entries(items)) localStorage[prefix + name] = text;
            dispatchEvent(new StorageEvent("storage"));
        }""",
        [PREFIX, items],
    )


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
