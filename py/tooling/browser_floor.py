"""Lint the page's CSS and JavaScript against the oldest browsers, which package.json lists."""

from tooling import environment, run

_STYLES = ("assets/css/**/*.css",)
_SCRIPTS = ("assets/js/**/*.js", "service-worker.js")
# Each linter's command, and the files that it reads.
LINTERS = {
    "stylelint --config py/tooling/stylelint.config.mjs": _STYLES,
    "es-check checkBrowser --module --checkFeatures": _SCRIPTS,
    "eslint --config py/tooling/eslint.config.mjs": _SCRIPTS,
}


def check() -> None:
    for linter, files in LINTERS.items():
        lint(linter, *files)


def lint(linter: str, *files: str) -> None:
    run(environment.node_program("npm"), "exec", "--no", "--", *linter.split(), *files)
