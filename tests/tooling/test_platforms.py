"""Old browsers, old Pythons, Windows and Intel Macs."""

import json
import re
import runpy
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from spades.cli import serve
from tooling import ROOT, BuildError, browser_floor, environment

TOO_NEW = {
    "stylelint": (
        "new.css",
        'p:has(b) { grid-template: "a a" / repeat(2, 1em); }',
        (":has", "grid-template"),
    ),
    "es-check": ("new.js", "Promise.withResolvers();", ("PromiseWithResolvers",)),
    "eslint": ("new.js", "requestIdleCallback(alert);", ("requestIdleCallback",)),
}


@pytest.mark.parametrize("linter", browser_floor.LINTERS, ids=lambda linter: linter.split()[0])
def test_each_linter_refuses_what_the_oldest_browsers_lack(linter, capfd):
    name, source, features = TOO_NEW[linter.split()[0]]
    # Inside the project, where its browserslist applies.
    with tempfile.TemporaryDirectory(prefix="lint-", dir=ROOT) as folder:
        path = Path(folder, name)
        path.write_text(source, encoding="utf-8")
        with pytest.raises(BuildError):
            browser_floor.lint(linter, path.relative_to(ROOT).as_posix())
    said = "".join(capfd.readouterr())
    assert all(feature in said for feature in features), said


def test_files_are_linted_until_they_pass_and_again_when_they_change(tmp_path, monkeypatch):
    script, linted = tmp_path / "service-worker.js", []

    def lint(*_):
        linted.append(script.read_text())
        if linted[-1] == "bad":
            raise BuildError

    monkeypatch.setattr("tooling.files.CACHE", tmp_path / "cache")
    monkeypatch.setattr(browser_floor, "ROOT", tmp_path)
    monkeypatch.setattr(browser_floor, "lint", lint)
    for text in ("good", "good", "bad", "bad", "better"):
        script.write_text(text)
        with suppress(BuildError):
            browser_floor.check()
    assert linted == ["good"] * 3 + ["bad"] * 2 + ["better"] * 3


@pytest.mark.parametrize("path", ["README.md", "docs/hosting.md", "assets/js/loader/loader.js"])
def test_the_stated_browsers_are_those_that_are_linted_for(path):
    linted = json.loads((ROOT / "package.json").read_bytes())["browserslist"]
    text = (ROOT / path).read_text(encoding="utf-8")
    stated = re.findall(r"(Safari|Chrome|Firefox)\s(\d+(?:\.\d)?)", text)
    assert {f"{name.lower()} >= {version}" for name, version in stated} == {
        query for query in linted if not query.startswith("ios")
    }


@pytest.mark.parametrize("path", ["build.py", "py/spades/__main__.py"])
def test_an_old_python_is_told_which_is_needed(path, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 18))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        runpy.run_path(str(ROOT / path))


@pytest.mark.parametrize(("system", "reuses"), [("win32", False), ("linux", True)])
def test_windows_is_not_asked_to_share_a_busy_port(system, reuses, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    assert runpy.run_path(serve.__file__)["Server"].allow_reuse_address is reuses


@pytest.mark.parametrize(
    ("python", "system", "machine", "wanted"),
    [
        ("3.11", "linux", "x86_64", ["numba", "numpy"]),
        ("3.14", "darwin", "arm64", ["numba", "numpy"]),
        ("3.14", "darwin", "x86_64", ["numpy"]),
        ("3.15", "win32", "AMD64", ["numba", "numpy"]),
        ("3.16", "linux", "x86_64", []),
    ],
)
def test_training_asks_only_for_packages_that_have_wheels(python, system, machine, wanted):
    computer = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    pins = map(Requirement, environment.pins("dev"))
    names = [pin.name for pin in pins if not pin.marker or pin.marker.evaluate(computer)]
    assert [name for name in names if name in ("numba", "numpy")] == wanted


def test_packages_are_installed_once_and_again_when_a_pin_changes(tmp_path, monkeypatch):
    installed, groups = [], {"site": ["a==1"], "dev": [{"include-group": "site"}, "b==1"]}
    monkeypatch.setattr(environment, "VENV", Path(sys.prefix))
    monkeypatch.setattr(environment, "RECEIPT", tmp_path / "receipt")
    monkeypatch.setattr(environment, "project", lambda: {"dependency-groups": groups})
    monkeypatch.setattr(environment, "run", lambda *command: installed.append(command[-1]))
    for group in ("site", "dev", "site", "dev"):
        environment.enter(group)
    groups["site"] = ["a==2"]
    environment.enter("site")
    assert installed == ["a==1", "b==1", "a==2"]


def test_the_wheel_takes_only_the_major_version_of_wasmtime_that_is_tested():
    (wanted,) = (pin for pin in environment.project()["project"]["dependencies"] if "wasm" in pin)
    (tested,) = (pin.partition("==")[2] for pin in environment.pins("dev") if "wasmtime" in pin)
    allowed = Requirement(wanted).specifier
    assert tested in allowed
    assert f"{int(tested.partition('.')[0]) + 1}.0" not in allowed


def test_installed_copies_keep_their_identity():
    assert json.loads((ROOT / "manifest.webmanifest").read_bytes())["id"] == "spades-the-company"
