import numpy as np
import pytest
from scipy import stats

from site_builder.config.scenario import MixtureScenario
from site_builder.experiments.mixture import Mixture
from site_builder.findings.theory import coverage_law, smallest_size


def test_the_coverage_law_is_beta_binomial():
    expected = stats.betabinom.pmf(np.arange(701), 700, 901, 100)
    assert coverage_law(1000, 700, 0.9) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("means", "expected"),
    [
        ([3], 2 * 0.5 * stats.norm.ppf(0.95)),
        ([-500, 500], 4 * 0.5 * stats.norm.ppf(0.95)),
        ([[3, 1]], np.pi * 0.25 * stats.chi2.ppf(0.9, 2)),
    ],
)
def test_the_smallest_set_matches_closed_forms(means, expected):
    mixture = Mixture(MixtureScenario(weights=[1] * len(means), means=means, sd=0.5))
    assert smallest_size(mixture, 0.9) == pytest.approx(expected, rel=1e-3)


def test_the_smallest_sets_of_the_shipped_scenarios(shipped_reports):
    assert [round(smallest_size(r.mixture, 0.9), 3) for r in shipped_reports[:2]] == [1.167, 2.462]
