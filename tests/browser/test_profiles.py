"""What one test leaves in a profile never reaches the next."""

import pytest

from tooling.host import BLANK

LEAVE_THINGS = """() => new Promise((held) => {
    localStorage.left = "behind";
    navigator.locks.request("writer", () => new Promise(() => held()));
})"""
FOUND = "async () => [localStorage.length, (await navigator.locks.query()).held, navigator.onLine]"


def test_saves_locks_and_tabs_are_gone_and_the_profile_is_kept(profiles, site):
    profile = profiles.warm()
    page = profile.new_page()
    page.goto(site.origin + BLANK)
    page.evaluate(LEAVE_THINGS)
    profile.set_offline(True)
    profiles.take_back(profile, [])
    assert profiles.warm() is profile
    (only_tab,) = profile.pages
    assert only_tab.evaluate(FOUND) == [0, [], True]


@pytest.mark.long
def test_a_profile_that_has_lost_a_cache_is_thrown_away(profiles, site):
    profile = profiles.warm()
    assert profile.pages[0].evaluate("name => caches.delete(name)", site.key("snapshot"))
    profiles.take_back(profile, [])
    assert profiles.warm() is not profile


def test_a_page_believes_the_chosen_date(open_game, today):
    page = open_game(ready=False, script="delete globalThis.WebAssembly")
    dates = "[new Date(), new Date(Date.now())].map((date) => date.toLocaleDateString('sv'))"
    assert page.evaluate(dates) == [today.isoformat()] * 2
