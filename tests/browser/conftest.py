"""The browser harness: the built site under a sub-path, in real Chromium with real Pyodide.

Tests share a browser profile that already holds the game and its snapshot, so that opening a page
costs a later launch rather than a first visit. Only localStorage is reset between them.
"""

import json

import pytest
from browser.playing import TIMEOUT_MS
from playwright.sync_api import expect, sync_playwright

from tooling import NODE_MODULES, browsers
from tooling.host import BLANK, Host

# No test looks at pixels. With no memory for tiles, Chromium does everything but rasterize.
NO_RASTER = "--force-gpu-mem-available-mb=0"
# A test's page is gone before optimized WebAssembly could repay the time spent compiling it.
NO_OPTIMIZING = "--js-flags=--liftoff-only"
PHONE = (390, 844)
expect.set_options(timeout=TIMEOUT_MS / 3)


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
        yield playwright.chromium.launch(**browsers.chromium(NO_RASTER, NO_OPTIMIZING))


def new_profile(browser, **options):
    context = browser.new_context(**options)
    context.set_default_timeout(TIMEOUT_MS)
    return context


@pytest.fixture(scope="session")
def warm_profile(browser, site):
    """A profile that has visited the game: one for each set of Playwright context options."""
    profiles = {}

    def profile(**options):
        key = json.dumps(options, sort_keys=True)
        if key not in profiles:
            context = new_profile(browser, **options)
            with context.new_page() as page:
                page.goto(site.url)
                wait_until_started(page)
                page.wait_for_selector("html[data-offline-ready]", state="attached")
            profiles[key] = context
        return profiles[key]

    return profile


def wait_until_started(page):
    # On a busy machine the watchdog may bark at a boot that is only slow.
    failed = ".loader--failed:not(.loader--stalled)"
    find = "selector => document.querySelector(selector)"
    found = page.wait_for_function(find, arg=f"html[data-ready], {failed}", polling=50)
    assert found.evaluate("found => found === document.documentElement"), found.text_content()


@pytest.fixture
def page_errors():
    """What the pages have raised or logged as errors. A test that expects some clears the list."""
    return []


@pytest.fixture
def open_game(browser, site, warm_profile, page_errors):
    """Open the game and return its page. Any error, or request to another origin, fails the test.

    `storage` maps names (or whole keys, which have a colon) to text or to data for JSON. `beside`
    is a page whose profile and storage the new tab shares. `fresh` makes it a first visit. `script`
    runs before the page's own. `media` goes to `emulate_media`, and `options` to `new_context`.
    """
    shared_site = site
    pages, fresh_profiles, strays = [], [], []

    def watch(page, origin):
        ours = (f"{origin}/", f"blob:{origin}/", "data:")
        page.on("pageerror", lambda error: page_errors.append(error.stack or error.message))
        page.on("console", lambda line: line.type == "error" and page_errors.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(ours) or strays.append(sent.url))
        pages.append(page)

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
        **options,
    ):
        if beside:
            context = beside.context
        elif fresh or site is not shared_site:
            context = new_profile(browser, **options)
            fresh_profiles.append(context)
        else:
            context = warm_profile(**options)
        page = context.new_page()
        watch(page, site.origin)
        page.set_viewport_size({"width": viewport[0], "height": viewport[1]})
        if media:
            page.emulate_media(**media)
        page.goto(site.origin + BLANK)
        if not beside:
            page.evaluate("localStorage.clear()")
        for name, value in (storage or {}).items():
            key = name if ":" in name else site.key(name)
            text = value if isinstance(value, str) else json.dumps(value)
            page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        if script:
            page.add_init_script(script)
        separator = "?" if query and query[0] not in "?#" else ""
        page.goto(site.url + separator + query, wait_until="domcontentloaded")
        if ready:
            wait_until_started(page)
        return page

    yield open_game

    for page in pages:
        if not page.is_closed():
            # A page that is merely closed may still write to storage while the next test starts.
            page.goto("about:blank")
            page.context.set_offline(False)
            page.close()
    for context in fresh_profiles:
        context.close()
    assert not strays, f"Requests left our origin: {strays}"
    assert not page_errors, "\n".join(page_errors)


@pytest.fixture
def reload():
    """Reload a page and wait until Python takes input again."""

    def reload(page):
        page.reload(wait_until="domcontentloaded")
        wait_until_started(page)

    return reload


@pytest.fixture(scope="session")
def axe():
    """Fail if axe-core finds a violation in the page, or in the part that a selector names."""
    source = (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")
    check = """async (part) => {
        const options = { resultTypes: ["violations"], preload: false };
        const { violations } = await axe.run(part ?? document, options);
        return violations.flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
    }"""

    def axe(page, part=None):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        violations = page.evaluate(check, part)
        assert not violations, "\n".join(violations)

    return axe
