"""The social card, and the stand-ins shown until Plotly has loaded or without JavaScript.

They are kept with the results, each named after a hash of its figure, so that a build needs a
browser only when one of them has changed.
"""

from dataclasses import asdict
from pathlib import Path

from ..config.paper import Paper
from ..files import publish
from ..results.fingerprint import digest
from ..results.format import METHODS
from .browser import BrowserError, Picture, render
from .card import card
from .gallery import Gallery
from .style import Spec


def pictures(
    folder: Path, paper: Paper, gallery: Gallery, keep: bool
) -> tuple[dict[str, bytes], str | None]:
    """The pictures by file name, and a line to print if any had to be drawn or left out."""
    views = [view for view, _ in gallery.views]
    wanted = {f"{name}.svg": _stand_in(name, f, gallery) for name, f in gallery.opening().items()}
    wanted["card.png"] = card(
        paper, max(views, key=lambda v: v.report.origin.dimension, default=None)
    )
    stored = {name: name.replace(".", f".{digest(asdict(p))}.") for name, p in wanted.items()}

    found = {n: (folder / s).read_bytes() for n, s in stored.items() if (folder / s).is_file()}
    message = None
    if stale := {name: picture for name, picture in wanted.items() if name not in found}:
        try:
            found |= render(stale)
        except BrowserError as error:
            return found, f"Left out stale pictures ({', '.join(stale)}): {error}."
        message = f"Drew stale pictures again: {', '.join(stale)}."
    if keep:
        publish(folder, {stored[name]: content for name, content in found.items()})
    return found, message


def _stand_in(name: str, figure: Spec, gallery: Gallery) -> Picture:
    """At the size that the figure has on a laptop."""
    if name in METHODS:
        first, _ = gallery.views[0]
        width, height = (800, 140) if first.report.origin.dimension == 1 else (300, 300)
    elif name.startswith("study"):
        width, height = 544, gallery.study_height
    else:
        width, height = (800, 130) if name == "radii" else (350, 170)
    layout = figure["layout"] | {"width": width, "height": height}
    return Picture(figure | {"layout": layout}, "svg")
