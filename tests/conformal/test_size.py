from math import pi, sqrt

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import baseline
from site_builder.conformal.size import exact_size, grid_area

# On a coarse lattice, so that identical, nested and tangent discs are common.
halves = st.integers(0, 6).map(lambda n: n / 2)
discs = st.lists(st.tuples(halves, halves, halves), min_size=1, max_size=9).map(np.array)


def size(centres, radii):
    return exact_size(np.array([centres], float), np.array(radii, float))[0]


@pytest.mark.parametrize(
    ("centres", "radii", "expected"),
    [
        ([[0], [0], [5]], [1, 1, 1], 4),
        ([[0], [1], [4]], [3, 1, 1], 8),
        ([[0, 0], [0, 0]], [1, 1], pi),
        ([[0, 0], [0.5, 0]], [2, 1], 4 * pi),
        ([[0, 0], [1, 0]], [2, 1], 4 * pi),
        ([[0, 0], [2, 0]], [1, 1], 2 * pi),
        ([[0, 0], [1, 0]], [1, 1], 4 * pi / 3 + sqrt(3) / 2),
        ([[0, 0], [300, 300]], [1, 1], 2 * pi),
        ([[0, 0], [1, 1]], [0, 0], 0),
    ],
)
def test_closed_forms(centres, radii, expected):
    assert size(centres, radii) == pytest.approx(expected, rel=1e-12)


@given(discs)
def test_area_agrees_with_shapely(discs):
    union = shapely.union_all(
        shapely.buffer(shapely.points(discs[:, :2]), discs[:, 2], quad_segs=256)
    )
    assert size(discs[:, :2], discs[:, 2]) == pytest.approx(union.area, rel=2e-5)


@given(discs)
def test_length_agrees_with_a_sweep(discs):
    assert size(discs[:, :1], discs[:, 2]) == baseline.length(discs[:, :1], discs[:, 2])


@given(discs)
def test_area_keeps_its_digits_at_map_coordinates(discs):
    small = size(discs[:, :2] * 2**-16 + [512, -64], discs[:, 2] * 2**-16)
    assert small == pytest.approx(size(discs[:, :2], discs[:, 2]) * 2**-32, rel=1e-9, abs=0)


@given(st.integers(0, 999), st.integers(1, 12), st.integers(2, 60))
def test_the_grid_agrees_with_testing_every_cell(seed, k, grid):
    rng = np.random.default_rng(seed)
    centres, radii = rng.normal(size=(3, k, 2)), rng.uniform(0, 1, k)
    expected = [baseline.grid_area(case, radii, grid) for case in centres]
    assert grid_area(centres, radii, grid) == pytest.approx(expected)
