"""Compiled code is kept between runs, and must never outlive its source."""

import shutil
from pathlib import Path

import numba
import pytest

from tooling import ROOT
from training.jit import cache_folder


@pytest.mark.parametrize(
    "helpers", ["spades/engine/moves.py", "spades/kernel/masks.py", "training/oracle.py"]
)
def test_a_change_to_a_helper_leaves_the_kept_code_behind(tmp_path, helpers):
    shutil.copytree(
        ROOT / "py", tmp_path / "py", ignore=shutil.ignore_patterns("__pycache__", "ui")
    )
    in_use = Path(numba.config.CACHE_DIR).name
    assert cache_folder(tmp_path / "py").name == in_use
    with (tmp_path / "py" / helpers).open("a") as source:
        source.write("\n")
    assert cache_folder(tmp_path / "py").name != in_use
