"""Build hook: fetch the basic plotly.js bundle, and put the project's own files in the wheel."""

import runpy
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLE = "site_builder/plotly-basic.min.js"


class ShipAssets(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.fetch_plotly()
        build_data["artifacts"].append(BUNDLE)
        if version != "editable":  # An editable install reads them from the checkout.
            shipped = runpy.run_path(str(Path(self.root, "site_builder/shipped.py")))
            for name in (*shipped["STARTER"], *shipped["THEME"], *shipped["PACKAGING"]):
                build_data["force_include"][name] = f"site_builder/bundled/{name}"

    def fetch_plotly(self) -> None:
        """Without npm or a network, pages use the larger bundle of the plotly package."""
        if not (npm := shutil.which("npm")):
            return
        with TemporaryDirectory() as folder:
            for name in ("package.json", "package-lock.json"):
                shutil.copy(Path(self.root, name), folder)
            command = [npm, "ci", "--omit=dev", "--ignore-scripts", "--fetch-retries=0"]
            if subprocess.run(command, cwd=folder, check=False).returncode == 0:
                source = "node_modules/plotly.js-basic-dist-min/plotly-basic.min.js"
                shutil.copy(Path(folder, source), Path(self.root, BUNDLE))
