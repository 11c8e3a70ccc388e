import numpy as np
import plotly.graph_objects as go
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from site_builder.figures.axes import Span
from site_builder.figures.export import sheets
from site_builder.figures.gallery import gallery
from site_builder.figures.outlines import merged_intervals, union_outline
from site_builder.figures.panels import frame


def test_every_figure_is_valid_plotly_that_the_basic_bundle_can_draw(shipped_reports):
    for figure in [*sheets(shipped_reports).values(), *gallery(shipped_reports).fixed.values()]:
        assert {trace.type for trace in go.Figure(figure).data} <= {"scatter", "bar"}


def test_what_is_drawn_has_the_size_that_is_stated(shipped_reports):
    for view in (view for report in shipped_reports for view in report.views):
        for method in ("cp", "pcp", "orca"):
            if view.report.origin.dimension == 1:
                drawn = np.diff(merged_intervals(*view.balls(method))).sum()
            else:
                x, y = union_outline(*view.balls(method), frame(view)[0]).T
                drawn = np.nansum(x[:-1] * y[1:] - x[1:] * y[:-1]) / 2
            assert drawn == pytest.approx(view.size(method), rel=0.01)


def test_a_hole_winds_against_its_shell():
    angles = np.arange(12) * np.pi / 6
    strokes = union_outline(np.c_[np.cos(angles), np.sin(angles)], np.full(12, 0.4), Span(-2, 2))
    rings = np.split(strokes, np.flatnonzero(np.isnan(strokes[:, 0])) + 1)[:-1]
    assert [shapely.LinearRing(ring[:-1]).is_ccw for ring in rings] == [True, False]


@given(st.sampled_from([0, -73.98, 4_512_000]), st.floats(1e-5, 1e6), st.floats(0, 1))
def test_ticks_and_rounding_suit_any_offset_and_spread(offset, width, share):
    span = Span(offset + share * width, offset + (1 + share) * width)
    ticks = span.ticks(7)
    assert len(ticks) >= 2
    assert [float(label.replace("−", "-")) for label in ticks.values()] == list(ticks)
    assert span.rounded([span.low])[0] == pytest.approx(span.low, abs=width / 2000)
