"""The figures for a paper or poster: each comparison, its radius chart, and the study."""

from ..findings import numbers
from ..findings.report import Report, View
from ..results.format import METHODS, Method
from . import study
from .browser import Picture, render
from .panels import SQUARE_MARGIN, panels, response_mark
from .radii import radius_chart, response_marks
from .sheet import Sheet
from .style import COLOURS, MUTED, Spec

WIDTH = 528
"""The NeurIPS text width, 5.5 inches, at 96 pixels an inch: 11 px type prints at 8.25 pt."""
PNG_SCALE = 4
LEGEND = 28


def export(reports: list[Report]) -> dict[str, bytes]:
    pictures = {
        f"{name}.{extension}": Picture(figure, extension, PNG_SCALE if extension == "png" else 1)
        for name, figure in sheets(reports).items()
        for extension in ("svg", "pdf", "png")
    }
    return render(pictures)


def sheets(reports: list[Report]) -> dict[str, Spec]:
    figures = {}
    for view in (view for report in reports for view in report.views):
        figures[f"{view.slug}-comparison"] = _comparison(view)
        figures[f"{view.slug}-radii"] = _radii(view)
    for name, figure in study.study_figures(reports).items():
        sheet = Sheet(WIDTH, study.height(reports) + LEGEND)
        sheet.place(figure, (0, 0, WIDTH, study.height(reports)))
        figures[name] = sheet.figure()
    return figures


def place_comparison(sheet: Sheet, view: View, box: tuple[float, float, float, float]) -> None:
    """The three panels under their names and metrics: as rows in 1D, as columns in 2D."""
    left, top, width, height = box
    for index, (method, panel) in enumerate(panels(view).items()):
        name = f"<b>{METHODS[method]}</b>"
        if view.report.origin.dimension == 1:
            row = top + index * height / 3
            sheet.write(name, left + 6, row, COLOURS[method])
            sheet.write(", ".join(_metrics(view, method)), left + 90, row, MUTED)
            sheet.place(panel, (left, row + 14, width, height / 3 - 16), response_mark(view))
        else:
            # The panels share the first one's y labels, and so can overlap by their margins.
            step = min((width - SQUARE_MARGIN.l) / 3, height - 74)
            column, side = left + index * step, step + SQUARE_MARGIN.l - 6
            if index:
                panel["layout"]["yaxis"] |= {"showticklabels": False, "title": {"text": ""}}
            sheet.write(name, column + 36, top, COLOURS[method])
            sheet.write("<br>".join(_metrics(view, method)), column + 36, top + 14, MUTED)
            sheet.place(panel, (column, top + 42, side, side), response_mark(view))


def _comparison(view: View) -> Spec:
    height = 282 if view.report.origin.dimension == 1 else 238
    sheet = Sheet(WIDTH, height + 46)
    place_comparison(sheet, view, (0, 2, WIDTH, height))
    return sheet.figure()


def _radii(view: View) -> Spec:
    sheet = Sheet(WIDTH, 170 + LEGEND)
    columns: dict[Method, int] = {"pcp": 36, "orca": 280}
    for method, left in columns.items():
        text = f"<b>{METHODS[method]}</b> {', '.join(_metrics(view, method))}"
        sheet.write(text, left, 2, COLOURS[method])
    sheet.place(radius_chart(view), (0, 18, WIDTH, 150), *response_marks(view))
    return sheet.figure()


def _metrics(view: View, method: Method) -> list[str]:
    outcome = view.run.methods[method]
    coverage, size = numbers.percent(outcome.coverage), numbers.size(outcome.mean_size)
    return [f"coverage {coverage}", f"mean size {size}"]
