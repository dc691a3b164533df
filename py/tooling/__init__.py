"""The steps behind build.py. Only `page_sitecustomize` is shipped."""

import shlex
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
DIST = ROOT / "dist"
NODE_MODULES = ROOT / "node_modules"
# Whatever is kept here is named after its inputs, so it never goes stale.
CACHE = NODE_MODULES / ".cache" / "spades"

# Contents by path, relative to the site's or an archive's root.
Files = dict[str, bytes]


class BuildError(Exception):
    """A step failed, for a reason that the message gives."""


def run(*command: str | Path) -> None:
    """Run a program at the project's root, showing its output."""
    words = [str(word) for word in command]
    status = subprocess.run(words, cwd=ROOT, check=False).returncode
    if status:
        raise BuildError(f"`{shlex.join(words)}` failed with status {status}.")
