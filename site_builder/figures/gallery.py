"""The figures on the page, by the name of their place in it."""

from dataclasses import dataclass

from ..findings.report import Report, View
from . import study
from .panels import panels
from .radii import radius_chart
from .steps import steps
from .style import Spec


@dataclass(frozen=True)
class Gallery:
    views: list[tuple[View, dict[str, Spec]]]
    """The figures that the switches exchange."""
    fixed: dict[str, Spec]
    study_height: int

    def opening(self) -> dict[str, Spec]:
        """The figures that show when the page opens."""
        return self.fixed | (self.views[0][1] if self.views else {})


def gallery(reports: list[Report]) -> Gallery:
    views = [view for report in reports for view in report.views]
    return Gallery(
        views=[(view, _exchanged(view)) for view in views],
        fixed=(steps(views[0]) if views else {}) | study.study_figures(reports),
        study_height=study.height(reports),
    )


def _exchanged(view: View) -> dict[str, Spec]:
    figures: dict[str, Spec] = dict(panels(view).items())
    return figures | {"radii": radius_chart(view)}
