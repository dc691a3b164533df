"""What the tests of loading, caching and updating have in common."""

from playwright.sync_api import expect

from tooling.driver import PATIENCE_MS, wait_for

# Keeps Python from starting until the test calls `letPythonStart()`.
HOLD_PYTHON = """{
    const go = new Promise((resolve) => (window.letPythonStart = resolve));
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = (...args) => go.then(() => instantiate(...args));
}"""


def how_it_booted(page):
    wait_for(page, "data-offline-ready")
    return page.get_attribute("html", "data-boot")


def retry_after(page, cause):
    """Check that the page explains its failure, and return the button that tries again."""
    notice = page.get_by_role("alert").filter(has_text="Spades couldn’t start")
    expect(notice).to_contain_text(cause, timeout=PATIENCE_MS)
    return notice.get_by_role("button", name="Retry")


def press_to_reload(page, button):
    with page.expect_navigation(wait_until="domcontentloaded"):
        button.click()


def cached(page, site, name="files"):
    """The paths in one of a site's caches."""
    listing = "async (name) => (await (await caches.open(name)).keys()).map(({url}) => url)"
    urls = page.evaluate(listing, site.key(name))
    return sorted(url.removeprefix(site.url).partition("?")[0] for url in urls)


def evict(page, site, ending, leaving=None):
    """Take a file out of the cache, or leave other text in its place."""
    script = """async ([name, ending, leaving]) => {
        const cache = await caches.open(name);
        const key = (await cache.keys()).find(({url}) => new URL(url).pathname.endsWith(ending));
        const { headers } = await cache.match(key);
        await (leaving ? cache.put(key, new Response(leaving, { headers })) : cache.delete(key));
    }"""
    page.evaluate(script, [site.key("files"), ending, leaving])
