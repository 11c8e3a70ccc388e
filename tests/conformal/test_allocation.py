from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import baseline
from site_builder.conformal.allocation import milp, screening, search
from site_builder.conformal.allocation.problem import Problem, candidate_radii
from site_builder.conformal.calibration import covered

DEFAULTS = {"candidates": 15, "min_radius": 0, "relative_gap": 0, "node_limit": 10_000}


def allocate(distance, d, required, **changes):
    found = search.allocate(distance, d, required, **DEFAULTS | changes)
    assert covered(distance, found.radii).sum() >= required
    assert found.objective == pytest.approx((found.radii**d).sum())
    return found


def two_modes(seed, n, k):
    """Distances for which no one ball is obviously right."""
    rng = np.random.default_rng(seed)
    points = rng.choice([-2, 2], (n, k + 1)) + rng.normal(0, 0.5, (n, k + 1))
    return abs(points[:, 1:] - points[:, :1])


def brute_force(distance, d, required, radii):
    choices = np.array(list(product(*radii)))
    enough = (distance <= choices[:, None]).any(axis=2).sum(axis=1) >= required
    return (choices[enough] ** d).sum(axis=1).min()


def whole_problem(distance, required):
    radii = candidate_radii(distance, 15, 0)
    return Problem.of(distance, radii, radii, required)


@pytest.mark.parametrize("few_balls", [0, 30, 1000], ids=["screening", "both", "highs"])
@pytest.mark.parametrize("warm", [True, False], ids=["warm", "cold"])
@given(
    seed=st.integers(0, 9999),
    shape=st.sampled_from([(1, 3, 4), (12, 5, 5), (25, 3, "all"), (45, 2, "all"), (30, 4, 9)]),
    d=st.integers(1, 2),
    share=st.floats(0.05, 1),
    digits=st.sampled_from([0, 1, 9]),
    min_radius=st.sampled_from([0, 0.05, 1]),
)
def test_the_allocation_is_the_brute_force_optimum(
    few_balls, warm, seed, shape, d, share, digits, min_radius
):
    n, k, candidates = shape
    distance, required = two_modes(seed, n, k).round(digits), max(1, round(share * n))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "FEW_BALLS", few_balls)
        patch.setattr(screening, "FEW_BALLS", few_balls)
        if not warm:  # The greedy start is often optimal, and would hide faults in the rest.
            patch.setattr(search, "greedy", lambda *_: None)
        found = allocate(distance, d, required, candidates=candidates, min_radius=min_radius)
    best = brute_force(distance, d, required, candidate_radii(distance, candidates, min_radius))
    assert found.objective * (1 - found.gap) <= best * (1 + 1e-6)
    assert found.objective == pytest.approx(best)


@pytest.mark.parametrize("seed", range(3))
def test_the_optimum_and_the_bounds_agree_with_the_plain_milp(seed):
    distance = two_modes(seed, 60, 10)
    best = baseline.allocate(distance, 1, DEFAULTS | {"coverage": 0.9}).sum()
    assert allocate(distance, 1, 54).objective == pytest.approx(best)
    for limits in ({"node_limit": 1}, {"node_limit": 40}, {"relative_gap": 0.1}):
        found = allocate(distance, 1, 54, **limits)
        assert found.objective * (1 - found.gap) <= best * (1 + 1e-6)


@pytest.mark.parametrize("unit", [1e-9, 1e-4, 1e6])
def test_units_change_nothing(unit):
    distance = two_modes(0, 60, 10)
    expected = allocate(distance, 2, 54).radii
    assert allocate(distance * unit, 2, 54).radii / unit == pytest.approx(expected)


def test_at_the_node_limit_the_gap_stays_open():
    assert 0.02 < allocate(two_modes(0, 300, 30), 1, 270, node_limit=1).gap < 1


@pytest.mark.parametrize("nodes", [0, 1], ids=["before any allocation", "after the root"])
def test_highs_at_its_node_limit_gives_a_true_bound_and_no_false_allocation(nodes):
    distance = two_modes(1, 100, 12)
    best = allocate(distance, 1, 90).objective
    problem = whole_problem(distance, 90)
    outcome = milp.solve(problem, best * 1.001, gap=0, node_limit=nodes)
    assert outcome.levels is None or (problem.reach <= outcome.levels).any(axis=1).sum() >= 90
    assert outcome.bound < best


def test_highs_finds_nothing_below_the_optimum():
    distance = two_modes(0, 40, 6)
    cutoff = 0.999 * allocate(distance, 1, 36).objective
    assert milp.solve(whole_problem(distance, 36), cutoff, 0, 10_000).bound == pytest.approx(cutoff)


def test_a_misspelt_highs_option_is_an_error(monkeypatch):
    monkeypatch.setitem(milp.OPTIONS, "presolv", "off")
    with pytest.raises(RuntimeError, match="presolv"):
        milp.solve(whole_problem(two_modes(0, 20, 3), 18), 10, 0, 100)
