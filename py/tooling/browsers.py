"""Find or install the browsers that the tests and benchmarks drive."""

import os
import shutil
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tooling import BuildError, run

SETTING = "SPADES_CHROMIUM"
# The headless shell comes first: it has no browser window to draw, so it is much lighter.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Playwright adds --no-sandbox and turns background networking off by itself.
CHROMIUM_FLAGS = ("--disable-gpu", "--disable-quic")
# Each program that --all-browsers needs, with the Debian package that has it.
OTHERS = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb", "firefox-esr": "firefox-esr"}


def chromium(*flags: str) -> dict[str, Any]:
    """Playwright's launch options."""
    return {"executable_path": _system_chromium(), "args": (*CHROMIUM_FLAGS, *flags)}


def _system_chromium() -> str | None:
    if chosen := os.environ.get(SETTING):
        if not shutil.which(chosen):
            raise BuildError(f"{SETTING} names {chosen}, which is not a program.")
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def install_chromium() -> None:
    if _system_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if _can_use_apt():
        _apt_install("chromium-headless-shell")
    else:
        run(sys.executable, "-m", "playwright", "install", "chromium")


def install_others() -> None:
    missing = [package for program, package in OTHERS.items() if not shutil.which(program)]
    if missing and not _can_use_apt():
        raise BuildError(f"--all-browsers needs these Debian packages: {' '.join(missing)}.")
    if missing:
        _apt_install(*missing)


def _can_use_apt() -> bool:
    # Ubuntu has apt too, but its browser packages are only stubs for snaps.
    release = Path("/etc/os-release")
    is_debian = release.exists() and "ID=debian" in release.read_text().splitlines()
    return is_debian and os.geteuid() == 0


def _apt_install(*packages: str) -> None:
    print(f"Installing {', '.join(packages)}", flush=True)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)
