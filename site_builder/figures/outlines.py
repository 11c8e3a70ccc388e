"""Shapes as pen strokes: unions of balls, and the regions above levels of a density."""

from typing import TYPE_CHECKING, cast

import contourpy
import numpy as np
import shapely

from ..conformal.arrays import Floats
from ..experiments.mixture import Mixture
from .axes import Span

if TYPE_CHECKING:
    from contourpy._contourpy import FillReturn_OuterOffset

BANDS = 7


def merged_intervals(centres: Floats, radii: Floats) -> Floats:
    """The union of 1D balls as disjoint intervals (intervals, 2)."""
    starts, ends = np.sort(centres[:, 0] - radii), np.sort(centres[:, 0] + radii)
    apart = starts[1:] > ends[:-1]
    return np.column_stack([starts[np.r_[True, apart]], ends[np.r_[apart, True]]])


def union_outline(centres: Floats, radii: Floats, span: Span) -> Floats:
    """The boundary (points, 2) of a union of discs, holes included; NaN separates its rings."""
    discs = shapely.buffer(shapely.points(centres), radii, quad_segs=32)
    return _strokes(shapely.union_all(discs), span.width / 4000)


def density_bands(mixture: Mixture, x: Span, y: Span) -> list[Floats]:
    """Nested outlines at levels evenly spaced in log density, so that faint modes stay visible."""
    xs, ys = grid(mixture, x, 0), grid(mixture, y, 1)
    log_density = np.log(mixture.density(np.stack(np.meshgrid(xs, ys), axis=-1)).clip(1e-300))
    peaks = np.log(mixture.density(mixture.means))
    contours = contourpy.contour_generator(xs, ys, log_density, fill_type="OuterOffset")
    bands = []
    for level in np.linspace(peaks.min() - 1.8, peaks.max() - 0.5, BANDS):
        points, offsets = cast("FillReturn_OuterOffset", contours.filled(level, np.inf))
        rings = (np.split(p, o[1:-1]) for p, o in zip(points, offsets, strict=True))
        region = shapely.MultiPolygon([(outer, holes) for outer, *holes in rings])
        bands.append(_strokes(region, x.width / 2000))
    return bands


def grid(mixture: Mixture, span: Span, dimension: int) -> Floats:
    """Points across the span, with more around each component however narrow it is."""
    near = mixture.means[:, [dimension]] + mixture.sd[:, None] * np.linspace(-4, 4, 49)
    near = near[:, :: 1 + len(near) // 5]
    points = np.append(np.linspace(span.low, span.high, 60), near)
    return np.unique(points.clip(span.low, span.high))


def _strokes(region: shapely.Geometry, tolerance: float) -> Floats:
    # Holes wind against their shells, which is what makes a filled path leave them empty.
    region = shapely.orient_polygons(shapely.simplify(shapely.normalize(region), tolerance))
    rings = shapely.get_rings(shapely.get_parts(region))
    strokes = [np.vstack([shapely.get_coordinates(ring), [np.nan, np.nan]]) for ring in rings]
    return np.vstack([np.empty((0, 2)), *strokes])
