"""What each build.py command does.

Imports are late because what they need is only there once `environment.enter` has returned.
"""

import os
import sys
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tooling import DIST, ROOT, BuildError, browser_floor, environment, run
from tooling.relays import PUBLIC_RELAYS, relay_list

# Apart from dist/, which people upload, since this site lists a relay on this computer.
SERVED = ROOT / "build/served"
# From the site's port to the relay's. A page that a browser has cached finds it there again.
RELAY_PORT_OFFSET = 10_000


def build(args: Namespace) -> int:
    relays = relay_list(args.relay or PUBLIC_RELAYS)
    environment.enter("site")
    from tooling import site

    print(f"Built {DIST.name}/, version {site.build(DIST, relays)}", flush=True)
    return 0


def serve(args: Namespace) -> int:
    relays = relay_list(args.relay or ())
    environment.enter("site")
    from spades.cli.serve import serve_until_stopped
    from tooling import site

    with ExitStack() as running:
        relays = relays or _own_relay(running, args.port + RELAY_PORT_OFFSET if args.port else 0)
        site.build(SERVED, relays)
        return serve_until_stopped(SERVED, args.port)


def _own_relay(running: ExitStack, port: int) -> tuple[str, ...]:
    try:
        environment.enter("relay")
        from tooling.loopback_relay import loopback_relay
    except (BuildError, ImportError):
        print("Live play is off: nostr-sdk, its relay, can't be installed here. Try --relay URL.")
        return ()
    url = running.enter_context(loopback_relay(port))
    print(f"Live play uses only the relay at {url}", flush=True)
    return (url,)


def test(args: Namespace) -> int:
    environment.enter("site")
    environment.install_node_modules(dev=True)
    os.environ["PYTHONPATH"] = str(ROOT / "py")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python many times
    python = (sys.executable, "-m")
    with ThreadPoolExecutor() as meanwhile:
        built = meanwhile.submit(_fill_build_cache)
        environment.enter("browsers" if args.all_browsers else "dev")
        from tooling import browsers

        run(*python, "ruff", "check")
        run(*python, "ruff", "format", "--check")
        run(sys.executable, "-c", "from importlinter import cli; cli.lint_imports_command()")
        floor = meanwhile.submit(browser_floor.check)
        types = meanwhile.submit(run, *python, "mypy")
        if not args.quick:
            browsers.install_chromium()
        if args.all_browsers:
            browsers.install_others()
        built.result()
        run(*python, "pytest", *_pytest_options(args))
        floor.result()
        types.result()
    return 0


def kernel(_args: Namespace) -> int:
    environment.enter("training")
    from tooling import wasm

    wasm.build()
    return 0


def puzzles(args: Namespace) -> int:
    environment.enter("dev")
    from tooling.puzzles import command

    if args.recheck:
        command.recheck(args.recheck, args.seed)
    elif args.reprice:
        command.reprice()
    else:
        command.mine(args.log, args.minutes, args.seed)
    return 0


def _pytest_options(args: Namespace) -> list[str]:
    # Browser tests often wait for a timer, and one more worker keeps the cores busy meanwhile.
    workers = (os.cpu_count() or 1) + (not args.quick)
    options = ["-n", str(min(workers, 4)), "--dist", "loadgroup"]
    if args.quick:
        options += ["--ignore", "tests/browser"]
    if args.shuffle is not None:
        options += ["-p", "randomly", f"--randomly-seed={args.shuffle}"]
    return options + ["--all-browsers"] * args.all_browsers + ["--long"] * args.long


def bench(args: Namespace) -> int:
    environment.enter("dev")
    from tooling import browsers
    from tooling.bench import report

    browsers.install_chromium()
    return report.measure(args.only)


def _fill_build_cache() -> None:
    """So that the tests' workers don't each compile the page."""
    from tooling import site

    site.assemble()
