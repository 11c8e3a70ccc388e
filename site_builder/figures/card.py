"""The 1200 x 630 picture that stands for the page when a link to it is shared."""

import textwrap

from ..config.paper import Paper
from ..findings.report import View
from .browser import Picture
from .export import place_comparison
from .sheet import Sheet
from .style import MUTED, literal


def card(paper: Paper, view: View | None) -> Picture:
    sheet = Sheet(600, 315)
    title = textwrap.wrap(paper.title, 54, max_lines=2, placeholder="…")
    sheet.write(f"<b>{'<br>'.join(map(literal, title))}</b>", 26, 14, size=18)
    credit = " · ".join(filter(None, [", ".join(paper.byline), paper.venue]))
    credit = textwrap.shorten(credit, 90, placeholder="…")
    sheet.write(literal(credit), 26, 18 + 24 * len(title), MUTED, size=12)
    if view:
        left = 20 if view.report.origin.dimension == 1 else 56
        place_comparison(sheet, view, (left, 90, 580 - left, 222))
    return Picture(sheet.figure(legend=False), "png", scale=2)
