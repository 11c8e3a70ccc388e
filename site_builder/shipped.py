"""Where the files that come with the generator are."""

from pathlib import Path

PACKAGE = Path(__file__).parent

ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
"""Holds the files below: a folder inside an installed wheel, or else the checkout."""

WORKFLOW = ".github/workflows/pages.yml"
STARTER = ["site.toml", "precomputed", WORKFLOW]
"""What a new project starts with."""
THEME = ["templates", "static"]
PACKAGING = ["pyproject.toml", "hatch_build.py", "package.json", "package-lock.json", "README.md"]
"""What it takes to install the generator again from its source."""

BASIC_PLOTLY = PACKAGE / "plotly-basic.min.js"
"""Put here by the build hook, if npm was at hand."""


def plotly_js() -> Path:
    """The plotly.js that draws both the page and the exported figures."""
    if BASIC_PLOTLY.is_file():
        return BASIC_PLOTLY
    import plotly

    return Path(plotly.__file__).parent / "package_data" / "plotly.min.js"
