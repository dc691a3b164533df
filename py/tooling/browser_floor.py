"""Lint the page's CSS and JavaScript against the oldest browsers, which package.json lists."""

from tooling import ROOT, environment, run
from tooling.files import cached, fingerprint

_STYLES = ("assets/css/**/*.css",)
_SCRIPTS = ("assets/js/**/*.js", "service-worker.js")
# Each linter's command, and the files that it reads.
LINTERS = {
    "stylelint --config py/tooling/stylelint.config.mjs": _STYLES,
    "es-check checkBrowser --module --checkFeatures": _SCRIPTS,
    "eslint --config py/tooling/eslint.config.mjs": _SCRIPTS,
}
_SETTINGS = ("package*.json", "py/tooling/*.config.mjs", "py/tooling/browser_floor.py")


def check() -> None:
    """The linters are slow to start, so files that have passed aren't given to them again."""
    paths = [path for pattern in _STYLES + _SCRIPTS + _SETTINGS for path in ROOT.glob(pattern)]
    cached(f"linted-{fingerprint({str(path): path.read_bytes() for path in paths})}", _lint_all)


def _lint_all() -> bytes:
    for linter, files in LINTERS.items():
        lint(linter, *files)
    return b"passed"


def lint(linter: str, *files: str) -> None:
    run(environment.node_program("npm"), "exec", "--no", "--", *linter.split(), *files)
