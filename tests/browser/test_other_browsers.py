"""`python build.py test --all-browsers`: a hand in WebKit and in Firefox, online and then off."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tooling.driver import expression

pytestmark = pytest.mark.skipif("not config.getoption('--all-browsers')", reason="--all-browsers")
TIMEOUT_S = 300
LISTEN = """window.errors = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (event) => errors.push(`${kind} ${event.message ?? event.reason}`));
"""
# How many different places hold a card that is on the screen and big enough to tap.
PLACES = """(() => {
    const boxes = [...document.querySelectorAll("#hand button")].map(
        (card) => card.getBoundingClientRect());
    const fits = (box) => box.width > 25 && box.left >= 0 && box.right <= innerWidth;
    return new Set(boxes.filter(fits).map(({ x, y }) => `${x} ${y}`)).size;
})()"""
SEEN = """({
    errors,
    notices: document.querySelector("#notices").textContent,
    scores: document.querySelector(".ledgers").textContent,
})"""


@contextmanager
def webkit(_folder):
    from selenium import webdriver

    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                driver.set_script_timeout(TIMEOUT_S)
                yield driver.get, driver.execute_async_script
        finally:
            xvfb.terminate()


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {"headless": True, "workspace": str(folder), "gecko_log": str(folder / "log")}
    driver = Marionette(bin=shutil.which("firefox-esr"), port=port, **options)
    try:
        driver.start_session()
        driver.timeout.script = TIMEOUT_S
        yield (
            driver.navigate,
            lambda script: driver.execute_async_script(script, sandbox=None),
        )
    finally:
        driver.cleanup()


@pytest.mark.parametrize("launch", [webkit, firefox])
def test_a_hand_is_played_and_is_still_there_offline(launch, own_site, tmp_path):
    with launch(tmp_path) as (go_to, execute):

        def call(source, first=""):
            result = f"Promise.resolve({source}).then(done, (error) => done(`${{error}}`));"
            return execute(f"const [done] = arguments; {first} {result}")

        def visit(query):
            go_to(own_site.url + query)
            assert call(expression("started", "data-offline-ready")) == "started"
            return call("document.documentElement.dataset.boot", first=LISTEN)

        assert visit("?speed=brisk") == "new snapshot"
        call(expression("playUntil", "bid", 1))
        assert call(PLACES) == 13
        assert call(expression("playUntil", "summary", 1)) >= 3
        seen = call(SEEN)
        assert (seen["errors"], seen["notices"]) == ([], "")
        assert "This hand" in seen["scores"]

        own_site.unreachable = True
        assert visit("?speed=off&again") == "snapshot"
        assert call(SEEN) == seen
