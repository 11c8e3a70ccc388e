"""Where the files that come with the generator are."""

from pathlib import Path

PACKAGE = Path(__file__).parent

ROOT = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent
"""Holds templates/, static/, precomputed/ and site.toml: inside a wheel, or else the checkout."""

BASIC_PLOTLY = PACKAGE / "plotly-basic.min.js"
"""Put here by the build hook, if npm was at hand."""


def plotly_js() -> Path:
    """The plotly.js that draws both the page and the exported figures."""
    if BASIC_PLOTLY.is_file():
        return BASIC_PLOTLY
    import plotly

    return Path(plotly.__file__).parent / "package_data" / "plotly.min.js"
