"""Live play between four pages, with animation on, over a relay on this computer."""

from contextlib import ExitStack
from statistics import median
from typing import Any

from playwright.sync_api import Page

from spades.app.play.profile import PROFILE, Profile
from spades.app.storage.store import wrap
from tooling.bench import live_rate_limits
from tooling.bench.response import AIM, LEGAL_CARD, WATCH_TASKS
from tooling.bench.rig import Rig, Row, percentile
from tooling.driver import fill_storage, play_until, reload, wait_until_started
from tooling.host import Host
from tooling.loopback_relay import loopback_relay
from tooling.site import assemble

DELIVERY_MS = 450
THINKING_MS = 400
RELOADS = 3
# Holds each event back as a public relay would, and notes when things happen, by one clock.
NOTE_TIMES = """{
    const now = () => performance.timeOrigin + performance.now();
    const idIn = (text) => /^\\["EVENT"/.test(text) && JSON.parse(text).at(-1).id;
    window.times = { sent: [], received: {}, moved: {} };
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            this.addEventListener("message", ({ data, timeStamp }) => {
                times.received[idIn(data)] ??= performance.timeOrigin + timeStamp;
            });
        }
        send(text) {
            if (!idIn(text)) return super.send(text);
            if (text.includes(':state"')) times.sent.push([now(), idIn(text)]);
            setTimeout(() => super.send(text), DELIVERY_MS);
        }
    };
    for (const kind of ["pointerup", "click"])
        addEventListener(kind, (event) => {
            times[kind] = performance.timeOrigin + event.timeStamp;
        }, true);
    new MutationObserver(() => {
        times.dealt = document.querySelector("#hand [data-card]") && (times.dealt ?? now());
        const card = document.querySelector("#trick-cards .is-playing:last-child")?.dataset.key;
        // The end of the first frame that has the card in flight.
        if (card) requestAnimationFrame(() => setTimeout(() => (times.moved[card] ??= now())));
    }).observe(document, { subtree: true, childList: true });
}""".replace("DELIVERY_MS", str(DELIVERY_MS))
HAS_SENT = "() => times.sent.at(-1)[0] > times.pointerup"
PHASE = "document.querySelector('main').dataset.phase"


def measure(rig: Rig) -> list[Row]:
    with ExitStack() as running:
        files = assemble(relays=(running.enter_context(loopback_relay()),))[1]
        pages = []
        for name in ("North", "East", "South", "West"):
            # An origin each, so that they share no storage and no lock.
            site = running.enter_context(Host()).publish(files)
            pages.append(page := running.enter_context(_new_window(rig)))
            fill_storage(page, site, {site.key(PROFILE.key): wrap(PROFILE.write(Profile(name)))})
            page.add_init_script(NOTE_TIMES)
            page.goto(site.url)
            wait_until_started(page, "data-offline-ready")
            reload(page)  # from the snapshot, as on every later visit
        rows = _at_table(pages, _solo_launch(rig))
    return [*rows, live_rate_limits.measure()]


def _new_window(rig: Rig) -> Page:
    """A tab that is behind another gets only two frames a second."""
    devtools = rig.profile.new_cdp_session(rig.profile.pages[0])
    with rig.profile.expect_page() as opened:
        devtools.send("Target.createTarget", {"url": "about:blank", "newWindow": True})
    return opened.value


def _at_table(pages: list[Page], solo_launch: float) -> list[Row]:
    for page in pages:
        # Playwright's first search loads its own scripts, in a long task that isn't the game's.
        page.get_by_role("main").evaluate("() => {}")
        page.evaluate(WATCH_TASKS)
    _sit_down(pages)
    first_deal = _until_dealt(pages, pages[0], "Start")
    delays = _play_hand(pages)
    for page in pages[1:]:
        _press(page, "Next hand")
    pages[0].wait_for_timeout(3 * DELIVERY_MS)
    next_deal = _until_dealt(pages, pages[0], "Next hand")
    tasks = [task for page in pages for task in page.evaluate("longTasks")]
    returning = _launch(_on_turn(pages) or pages[0], "bid")
    slow, more = percentile(delays, 0.95), returning - solo_launch
    longest = f", the longest {max(tasks):.0f} ms" if tasks else ""
    return [
        Row(
            "a tap until the card moves on another device, less the relay, 95th percentile",
            f"{slow:.0f} ms (median {median(delays):.0f} ms, {len(delays)} arrivals)",
            "150 ms",
            slow <= 150,
        ),
        Row("Start until cards are in hand", f"{first_deal:.1f} s", "6 s", first_deal <= 6),
        Row(
            "the last Next hand until cards are in hand",
            f"{next_deal:.2f} s",
            "no wait for dealing: under two deliveries",
            next_deal < 2 * DELIVERY_MS / 1000,
        ),
        Row(
            "back in play after a reload, against a solo launch",
            f"{more:.1f} s more ({returning:.1f} s against {solo_launch:.1f} s)",
            "2 s more",
            more <= 2,
        ),
        Row(
            "main-thread tasks over 50 ms, on four devices from the link to the second deal",
            f"{len(tasks)}{longest}",
            "none",
            not tasks,
        ),
    ]


def _press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).evaluate("button => button.click()")


def _sit_down(pages: list[Page]) -> None:
    opener, *guests = pages
    for name in ("Play with people", "Open a table", "QR code"):
        _press(opener, name)
    fragment = opener.get_by_label("The table’s link").input_value().partition("#")[2]
    _press(opener, "Close")
    for guest in guests:
        guest.evaluate("fragment => { location.hash = fragment; }", fragment)
        _press(guest, "Join")
        guest.get_by_text("You have a seat.").first.wait_for()
    opener.wait_for_timeout(3000)


def _until_dealt(pages: list[Page], presser: Page, name: str) -> float:
    """Seconds from pressing that button until the last page deals its first card."""
    _press(presser, name)
    presser.wait_for_timeout(3 * DELIVERY_MS)
    dealt = [page.wait_for_function("() => times.dealt", polling=500) for page in pages]
    last: float = max(time.json_value() for time in dealt)
    return (last - float(presser.evaluate("times.click"))) / 1000


def _on_turn(pages: list[Page]) -> Page | None:
    """None once every page shows the summary."""
    while True:
        phases = [page.evaluate(PHASE) for page in pages]
        if set(phases) == {"summary"}:
            return None
        for page, phase in zip(pages, phases, strict=True):
            if phase in ("bid", "play"):
                return page
        pages[0].wait_for_timeout(100)


def _play_hand(pages: list[Page]) -> list[float]:
    delays = []
    while page := _on_turn(pages):
        page.wait_for_timeout(THINKING_MS)
        if page.evaluate(PHASE) == "bid":
            _press(page, "3")
        elif page.evaluate(PHASE) == "play":
            card = page.locator(LEGAL_CARD).last
            code = card.get_attribute("data-card") or ""
            page.touchscreen.tap(*card.evaluate(AIM))
            # Playwright keeps out of the pages meanwhile.
            page.wait_for_timeout(DELIVERY_MS + 300)
            page.wait_for_function(HAS_SENT, polling=100)
            sender = page.evaluate("times")
            delays += [_delay(sender, other, code) for other in pages if other is not page]
    return delays


def _delay(sender: dict[str, Any], receiver: Page, card: str) -> float:
    """Milliseconds from the tap to the sending, and from the arrival to the card's first frame."""
    sent_at, event = next(sent for sent in sender["sent"] if sent[0] > sender["pointerup"])
    receiver.wait_for_function("card => times.moved[card]", arg=card, polling=100)
    times = receiver.evaluate("times")
    return float(sent_at - sender["pointerup"] + times["moved"][card] - times["received"][event])


def _launch(page: Page, phase: str) -> float:
    """The median seconds from a reload until the page takes the player's move."""
    seconds = []
    for _ in range(RELOADS):
        reload(page)
        is_back = f"() => !document.querySelector('[data-still]') && {PHASE} === '{phase}'"
        page.wait_for_function(is_back)
        seconds.append(page.evaluate("performance.now()") / 1000)
    return float(median(seconds))


def _solo_launch(rig: Rig) -> float:
    with rig.game(script=NOTE_TIMES) as page:
        play_until(page, "bid")
        return _launch(page, "bid")
