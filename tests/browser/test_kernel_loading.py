"""The kernel in browsers that compile only in the background, or refuse it."""

from browser.playing import button, expect_phase
from games import saved
from playwright.sync_api import expect
from reviews import before_a_hopeless_nil

from tooling.driver import run_python

# As Chrome before 115 does. Pyodide's own small modules get through.
NO_LARGE_MODULES = """for (const name of ["Module", "Instance"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], { construct(target, [source, imports]) {
        if (source.byteLength > 4096 || imports?.env?.__linear_memory) throw new RangeError();
        return new target(source, imports);
    } });
}"""
FORGET_THE_KERNEL = """
from spades.bots import kernel_check, master
assert kernel_check.kernel_check.fault is None, kernel_check.kernel_check.fault
master.machine.cache_clear()
kernel_check.kernel_check.__init__()
"""
REFUSE = "() => { WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError()); }"


def test_it_loads_in_the_background_and_a_refusal_is_told_once(open_game):
    page = open_game(storage=saved(before_a_hopeless_nil(), warn_me=True), script=NO_LARGE_MODULES)
    page.locator('[data-bid="0"]').click()
    button(page, "Take it back").click()

    run_python(page, FORGET_THE_KERNEL)
    page.evaluate(REFUSE)
    button(page, "Hint").click()
    notice = page.locator(".notice", has_text="Expert plays and gives hints")
    notice.get_by_role("button", name="Dismiss").click()
    page.locator("button.is-hinted").click()
    expect_phase(page, "play")
    button(page, "Hint").click()
    expect(page.locator("button.is-hinted")).to_be_visible()
    expect(notice).to_have_count(0)
