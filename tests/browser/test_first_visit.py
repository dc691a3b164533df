from browser.loading import (
    HOLD_PYTHON,
    cached,
    how_it_booted,
    press_to_reload,
    retry_after,
    wait_for,
)
from browser.playing import cards_shown, hurried, stored_game
from playwright.sync_api import expect

from spades.app.features.deals.table_link import SharedTable, table_link
from spades.engine.rules import Rules
from tooling.driver import play_until, run_python

# The notice goes after a few seconds, which a test on a busy machine could miss.
NOTE_READY_OFFLINE = """() => onEveryInsertion(() => {
    const line = document.querySelector(".loader--floating");
    window.wasReadyOffline ||= line?.checkVisibility() && line.innerText.includes("Ready offline");
})"""


def test_a_first_visit_shows_progress_deals_early_and_then_needs_no_network(
    open_game, own_site, reload, axe
):
    release = own_site.hold("pyodide.asm.wasm")
    page = open_game(site=own_site, ready=False)
    # Half of the WebAssembly is missing, and the Python modules, which wait for it.
    expect(page.locator("#loading")).to_contain_text("Downloading…")
    page.wait_for_function("() => document.querySelector('#loading progress').position > 0.4")
    assert page.locator("#loading progress").evaluate("bar => bar.position") < 0.6
    page.get_by_role("radio", name="300").check()
    for easy in page.get_by_role("radio", name="Easy").all():
        easy.check()
    page.get_by_role("button", name="House rules").click()
    expect(page.locator("#loading")).to_contain_text("Opening in a moment")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#loading")).to_contain_text("Dealing in a moment")
    axe(page)
    assert own_site.find("code.xz") not in own_site.requested

    page.evaluate(NOTE_READY_OFFLINE)
    release.set()
    page.wait_for_function("() => window.wasReadyOffline")
    assert len(cards_shown(page)) == 13
    expect(page.locator("#plaque")).to_contain_text("to 300")
    assert stored_game(page).roster.levels == ("easy", "easy")
    expect(page.locator("#sheet")).to_be_hidden()  # the last press is the one that counts
    assert how_it_booted(page) == "new snapshot"
    for large in (".wasm", ".asm.mjs", "start-up.xz", "later.zip", "code.xz"):
        assert own_site.requested.count(own_site.find(large)) == 1
    assert set(cached(page, own_site)) == own_site.files.keys() - {"service-worker.js", ".nojekyll"}
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not manifest["errors"]
    assert manifest["manifest"]["scope"] == own_site.url

    own_site.unreachable = True
    page.context.set_offline(True)
    page.goto(own_site.url + "index.html?speed=off&from=somewhere")
    assert how_it_booted(page) == "snapshot"
    play_until(page, "over")
    expect(page.get_by_role("button", name="New match")).to_be_visible()
    reload(page)
    expect(page.locator("main")).to_have_attribute("data-phase", "over")


def test_the_game_needs_no_later_module_to_play_and_has_them_all_once_they_come(
    open_game, own_site
):
    release = own_site.hold("stdlib-later.zip")
    page = open_game(site=own_site, with_snapshot=True)
    play_until(page, "summary")
    assert not run_python(page, "import importlib.util as u; bool(u.find_spec('shlex'))")
    release.set()
    wait_for(page, "data-offline-ready")
    assert run_python(page, "import shlex; shlex.quote('a b')") == "'a b'"
    # These belong to packages that were there from the start.
    assert run_python(page, "'ü'.encode('idna').decode()") == "xn--tda"
    assert run_python(page, "import logging.handlers as h; h.__name__") == "logging.handlers"


def test_a_visit_by_a_link_says_what_is_coming_and_leads_only_there(open_game, axe):
    page = open_game(ready=False, script=HOLD_PYTHON)
    page.get_by_role("button", name="Deal", exact=True).click()
    link = table_link("", SharedTable(Rules(cutthroat=True), "Friday"))
    for fragment, title in [
        ("#DEAL-2-a", "A shared deal"),
        ("#challenge-1-a", "A challenge"),
        ("#live-1-a", "A table with people"),
        (link, "A shared table"),
    ]:
        page.evaluate("fragment => { location.hash = fragment }", fragment)
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        expect(page.locator("#loading")).to_contain_text("Opening in a moment")
        expect(page.get_by_role("button")).to_have_count(0)
    axe(page)

    page.evaluate("letPythonStart()")
    wait_for(page, "data-ready")
    expect(page.get_by_role("dialog")).to_contain_text("Friday")
    page.get_by_role("button", name="Use these rules").click()
    expect(page.locator("main")).to_have_attribute("data-phase", "start")
    expect(page.get_by_role("button", name="Deal", exact=True)).to_be_visible()
    expect(page.locator(".invitation")).to_have_count(0)


def test_a_download_that_goes_wrong_is_explained_and_retried(
    open_game, own_site, built, page_errors, axe
):
    loader, stdlib, code = map(own_site.find, ("/loader.js", "stdlib.zip", "code.xz"))
    del own_site.files[loader]
    page = open_game(site=own_site, ready=False)
    retry = retry_after(page, "Part of the game is missing")
    axe(page)

    own_site.files[loader] = built[loader]
    own_site.cut_off.add(stdlib)
    own_site.files[code] = built[code][::-1]
    press_to_reload(page, retry)
    retry = retry_after(page, "The download did not finish")

    own_site.cut_off.clear()
    press_to_reload(page, retry)
    retry = retry_after(page, "code.xz arrived damaged")

    own_site.files[code] = built[code]
    press_to_reload(page, retry)
    wait_for(page, "data-offline-ready")
    expect(page.locator("#loading")).to_have_text("Ready offline")
    assert all("Failed to load resource" in error for error in page_errors), page_errors
    page_errors.clear()


def test_a_stalled_download_is_noticed(open_game, own_site):
    own_site.hold("pyodide.asm.wasm")
    page = open_game(site=own_site, ready=False, script=hurried(100))
    expect(retry_after(page, "Loading has stalled")).to_be_focused()


def test_a_browser_without_webassembly_is_told_so(open_game):
    page = open_game(ready=False, script="delete globalThis.WebAssembly")
    retry_after(page, "WebAssembly turned off")


def test_the_game_starts_where_every_kind_of_storage_is_denied(open_game, own_site):
    deny = """
        const denied = { get() { throw new DOMException("Denied", "SecurityError"); } };
        for (const name of ["caches", "indexedDB", "localStorage", "sessionStorage"]) {
            Object.defineProperty(window, name, denied);
        }
        Object.defineProperty(navigator, "serviceWorker", denied);
    """
    page = open_game(site=own_site, script=deny)
    expect(page.locator("#loading")).to_have_text("Not saved for offline play")
    play_until(page, "play")
    assert page.get_attribute("html", "data-offline-ready") is None


def test_the_policy_refuses_injected_script(instant_game, page_errors):
    page = instant_game()
    inject = """() => new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (e) => resolve(e.effectiveDirective));
        const script = document.createElement("script");
        script.textContent = "window.injected = true";
        document.body.append(script);
    })"""
    assert page.evaluate(inject) == "script-src-elem"
    assert page.evaluate("window.injected") is None
    assert len(page_errors) == 1
    page_errors.clear()
