import pytest
from browser.loading import cached, evict, how_it_booted, press_to_reload, wait_for
from browser.playing import cards_shown
from playwright.sync_api import expect

from tooling.driver import play_until
from tooling.site import assemble

# Resolves to how the newest version's attempt to install ended.
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
}"""


@pytest.fixture(scope="module")
def newer():
    return assemble("the next version")


def version_of(page):
    return page.get_attribute("html", "data-version")


def test_a_new_version_arrives_whole_and_is_offered_between_hands(
    open_game, own_site, reload, newer, axe
):
    version, files = newer
    page = open_game(site=own_site, with_snapshot=True)
    wait_for(page, "data-offline-ready")
    play_until(page, "play")
    cards, old = cards_shown(page), version_of(page)
    update = page.get_by_role("button", name="Update")

    # Half a deploy: the new page and service worker are up, but the new code is not.
    own_site.files = files | {f"app-{version}/code.xz": b"not there yet"}
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    reload(page)
    assert (how_it_booted(page), version_of(page), cards_shown(page)) == ("snapshot", old, cards)

    own_site.files = files
    own_site.requested.clear()
    page.evaluate("spadesLoader.checkForUpdate()")
    wait_for(page, "data-update-ready")
    assert not [path for path in own_site.requested if path.startswith(("vendor/", "art/"))]
    expect(update).to_be_hidden()
    reload(page)
    assert (version_of(page), cards_shown(page)) == (old, cards)

    play_until(page, "summary")
    expect(update).to_be_visible()
    axe(page)
    scores = page.locator(".ledgers").inner_text()
    other_tab = open_game(site=own_site, beside=page)
    wait_for(other_tab, "data-offline-ready")
    page.get_by_role("button", name="Play here").click()
    own_site.unreachable = True
    press_to_reload(page, update)
    for tab in page, other_tab:
        wait_for(tab, f'data-version="{version}"', "data-offline-ready")
        assert tab.locator(".ledgers").inner_text() == scores
    expect(update).to_be_hidden()
    assert set(cached(page, own_site)) == files.keys() - {"service-worker.js", ".nojekyll"}


def test_a_newer_link_fetches_the_update_and_is_still_there_after_it(open_game, own_site, newer):
    page = open_game(site=own_site, with_snapshot=True, query="#deal-99-abc")
    wait_for(page, "data-offline-ready")
    version, own_site.files = newer
    press_to_reload(page, page.get_by_role("button", name="Update"))
    wait_for(page, f'data-version="{version}"', "data-ready")
    assert page.url.endswith("#deal-99-abc")


def test_an_evicted_page_gives_way_to_the_version_on_the_server(open_game, own_site, reload, newer):
    page = open_game(site=own_site, with_snapshot=True)
    wait_for(page, "data-offline-ready")
    play_until(page, "play")
    cards = cards_shown(page)
    version, own_site.files = newer
    evict(page, own_site, "index.html")
    reload(page)
    wait_for(page, "data-offline-ready")
    assert (version_of(page), cards_shown(page)) == (version, cards)
