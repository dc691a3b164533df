"""The last release's site, built from its own source, to measure against."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from tooling import ROOT, BuildError, Files
from tooling.files import cached, read_tree, zipped

COMMIT = "ef7617a"
SETTING = "SPADES_RELEASED"  # a folder with that commit's files, where git's history lacks them


def site() -> Files:
    with ZipFile(io.BytesIO(cached(f"released-{COMMIT}.zip", _build))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _build() -> bytes:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _check_out(folder)
        command = [sys.executable, "-c", "from tooling import site; site.build()"]
        path = {"PYTHONPATH": str(folder / "py")}
        if subprocess.run(command, cwd=folder, env=os.environ | path, check=False).returncode:
            raise BuildError(f"The released version, {COMMIT}, could not be built.")
        return zipped(read_tree(folder / "dist"))


def _check_out(folder: Path) -> None:
    if source := os.environ.get(SETTING):
        if not Path(source, "build.py").is_file():
            raise BuildError(f"{SETTING} is {source}, which doesn’t hold the game’s source.")
        made = shutil.ignore_patterns(".git", ".venv", "node_modules", "dist")
        shutil.copytree(source, folder, ignore=made, dirs_exist_ok=True)
        return
    command = ["git", "archive", "--format=zip", COMMIT]
    found = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if found.returncode:
        raise BuildError(
            f"The released version, {COMMIT}, isn’t in this history. Run `git fetch --unshallow`, "
            f"or set {SETTING} to a folder that holds it."
        )
    ZipFile(io.BytesIO(found.stdout)).extractall(folder)
