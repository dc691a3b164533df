"""One running page that test after test uses, since a launch costs more than most of them."""

from tooling import driver

# What a test may replace or observe on the shared page. `unpatch` puts it all back.
NOTE_ORIGINALS = """() => {
    const owners = [
        history, navigator, navigator.clipboard, performance, Element.prototype, Storage.prototype,
    ];
    const originals = owners.map(Object.getOwnPropertyDescriptors);
    const globals = { setTimeout, requestAnimationFrame, cancelAnimationFrame };
    const observers = [];
    window.onEveryInsertion = (call) => {
        observers.push(new MutationObserver(call));
        observers.at(-1).observe(document, { childList: true, subtree: true });
    };
    window.unpatch = () => {
        for (const observer of observers) observer.disconnect();
        Object.assign(window, globals);
        owners.forEach((owner, place) => {
            for (const name of Object.keys(owner)) name in originals[place] || delete owner[name];
            Object.defineProperties(owner, originals[place]);
        });
    };
}"""
# Puts everything away as a player or another tab would, and describes what is left.
TIDY = """async () => {
    window.unpatch?.();
    const press = (selector) => document.querySelectorAll(selector).forEach((one) => one.click());
    press("#intermission[open] > button");
    press("#sheet[open] [data-action=sheet-close]");
    press("main[data-kind=watch] #watch-leave");
    for (let left = 9; left--; ) press("#notices > :first-child [data-action=dismiss]");
    for (const key of Object.keys(localStorage)) key.endsWith(":cover") || delete localStorage[key];
    dispatchEvent(new StorageEvent("storage"));
    // Closing a sheet goes back in the history, which takes a moment.
    for (let left = 100; history.state?.sheet && left--; )
        await new Promise((resume) => setTimeout(resume, 10));
    document.activeElement.blur();
    const named = (node) => [...node.attributes].map((one) => `${one.name}=${one.value}`).sort();
    return [
        location.href,
        history.state?.sheet ?? 0,
        document.title,
        Boolean(document.fullscreenElement),
        named(document.documentElement).filter((one) => !/^(style|data-(boot|offline))/.test(one)),
        document.documentElement.style.fontSize,
        document.querySelector("main").dataset.phase,
        document.querySelectorAll("dialog[open], .notice, .call, [aria-expanded=true]").length,
    ];
}"""
USUAL_MEDIA = dict.fromkeys(("media", "color_scheme", "reduced_motion", "forced_colors"), "null")


class SharedPage:
    def __init__(self, site):
        self._site = site
        self._page = self._address = self._as_new = None

    def borrow(self, profile, query):
        if self._address != (profile, query):
            self.close()
            page = self._page = profile.new_page()
            driver.fill_storage(page, self._site, {})
            page.goto(self._site.url + query, wait_until="commit")
            driver.wait_until_started(page, "data-offline-ready")
            self._address, self._as_new = (profile, query), page.evaluate(TIDY)
        self._page.evaluate(NOTE_ORIGINALS)
        return self._page

    def give_back(self):
        """A page that can't be made as new is closed, and the next test gets another."""
        page, address, self._address = self._page, self._address, None
        page.context.set_offline(False)
        page.emulate_media(**USUAL_MEDIA)
        page.mouse.move(0, 0)
        if page.evaluate(TIDY) == self._as_new:
            self._address = address
        else:
            self.close()

    def close(self):
        if self._page:
            leave(self._page)
        self._page = self._address = None


def leave(page):
    if not page.is_closed():
        # A page that is merely closed may still write to storage while the next test starts.
        page.goto("about:blank")
        page.context.set_offline(False)
        page.close()
