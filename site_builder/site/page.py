"""Gather every file of the site in memory, before any is written."""

from typing import Any
from urllib.parse import quote, unquote, urlsplit

from ..config.paper import site_address
from ..config.project import Project
from ..errors import UserError
from ..figures.gallery import Gallery
from ..files import MANIFEST
from ..findings.report import Report
from ..results.format import METHODS, Stored
from ..results.store import serialise
from .assets import Assets
from .citation import Reference
from .rendering import render

RESERVED = ("index.html", "experiments.json", "study.json", MANIFEST)


class Page:
    def __init__(self, project: Project, url: str | None) -> None:
        """Checks what can be checked before any run is computed."""
        if not project.paper:
            raise UserError(f"{project.config}: paper.title: is missing, and a page needs it")
        self.root, self.paper, self.assets = project.root, project.paper, Assets(project.root)
        try:
            self.url = site_address(url) if url else self.paper.url
        except ValueError as error:
            raise UserError(f"--url {error}; got {url!r}") from None

        links = {f"links.{label}": urlsplit(link) for label, link in self.paper.links.items()}
        local = {
            k: unquote(link.path) for k, link in links.items() if link.path and not link.scheme
        }
        for setting, name in (local | {"pdf": self.paper.pdf}).items():
            if name and name not in self.assets.sources:
                rule = "name a file in static/" + " or start with https://" * (setting != "pdf")
                raise UserError(f"{project.config}: paper.{setting}: must {rule}; got {name!r}")
        for name in RESERVED:
            if path := self.assets.sources.get(name):
                raise UserError(f"{path} has the name of a file that the build makes: rename it")

    def files(
        self, reports: list[Report], stored: Stored, gallery: Gallery, pictures: dict[str, bytes]
    ) -> dict[str, bytes]:
        urls = self.assets.urls()
        context = {
            "paper": self.paper,
            "pdf": self.paper.pdf and quote(self.paper.pdf),
            "url": self.url,
            "reference": Reference(self.paper),
            "reports": reports,
            "views": [view for view, _ in gallery.views],
            "study_height": gallery.study_height,
            "assets": urls,
            "pictures": {n.partition(".")[0]: self.assets.add(n, p) for n, p in pictures.items()},
            "import_map": self.assets.import_map(),
            "data": _script_data(gallery) | {"plotly": urls["plotly"]},
        }
        downloads = {f"{kind}.json": serialise(results) for kind, results in stored.items()}
        return self.assets.files() | downloads | {"index.html": render(self.root, context).encode()}


def _script_data(gallery: Gallery) -> dict[str, Any]:
    """All that the scripts know: figures to draw, and balls to hold the probe against."""
    views = [
        {
            "scenario": view.report.name,
            "seed": str(view.run.seed),
            "response": view.case.response,
            "balls": {method: [a.tolist() for a in view.balls(method)] for method in METHODS},
            "figures": figures,
        }
        for view, figures in gallery.views
    ]
    return {"views": views, "figures": gallery.fixed}
