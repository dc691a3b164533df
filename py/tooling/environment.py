"""Install what a command needs: .venv from pyproject.toml, node_modules from the lock file."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from typing import Any

from tooling import NODE_MODULES, ROOT, BuildError, run

VENV = ROOT / ".venv"
# The dependency groups as they stood at the last install, and which of them are in .venv.
RECEIPT = VENV / "installed.json"


def project() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def enter(group: str) -> None:
    """Carry on inside .venv, restarting there if need be, with a dependency group installed."""
    if Path(sys.prefix).resolve() != VENV.resolve():
        _restart_in_venv()
    groups = project()["dependency-groups"]
    receipt = json.loads(RECEIPT.read_bytes()) if RECEIPT.exists() else {}
    installed = receipt["installed"] if receipt.get("groups") == groups else []
    if group not in installed:
        print(f"Installing the packages for {group}", flush=True)
        run(sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", *pins(group))
        RECEIPT.write_text(json.dumps({"groups": groups, "installed": [*installed, group]}))


def pins(group: str) -> list[str]:
    found: list[str] = []
    for entry in project()["dependency-groups"][group]:
        found += [entry] if isinstance(entry, str) else pins(entry["include-group"])
    return found


def _restart_in_venv() -> None:
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # pip goes in last, so without it an earlier attempt was cut short.
    if not python.exists() or not any(python.parent.glob("pip*")):
        print("Making .venv", flush=True)
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except subprocess.CalledProcessError as error:
            raise BuildError(
                "Python could not make .venv. On Debian and Ubuntu, install python3-venv."
            ) from error
    command = [str(python), *sys.argv]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(python, command)


def node_program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise BuildError(f"`{name}` is not on PATH. Install Node.js 20 or later.")
    return found


def install_node_modules(*, dev: bool = False) -> None:
    """What the site is made from. `dev` adds the linters and test tools, which are far larger."""
    lock = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))
    wanted = {
        path: entry["version"]
        for path, entry in lock["packages"].items()
        if path and (dev or not entry.get("dev"))
    }
    if any(_node_version(ROOT / path) != version for path, version in wanted.items()):
        print(f"Installing {NODE_MODULES.name}", flush=True)
        scope = "--include=dev" if dev else "--omit=dev"
        run(node_program("npm"), "ci", scope, "--ignore-scripts", "--no-audit", "--no-fund")


def _node_version(package: Path) -> str | None:
    try:
        return str(json.loads((package / "package.json").read_bytes())["version"])
    except FileNotFoundError:
        return None
