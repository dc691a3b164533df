from browser.loading import (
    cached,
    evict,
    how_it_booted,
    press_to_reload,
    retry_after,
    wait_for,
)
from browser.playing import cards_shown
from playwright.sync_api import expect

from tooling.driver import play_until, run_python

ALTER_SNAPSHOT = """async ([name, change]) => {
    const cache = await caches.open(name);
    const [key] = await cache.keys();
    const stored = await cache.match(key);
    const headers = new Headers(stored.headers);
    const memory = new Uint8Array(await stored.arrayBuffer());
    if (change === "stale") headers.set("Made-For", "an older version");
    if (change === "damaged") memory[memory.length >> 2] ^= 1;
    if (change === "refused") {
        // Spoils the start of Pyodide's header, in a way that leaves both of our checksums right.
        const words = new Int32Array(memory.buffer);
        [1, -2, 1].forEach((step, at) => (words[5 + words[4] + at] += step));
    }
    await cache.put(key, new Response(memory, { headers }));
}"""


def test_launches_from_one_snapshot_share_no_random_numbers(open_game):
    launches = []
    for _ in range(2):
        page = open_game()
        assert how_it_booted(page) == "snapshot"
        play_until(page, "bid")
        launches.append((run_python(page, "import random; random.random()"), cards_shown(page)))
        assert run_python(page, "import gc; gc.isenabled()")
        # PyScript's own package loads when it is first used.
        assert not run_python(page, "import sys; 'pyscript.display' in sys.modules")
        assert run_python(page, "from pyscript import document; document.title") == "Spades"
        page.goto("about:blank")
    (number, cards), (other_number, other_cards) = launches
    assert number != other_number
    assert cards != other_cards


def test_a_bad_snapshot_or_a_broken_cache_loses_nothing(open_game, own_site, reload, page_errors):
    page = open_game(site=own_site, with_snapshot=True)
    wait_for(page, "data-offline-ready")
    play_until(page, "play")
    cards, everything = cards_shown(page), cached(page, own_site)

    # Online, whatever was evicted comes back without a word.
    for ending in ("index.html", "code.xz", "/loader.js", "courts/SK.svg", "any.whl"):
        evict(page, own_site, ending)
    reload(page)
    assert (how_it_booted(page), cards_shown(page)) == ("snapshot", cards)
    assert cached(page, own_site) == everything

    for change, way in ("stale", "new snapshot"), ("damaged", "new snapshot"), ("refused", "plain"):
        page.evaluate(ALTER_SNAPSHOT, [own_site.key("snapshot"), change])
        reload(page)
        assert (how_it_booted(page), cards_shown(page)) == (way, cards)
    assert cached(page, own_site, "snapshot") == []
    assert not page_errors

    # Offline, each loss is explained.
    own_site.unreachable = True
    evict(page, own_site, "python_stdlib.zip")
    page.reload()
    retry_after(page, "Check your connection")
    evict(page, own_site, "index.html")
    evict(page, own_site, ".wasm", leaving="not WebAssembly")
    page.reload()
    expect(page.get_by_text("Connect to the internet once")).to_be_visible()

    own_site.unreachable = False
    press_to_reload(page, page.get_by_role("link", name="Retry"))
    press_to_reload(page, retry_after(page, "Python could not start"))
    wait_for(page, "data-offline-ready")
    assert cards_shown(page) == cards
    assert all("Failed to load resource" in error for error in page_errors), page_errors
    page_errors.clear()


def test_two_copies_on_one_origin_keep_apart(open_game, own_host, built, reload):
    # One lies inside the other's folder, so the outer service worker sees the inner's requests.
    outer, inner = own_host.publish(built, "/"), own_host.publish(built, "/spades/")
    first = open_game(site=outer, with_snapshot=True)
    wait_for(first, "data-offline-ready")
    play_until(first, "play")
    cards, files = cards_shown(first), cached(first, outer)
    # The copy of the screen is stored a moment after it is drawn.
    first.wait_for_function(
        "(key) => localStorage[key]?.includes('is-legal')", arg=outer.key("still")
    )
    before = first.evaluate("({ ...localStorage })")

    second = open_game(site=inner, with_snapshot=True, beside=first)
    wait_for(second, "data-offline-ready")
    expect(second.locator("main")).to_have_attribute("data-phase", "start")
    play_until(second, "summary")
    after = second.evaluate("({ ...localStorage })")
    assert {key: after[key] for key in after if not key.startswith(inner.key(""))} == before
    assert cached(first, outer) == cached(second, inner) == files

    outer.unreachable = inner.unreachable = True
    for page in first, second:
        reload(page)
        assert how_it_booted(page) == "snapshot"
    assert cards_shown(first) == cards
    expect(second.locator("main")).to_have_attribute("data-phase", "summary")
