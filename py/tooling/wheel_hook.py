"""Hatchling's hook: the installable wheel carries the built site, as spades/site."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, without the package around it.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tooling import environment
from tooling.relays import PUBLIC_RELAYS, relay_list


class SiteHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        # pip fetches micropip, and an isolated build has none of its own.
        return [*environment.pins("site"), "pip"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = Path(tempfile.mkdtemp())
        if version != "editable":
            from tooling import site

            urls = os.environ.get("SPADES_RELAYS", " ".join(PUBLIC_RELAYS))
            site.build(self._folder, relay_list(urls.split()))
            build_data["force_include"][str(self._folder)] = "spades/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._folder)
