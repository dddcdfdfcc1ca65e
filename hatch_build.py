"""Puts the built site in the wheel, so that an installed `dinoland` needs no Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PrebuiltSite(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        if version == "editable":  # It builds from the checkout each time.
            return
        sys.path.insert(0, self.root)
        from dinoland.site.assemble import assemble
        from dinoland.site.files import write_folder

        write_folder(Path(self._folder.name), assemble())
        build_data["force_include"] |= {
            self._folder.name: "dinoland/site/prebuilt/site",
            "netlify.toml": "dinoland/site/prebuilt/netlify.toml",
        }

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
