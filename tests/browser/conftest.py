"""The browser harness: the built site under a sub-path, in real Chromium with real Pyodide.

Every test launches a page of its own, with empty storage and on a fixed date. A first visit costs
three launches, so the profile's caches already hold the game and its snapshot.
"""

import json
from contextlib import ExitStack
from datetime import datetime, time

import pytest
from browser import static
from browser.playing import put_game
from browser.profiles import Profiles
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
# Moves the page's calendar by so many milliseconds. Its clock still runs.
SHIFT_DATE = """((shift) => {
    const now = Date.now;
    Date.now = () => now() + shift;
    Date = new Proxy(Date, {
        construct: (Real, given, kind) =>
            Reflect.construct(Real, given.length ? given : [Real.now()], kind),
    });
})"""
expect.set_options(timeout=driver.PATIENCE_MS / 3)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes all the tests by touch, so that only it warms a profile for them."""
    for item in items:
        if "animated_game" in item.fixturenames and not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group("touch"))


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


def one_page(open_game, **options):
    """Launches the test's page at the first call, and puts a game on it at every call."""
    launched = []

    def game_page(game=None, *, viewport=PHONE, media=None, script=None, **settings):
        if launched:
            dress(launched[0], viewport, media)
        else:
            launched.append(open_game(viewport=viewport, media=media, **options))
            driver.wait_until_started(launched[0], "data-offline-ready")
        (page,) = launched
        if script:
            page.evaluate(f"() => {{ {script} }}")
        put_game(page, game, **settings)
        return page

    return game_page


@pytest.fixture
def instant_game(open_game):
    """The test's page at `?speed=off`, with a game and settings put on it by `put_game`.

    `script` runs after the launch, and before the game is put. A test of starting up uses
    `open_game`.
    """
    return one_page(open_game)


@pytest.fixture
def animated_game(open_game):
    """As `instant_game`, but with animation on and a touch screen."""
    return one_page(open_game, query="", has_touch=True)


def dress(page, viewport, media):
    page.set_viewport_size({"width": viewport[0], "height": viewport[1]})
    if media:
        page.emulate_media(**media)


@pytest.fixture
def open_game(site, profiles, watch, today):
    """Launch the game and return its page.

    `storage` maps names (or whole keys, which have a colon) to text or to data for JSON. `beside`
    is a page whose storage the new tab shares. `script` runs before the page's own. `media` goes to
    `emulate_media`, and `options` to `new_context`. `fresh` gives a profile that no other test
    uses, which `page.clock` needs. That, or another `site`, makes it a first visit, though
    `with_snapshot` spares it the making of one. `real_date` is for a page that must agree with a
    server's clock.
    """
    shared_site = site
    shift = datetime.combine(today, time(12)) - datetime.now()
    borrowed = {}  # each warm profile in use, and the other sites opened in it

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
        real_date=False,
        **options,
    ):
        if beside:
            context = beside.context
        elif fresh:
            context = contexts.enter_context(profiles.new(**options))
        else:
            context = profiles.warm(**options)
            borrowed.setdefault(context, [])
        if context in borrowed and site is not shared_site:
            borrowed[context].append(site)
        page = context.new_page()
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
        calendar = "" if real_date else f"{SHIFT_DATE}({round(shift.total_seconds() * 1000)});"
        page.add_init_script(calendar + (script or ""))
        separator = "?" if query and query[0] not in "?#" else ""
        page.goto(site.url + separator + query, wait_until="domcontentloaded")
        if ready:
            driver.wait_until_started(page)
        return page

    with ExitStack() as contexts:
        yield open_game
        for context, other_sites in borrowed.items():
            contexts.callback(profiles.take_back, context, other_sites)


@pytest.fixture(scope="session")
def static_site(built):
    with Host() as host:
        yield host.publish(built | static.static_files(built))


@pytest.fixture
def static_page(profiles, static_site, watch):
    """Show markup made on CPython, for layout and axe: `static_page(screen, sheet=, cover=)`.

    It launches nothing, so nothing on it can be pressed. Each call redraws the same page.
    """
    with profiles.new() as context:
        page = context.new_page()
        watch(page, static_site.origin)
        page.goto(static_site.url + static.NAME)

        def static_page(screen=None, *, viewport=PHONE, media=None, **over):
            dress(page, viewport, media)
            static.show(page, screen, **over)
            return page

        yield static_page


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
