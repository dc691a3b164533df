"""Old browsers, old Pythons, Windows and Intel Macs."""

import json
import re
import runpy
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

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


@pytest.mark.parametrize(("machine", "has_numba"), [("x86_64", False), ("arm64", True)])
def test_an_intel_mac_is_set_up_without_numba(machine, has_numba, monkeypatch, capsys):
    installed = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("platform.machine", lambda: machine)
    monkeypatch.setattr(environment, "VENV", Path(sys.prefix))
    monkeypatch.setattr(environment, "_is_installed", lambda pin: False)
    monkeypatch.setattr(environment, "run", lambda *command: installed.extend(command))
    environment.enter("dev")
    names = {word.partition("==")[0] for word in installed}
    assert "pytest" in names
    assert ("numba" in names) is has_numba
    assert ("Intel Macs" in capsys.readouterr().out) is not has_numba


def test_installed_copies_keep_their_identity():
    assert json.loads((ROOT / "manifest.webmanifest").read_bytes())["id"] == "spades-the-company"
