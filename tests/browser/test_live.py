"""Live play in two profiles: real Pyodide, the real curve and a real relay on loopback."""

import json
from random import Random

from browser.insides import PREFIX
from browser.playing import activate, button, cards_shown, expect_phase
from live_tables import finish, real_crypto
from playwright.sync_api import expect

from spades.app.features.live.dealing import packs
from spades.app.play.lineup import LINEUP, Levels, Lineup
from spades.app.storage.store import wrap
from spades.engine.rules import Rules
from tooling import driver
from tooling.loopback_relay import loopback_relay
from tooling.site import assemble

HOSTILE = "<b>Ben</b>"
SPY = """
window.awake = 0;
navigator.wakeLock.request = async () => (awake++, { release: async () => awake-- });
navigator.clipboard.writeText = async (text) => { window.copied = text; };
window.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
};"""
# Makes the first legal move at each turn, while more than so many cards are left.
PLAY = """(left) => {
    clearInterval(window.player);
    window.player = setInterval(() => {
        const find = (phase, control) => document.querySelector(`[data-phase=${phase}] ${control}`);
        const card = find("play", "#hand [data-card]:not([aria-disabled=true])");
        if (document.querySelectorAll("#hand [data-card]").length > left)
            (card ?? find("bid", "[data-bid='3']"))?.click();
    }, 30);
}"""
SHOW_NOTE = """() => {
    document.getElementById("stage").dataset.prompt = "note";
    document.getElementById("prompt").innerHTML = "<p class=note>An opening note</p>";
}"""
NOTE_INVITATION = """onEveryInsertion(() => {
    window.invitation ??= document.querySelector(".playbill--opening .invitation h2")?.textContent;
});"""
CURVE = """
import asyncio, json, js
from spades.app.features.live.dealing import packs
from spades.ui.browser.live import LiveLibrary

async def work():
    library = LiveLibrary()
    await library.load()
    crypto = library.services(print).crypto
    def shuffle():
        results.append((yield from packs.lock_and_shuffle(crypto, "secret", {pack!r})))
    results = []
    list(shuffle())
    js.window.curve = json.dumps([
        *results,
        crypto.public_key({key!r}),
        crypto.sign({key!r}, {key!r}),
        crypto.is_signed({public!r}, {key!r}, {signature!r}),
        crypto.is_signed({public!r}, {public!r}, {signature!r}),
        crypto.is_signed({public!r}, {key!r}, ""),
        [crypto.is_point("02" + f"{{x:064x}}") for x in range(9)],
    ])

working = asyncio.ensure_future(work())
"""


def test_the_pages_curve_agrees_with_coincurve(open_game):
    crypto, page = real_crypto(Random(0)), open_game()
    key, pack = crypto.random(), finish(packs.open_pack(crypto))
    public, signature = crypto.public_key(key), crypto.sign(key, key)
    driver.run_python(page, CURVE.format(pack=pack, key=key, public=public, signature=signature))
    results = json.loads(page.wait_for_function("() => window.curve").json_value())
    shuffled, pages_public, pages_signature, *rest = results
    assert shuffled == finish(packs.lock_and_shuffle(crypto, "secret", pack))
    assert pages_public == public
    assert crypto.is_signed(public, key, pages_signature)
    assert rest == [True, False, False, [crypto.is_point(f"02{x:064x}") for x in range(9)]]


def test_two_people_play_a_checked_hand_from_a_link(open_game, own_host):
    with loopback_relay() as relay:
        site = own_host.publish(assemble(relays=(relay,))[1])
        options = {"site": site, "real_date": True, "script": SPY}
        lineup = wrap(LINEUP.write(Lineup(Rules(hands=2), Levels("easy", "easy"))))
        ann = open_game(storage={"lineup": lineup}, fresh=True, with_snapshot=True, **options)
        sockets = []
        ann.on("websocket", lambda socket: sockets.append(socket.url))
        button(ann, "Play with people").click()
        button(ann, "Open a table").click()
        assert "live.js" not in ann.evaluate("JSON.stringify(performance.getEntries())")
        assert not sockets
        ann.get_by_label("Your name").fill("Ann")
        ann.keyboard.press("Enter")
        button(ann, "Copy link").click()
        expect(ann.locator("#invite-status")).to_have_text("Link copied.")
        fragment = ann.evaluate("copied").removeprefix(site.url)

        ben = open_game(query=f"speed=off{fragment}", fresh=True, with_snapshot=True, **options)
        ben.get_by_label("Your name").fill(HOSTILE)
        button(ben, "Join").click()
        expect(ann.get_by_role("list", name="Seats")).to_contain_text(f"{HOSTILE} Partner")
        expect_phase(ben, "lobby")
        button(ann, "Start").click()

        ann.evaluate(PLAY, 0)
        ben.evaluate(PLAY, 10)
        ben.wait_for_function("() => document.querySelectorAll('#hand [data-card]').length == 10")
        expect_phase(ben, "play")
        expect(ann.locator("#live-line")).to_have_text(f"Waiting for {HOSTILE}")
        assert ben.evaluate("awake") == 1
        ann.evaluate(SHOW_NOTE)
        expect(ann.locator("#live-line")).to_be_hidden()
        ben.evaluate("hide(true)")
        assert ben.title().startswith("Your turn")
        expect(ann.locator("#live-line")).to_contain_text("who is away")
        expect(ann.locator("#live-line")).to_be_visible()
        expect(ann.locator("#prompt > .note")).to_have_text("An opening note")
        expect(ann.locator("#prompt > .note")).to_be_hidden()
        ben.evaluate("hide(false)")
        assert not ben.title().startswith("Your turn")
        activate(ann, "[data-action=live-remarks]")
        button(ann, "Nice one").click()
        expect(ben.locator("#announcer")).to_contain_text("Ann says, “Nice one”")

        cards = cards_shown(ben)
        assert "data-card" not in ben.evaluate("key => localStorage[key] ?? ''", PREFIX + "still")
        ben.add_init_script(NOTE_INVITATION)
        driver.reload(ben)
        assert ben.evaluate("invitation") == "Back to the table"
        expect_phase(ben, "play")
        assert cards_shown(ben) == cards

        other_tab = open_game(beside=ben, **options)
        button(other_tab, "Return").click()
        expect(ben.locator("#notices")).to_contain_text("open in another window")
        other_tab.evaluate(PLAY, 0)
        for page in (ann, other_tab):
            expect(page.locator(".live-check")).to_contain_text("The deal was checked")
            expect(button(page, "Review")).to_be_enabled()
        assert ann.evaluate("awake") == 0

        button(other_tab, "Leave").click()
        button(other_tab, "Leave for good").click()
        expect_phase(other_tab, "start")
        expect(ann.locator("#notices")).to_contain_text(f"{HOSTILE} has gone, and Dottie takes")
        assert set(sockets) == {relay + "/"}
        ann.close()  # before its relay does
