"""Browser profiles whose caches hold the game, so that tests don't each pay for a first visit.

Between tests a profile holds those caches and nothing else: no tab of the game, and no saved data.
"""

import json
from functools import cached_property

from tooling import driver
from tooling.host import BLANK

# Every page is laid out as ever, but not painted.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important; }");
    document.adoptedStyleSheets = [sheet];
}"""
ON_EVERY_INSERTION = """window.onEveryInsertion = (call) =>
    new MutationObserver(call).observe(document, { childList: true, subtree: true });"""
# Waits for closed tabs to let go of their locks, erases what they saved, and lists what is left.
WIPE = """async () => {
    for (const { name } of (await navigator.locks.query()).held)
        await navigator.locks.request(name, () => {});
    localStorage.clear();
    const left = (await indexedDB.databases()).map(({ name }) => name);
    for (const name of await caches.keys())
        left.push(...(await (await caches.open(name)).keys()).map(({ url }) => `${name} ${url}`));
    for (const { active } of await navigator.serviceWorker.getRegistrations())
        left.push(active?.scriptURL);
    return left.sort();
}"""
HOLD_MODULE = "async (url) => { window.held = await WebAssembly.compileStreaming(fetch(url)); }"
SAVE_SNAPSHOT = """async ([name, url]) => {
    const response = await caches.match(url, { cacheName: name });
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
    return Object.fromEntries(response.headers);
}"""
LOAD_SNAPSHOT = """async ([name, url, headers]) => {
    const memory = await document.querySelector("input").files[0].arrayBuffer();
    await (await caches.open(name)).put(url, new Response(memory, { headers }));
}"""


class Profiles:
    def __init__(self, browser, site, folder):
        self._browser, self._site, self._file = browser, site, folder / "snapshot"
        self._warm = {}
        self._contents = {}  # what `WIPE` left in each warm profile when it was new

    def new(self, **options):
        context = self._browser.new_context(**options)
        context.set_default_timeout(driver.PATIENCE_MS)
        context.add_init_script(UNPAINTED + ON_EVERY_INSERTION)
        return context

    def warm(self, **options):
        """One for each set of Playwright's context options. Its first page stays open."""
        key, site = json.dumps(options, sort_keys=True), self._site
        if key not in self._warm:
            context = self.new(**options)
            # While a page holds Pyodide's module, later ones get what has been compiled of it.
            keeper = context.new_page()
            keeper.goto(site.origin + BLANK)
            keeper.evaluate(HOLD_MODULE, site.url + site.find("pyodide.asm.wasm"))
            if self._warm:
                self.lend_snapshot(keeper, site)
            page = context.new_page()
            page.goto(site.url)
            driver.wait_until_started(page, "data-offline-ready")
            self._contents[key] = _wipe(context)
            self._warm[key] = context
        return self._warm[key]

    def take_back(self, context, other_sites):
        """Wipe a warm profile after a test. One whose caches have changed is thrown away."""
        (key,) = (key for key, warm in self._warm.items() if warm is context)
        del self._warm[key]
        left = _wipe(context)
        for site in other_sites:
            _forget(context, site)
        if left == self._contents[key]:
            self._warm[key] = context
        else:
            context.close()

    def lend_snapshot(self, blank_page, site):
        """Put a copy of the first profile's snapshot where this site will look for its own."""
        headers = self._saved_snapshot
        blank_page.evaluate("document.body.innerHTML = '<input type=file>'")
        blank_page.set_input_files("input", self._file)
        blank_page.evaluate(LOAD_SNAPSHOT, [site.key("snapshot"), site.url + "snapshot", headers])

    @cached_property
    def _saved_snapshot(self):
        """Its headers, once it is in the file."""
        keeper = (next(iter(self._warm.values()), None) or self.warm()).pages[0]
        place = [self._site.key("snapshot"), self._site.url + "snapshot"]
        with keeper.expect_download() as download:
            headers = keeper.evaluate(SAVE_SNAPSHOT, place)
        download.value.save_as(self._file)
        return headers


def _wipe(context):
    keeper, *tabs = context.pages
    for page in tabs:
        # A page that is merely closed may still write to storage afterwards.
        page.goto("about:blank")
        page.close()
    context.set_offline(False)
    context.unroute_all()
    context.clear_permissions()
    return keeper.evaluate(WIPE)


def _forget(context, site):
    """Erase a test's own site, since a later one may get the same port."""
    devtools = context.new_cdp_session(context.pages[0])
    devtools.send("Storage.clearDataForOrigin", {"origin": site.origin, "storageTypes": "all"})
    devtools.send("Network.clearBrowserCache")
    devtools.detach()
