import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.conformal.calibration import covered, scaled, scores, threshold
from site_builder.conformal.ranks import conformal_rank, fewest_calibration_cases


@pytest.mark.parametrize(
    ("n", "coverage", "rank"), [(19, 0.9, 18), (149, 0.82, 123), (99, 0.55, 55), (9, 0.9, 9)]
)
def test_the_threshold_is_an_exact_order_statistic(n, coverage, rank):
    shuffled = np.random.default_rng(0).permutation(np.arange(1.0, n + 1))
    assert threshold(shuffled, coverage) == rank


@given(st.integers(1, 999))
def test_the_fewest_calibration_cases_are_the_first_that_have_the_rank(thousandths):
    coverage = thousandths / 1000
    first = next(n for n in range(1, 1001) if conformal_rank(n, coverage) <= n)
    assert fewest_calibration_cases(coverage) == first


def test_a_score_equal_to_the_threshold_is_covered():
    radii = scaled(np.ones(1), threshold(np.full(9, 2.0), 0.9))
    assert covered(np.array([[2.0], [2.000001]]), radii).tolist() == [True, False]


def test_ties_survive_the_rounding_of_scaled_radii():
    for distance, base in np.random.default_rng(0).uniform(0.1, 9, (500, 2, 1)):
        assert covered(distance[None], scaled(base, scores(distance[None], base)[0]))


def test_a_ball_of_radius_zero_holds_only_its_centre():
    assert scores(np.array([[1.0, 3], [1, 0]]), np.array([2.0, 0])).tolist() == [0.5, 0]
    assert scores(np.array([[1.0]]), np.zeros(1)) == np.inf
