"""Browser profiles that have visited the game, so that tests don't each pay for a first visit."""

import json
from functools import cached_property

from browser.playing import UNPAINTED

from tooling import driver
from tooling.host import BLANK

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

    def new(self, **options):
        context = self._browser.new_context(**options)
        context.set_default_timeout(driver.PATIENCE_MS)
        context.add_init_script(UNPAINTED)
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
            with context.new_page() as page:
                page.goto(site.url)
                driver.wait_until_started(page, "data-offline-ready")
            self._warm[key] = context
        return self._warm[key]

    def lend_snapshot(self, blank_page, site):
        """Put a copy of the first profile's snapshot where this site will look for its own."""
        headers = self._saved_snapshot
        blank_page.evaluate("document.body.innerHTML = '<input type=file>'")
        blank_page.set_input_files("input", self._file)
        blank_page.evaluate(LOAD_SNAPSHOT, [site.key("snapshot"), site.url + "snapshot", headers])

    def forget(self, context, site):
        """A later test's site may get the same port."""
        if context in self._warm.values():
            devtools = context.new_cdp_session(context.pages[0])
            everything = {"origin": site.origin, "storageTypes": "all"}
            devtools.send("Storage.clearDataForOrigin", everything)
            devtools.send("Network.clearBrowserCache")
            devtools.detach()

    @cached_property
    def _saved_snapshot(self):
        """Its headers, once it is in the file."""
        keeper = (next(iter(self._warm.values()), None) or self.warm()).pages[0]
        place = [self._site.key("snapshot"), self._site.url + "snapshot"]
        with keeper.expect_download() as download:
            headers = keeper.evaluate(SAVE_SNAPSHOT, place)
        download.value.save_as(self._file)
        return headers
