"""Live play's libraries in the page: real Pyodide, the real curve and a real relay on loopback."""

import json
from random import Random

from live_tables import finish, real_crypto

from spades.app.features.live.dealing import packs
from tooling import driver
from tooling.loopback_relay import loopback_relay
from tooling.site import assemble

# A person who admits whoever knocks, and makes the first legal move.
PLAYER = """
import asyncio, json, js
from spades.app.features.live.dealing import packs
from spades.app.features.live.link import read_link
from spades.app.features.live.table.commands import LiveTable
from spades.engine.rules import Rules
from spades.ui.browser.live import live_services

async def load():
    global services
    save = lambda value: js.sessionStorage.setItem("table", json.dumps(value))
    services = await live_services(save, lambda error: js.console.error(repr(error)))
    js.document.documentElement.setAttribute("data-live", "loaded")

def sit(new_table, last_card=52):
    global table
    table = new_table

    def act():
        seen = table.snapshot
        js.document.documentElement.setAttribute("data-live", seen.phase)
        if seen.knocks:
            table.admit(seen.knocks[0].person.key)
            table.start()
        elif seen.may_move and len(seen.hand.table.plays) > last_card:
            js.document.documentElement.setAttribute("data-live", "paused")
        elif seen.may_move:
            table.move(seen.hand.view(seen.seat).legal_moves()[0])

    table.on_change(act)
    return table.snapshot.link.fragment

asyncio.ensure_future(load()) and None
"""
SHUFFLE = """
work = packs.lock_and_shuffle(services.crypto, "secret", {pack!r})
try:
    while True:
        next(work)
except StopIteration as done:
    shuffled = done.value
crypto = services.crypto
json.dumps([
    shuffled,
    crypto.public_key({key!r}),
    crypto.sign({key!r}, {key!r}),
    crypto.is_signed({public!r}, {key!r}, {signature!r}),
    crypto.is_signed({public!r}, {public!r}, {signature!r}),
    crypto.is_signed({public!r}, {key!r}, ""),
    [crypto.is_point("02" + f"{{x:064x}}") for x in range(9)],
])
"""
SHEET = "json.dumps([(row.verdict, row.hand.moves_text) for row in table.snapshot.score_sheet])"


def load(page):
    driver.run_python(page, PLAYER)
    driver.wait_for(page, 'data-live="loaded"')


def assert_agrees_with_coincurve(page):
    crypto = real_crypto(Random(0))
    key, pack = crypto.random(), finish(packs.open_pack(crypto))
    public, signature = crypto.public_key(key), crypto.sign(key, key)
    source = SHUFFLE.format(pack=pack, key=key, public=public, signature=signature)
    shuffled, pages_public, pages_signature, *rest = json.loads(driver.run_python(page, source))
    assert shuffled == finish(packs.lock_and_shuffle(crypto, "secret", pack))
    assert pages_public == public
    assert crypto.is_signed(public, key, pages_signature)
    assert rest == [True, False, False, [crypto.is_point(f"02{x:064x}") for x in range(9)]]


def test_two_profiles_play_a_checked_hand_through_a_reload(open_sitting, own_host):
    with loopback_relay() as relay:
        site = own_host.publish(assemble(relays=(relay,))[1])
        pages = host, guest = [
            open_sitting(site=site, fresh=True, real_date=True) for _ in range(2)
        ]
        sockets = []
        for page in pages:
            page.on("websocket", lambda socket: sockets.append(socket.url))
            driver.wait_for(page, "data-offline-ready")
            assert "live.js" not in page.evaluate("JSON.stringify(performance.getEntries())")
        site.unreachable = True
        for page in pages:
            load(page)
        assert_agrees_with_coincurve(host)
        assert not sockets

        rules = "Rules(hands=1, variation='suicide', nil_pass=2)"
        link = driver.run_python(
            host, f"sit(LiveTable.open(services, 'A', 'owl', {rules}, 'easy'))"
        )
        driver.run_python(
            guest, f"sit(LiveTable.join(services, read_link('{link}'), 'B', 'fox'), 20)"
        )
        driver.wait_for(guest, 'data-live="paused"')
        driver.reload(guest)
        load(guest)
        saved = "json.loads(js.sessionStorage.getItem('table'))"
        driver.run_python(guest, f"sit(LiveTable.resume(services, {saved}))")
        for page in pages:
            page.wait_for_function(
                "() => /over|summary/.test(document.documentElement.dataset.live)"
            )
        sheets = [json.loads(driver.run_python(page, SHEET)) for page in pages]
        assert sheets[0] == sheets[1]
        assert [verdict for verdict, _ in sheets[0]] == ["checked"]
        assert set(sockets) == {relay + "/"}
        for page in pages:
            driver.run_python(page, "table.close()")
