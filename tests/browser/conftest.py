"""The browser harness: the built site under a sub-path, in real Chromium with real Pyodide.

A launch costs as much as playing a hand, and a first visit three times that. So most tests borrow
a page that is already running (`instant_game`, `animated_game`). The rest launch their own with
`open_game`, in a profile that already holds the game and its snapshot.
"""

import json
from contextlib import ExitStack

import pytest
from browser.playing import put_game
from browser.profiles import Profiles
from browser.sharing import SharedPage, leave
from playwright.sync_api import expect, sync_playwright

from tooling import NODE_MODULES, browsers, driver
from tooling.host import Host

# No test looks at pixels. With no memory for tiles, Chromium does everything but rasterize.
NO_RASTER = "--force-gpu-mem-available-mb=0"
# A test's page is gone before optimized WebAssembly could repay the time spent compiling it.
NO_OPTIMIZING = "--js-flags=--liftoff-only"
# Every page of a profile then runs in one process, where compiled code outlives the page.
ONE_PROCESS = "--process-per-site"
PHONE = (390, 844)
SHARED = ("animated_game", "instant_game")
expect.set_options(timeout=driver.PATIENCE_MS / 3)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Run the tests that share a page one after another, and warm one touch profile only."""
    for item in items:
        if "animated_game" in item.fixturenames and not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group("touch"))
    items.sort(key=lambda item: [name not in item.fixturenames for name in SHARED])


@pytest.fixture(scope="session")
def site(built):
    """The copy of the game that tests share. Leave it as it is, and use `own_site` for faults."""
    with Host() as host:
        yield host.publish(built)


@pytest.fixture
def own_host():
    with Host() as host:
        yield host


@pytest.fixture
def own_site(own_host, built):
    """A copy on an origin of its own, which the test may break, redeploy or take offline."""
    return own_host.publish(built)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**browsers.chromium(NO_RASTER, NO_OPTIMIZING, ONE_PROCESS))


@pytest.fixture(scope="session")
def profiles(browser, site, tmp_path_factory):
    return Profiles(browser, site, tmp_path_factory.mktemp("profiles"))


@pytest.fixture
def page_errors():
    """What the pages have raised or logged as errors. A test that expects some clears the list."""
    return []


@pytest.fixture
def watch(page_errors):
    """Fail the test if a page raises or logs an error, or asks another origin for anything."""
    strays, listeners = [], []

    def watch(page, origin):
        ours = (f"{origin}/", f"blob:{origin}/", "data:")
        for event, listener in {
            "pageerror": lambda error: page_errors.append(error.stack or error.message),
            "console": lambda line: line.type == "error" and page_errors.append(line.text),
            "request": lambda sent: sent.url.startswith(ours) or strays.append(sent.url),
        }.items():
            page.on(event, listener)
            listeners.append((page, event, listener))

    yield watch

    for page, event, listener in listeners:
        page.remove_listener(event, listener)
    assert not strays, f"Requests left our origin: {strays}"
    assert not page_errors, "\n".join(page_errors)


@pytest.fixture(scope="session")
def shared_page(site):
    return SharedPage(site)


def lend(shared_page, profile, site, query, watch):
    page = shared_page.borrow(profile, query)
    watch(page, site.origin)

    def game_page(game=None, *, viewport=PHONE, media=None, script=None, **settings):
        dress(page, viewport, media)
        if script:
            page.evaluate(f"() => {{ {script} }}")
        put_game(page, game, **settings)
        return page

    yield game_page
    shared_page.give_back()


@pytest.fixture
def instant_game(shared_page, profiles, site, watch):
    """The shared page at `?speed=off`, with a game and settings put on it by `put_game`.

    It is tidied between tests, and `script` may replace what `NOTE_ORIGINALS` lists. What features
    keep in memory carries over. So a test that needs that fresh, stops the clock or is about
    starting up uses `open_game`.
    """
    yield from lend(shared_page, profiles.warm(), site, "?speed=off", watch)


@pytest.fixture
def animated_game(shared_page, profiles, site, watch):
    """As `instant_game`, but with animation on and a touch screen."""
    yield from lend(shared_page, profiles.warm(has_touch=True), site, "", watch)


def dress(page, viewport, media):
    page.set_viewport_size({"width": viewport[0], "height": viewport[1]})
    if media:
        page.emulate_media(**media)


@pytest.fixture
def open_game(site, profiles, watch, shared_page):
    """Launch the game and return its page.

    `storage` maps names (or whole keys, which have a colon) to text or to data for JSON. `beside`
    is a page whose storage the new tab shares. `script` runs before the page's own. `media` goes to
    `emulate_media`, and `options` to `new_context`. `fresh` gives a profile that no other test
    uses, which `page.clock` needs. That, or another `site`, makes it a first visit, though
    `with_snapshot` spares it the making of one.
    """
    shared_site = site
    shared_page.close()  # It would play on in the same storage.

    def open_game(
        *,
        viewport=PHONE,
        storage=None,
        query="speed=off",
        ready=True,
        script=None,
        media=None,
        beside=None,
        fresh=False,
        site=shared_site,
        with_snapshot=False,
        **options,
    ):
        if beside:
            context = beside.context
        elif fresh:
            context = contexts.enter_context(profiles.new(**options))
        else:
            context = profiles.warm(**options)
        if site is not shared_site:
            contexts.callback(profiles.forget, context, site)
        page = context.new_page()
        pages.callback(leave, page)
        watch(page, site.origin)
        dress(page, viewport, media)
        entries = {
            name if ":" in name else site.key(name): (
                value if isinstance(value, str) else json.dumps(value)
            )
            for name, value in (storage or {}).items()
        }
        driver.fill_storage(page, site, entries, clear=not beside)
        if with_snapshot:
            profiles.lend_snapshot(page, site)
        if script:
            page.add_init_script(script)
        separator = "?" if query and query[0] not in "?#" else ""
        page.goto(site.url + separator + query, wait_until="domcontentloaded")
        if ready:
            driver.wait_until_started(page)
        return page

    with ExitStack() as contexts, ExitStack() as pages:
        yield open_game


@pytest.fixture
def reload():
    """Reload a page and wait until Python takes input again."""
    return driver.reload


@pytest.fixture(scope="session")
def axe():
    """Fail if axe-core finds a violation in the page, or in the part that a selector names."""
    source = (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")
    check = """async (part) => {
        const options = { resultTypes: ["violations"], preload: false };
        const paint = (isOn) => (document.adoptedStyleSheets[0].disabled = isOn);
        paint(true); // axe passes over whatever is transparent
        const { violations } = await axe.run(part ?? document, options);
        paint(false);
        return violations.flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
    }"""

    def axe(page, part=None):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        violations = page.evaluate(check, part)
        assert not violations, "\n".join(violations)

    return axe
