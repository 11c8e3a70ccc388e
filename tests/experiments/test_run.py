from dataclasses import replace

import numpy as np
import pytest

from benchmarks import baseline
from site_builder.config.project import load
from site_builder.config.scenario import MixtureScenario
from site_builder.errors import UserError
from site_builder.experiments.mixture import Mixture
from site_builder.experiments.run import Job, compute
from site_builder.results.format import METHODS
from tests.support import LINE, PLANE, REPO, SMALL, stored

# Coverage and mean size of Standard CP, PCP and ORCA, published by Minxing Zheng and Shixiang Zhu,
# then the optimum of the allocation problem, proved separately.
PUBLISHED = {
    ("1d", 202): [0.891, 1.954383, 0.890, 1.782468, 0.900, 1.706337, 0.866362],
    ("1d", 303): [0.910, 1.981130, 0.914, 1.930141, 0.902, 1.648026, 0.809982],
    ("1d", 404): [0.884, 1.809132, 0.892, 1.612253, 0.889, 1.413024, 0.848477],
    ("2d", 202): [0.891, 4.631178, 0.896, 4.301221, 0.892, 3.355229, 0.964283],
    ("2d", 303): [0.877, 4.765807, 0.880, 3.834489, 0.885, 3.098816, 0.789267],
    ("2d", 404): [0.903, 4.898263, 0.903, 4.466472, 0.905, 3.307750, 1.035303],
}


def job(table, seed=1, kind="experiments", **changes):
    scenario = MixtureScenario(**SMALL | {"size_draws": 20} | table | changes)
    return Job(kind, "s", scenario, Mixture(scenario), seed)


def figures(run):
    metrics = [run["methods"][m][key] for m in METHODS for key in ("coverage", "mean_size")]
    return [*metrics, run["solver"]["objective"]]


@pytest.mark.parametrize(("name", "seed"), PUBLISHED)
def test_the_committed_runs_are_the_published_ones(name, seed):
    run = next(run for run in stored(REPO)[name]["runs"] if run["seed"] == seed)
    assert [round(value, 6) for value in figures(run)] == PUBLISHED[name, seed]


@pytest.mark.parametrize(("kind", "step"), [("experiments", 1), ("study", 40)])
def test_the_committed_runs_are_what_the_code_computes(kind, step):
    project = load(REPO / "site.toml")
    for name, results in stored(REPO, kind).items():
        scenario = project.scenarios[name]
        for run in results["runs"][::step]:
            fresh = compute(Job(kind, name, scenario, Mixture(scenario), run["seed"])).model_dump()
            assert fresh["fingerprint"] == run["fingerprint"], "stale: run `orca-site build`"
            assert figures(fresh) == pytest.approx(figures(run))
            assert fresh["methods"]["orca"]["radii"] == pytest.approx(
                run["methods"]["orca"].get("radii", [])
            )


@pytest.mark.parametrize("table", [LINE, PLANE | {"area_grid": 100}], ids=["1d", "2d"])
def test_a_run_agrees_with_the_baseline(table):
    task = job(table, seed=77, min_radius=0.01, relative_gap=0.0, coverage=0.8)
    plain = baseline.run(task.scenario.model_dump(), 77)
    expected = [*plain["cp"], *plain["pcp"], *plain["orca"], plain["objective"]]
    assert figures(compute(task).model_dump()) == pytest.approx(expected)


def test_mean_coverage_lies_between_the_finite_sample_bounds():
    # With 14 calibration cases the bounds are far apart, and a rank off by one misses them by
    # over 0.03. A margin of 3.3 standard errors has a false-alarm rate below 1 in 1,000.
    small = {"explore": 10, "calibrate": 14, "test": 200, "samples": 5, "coverage": 0.75}
    runs = [compute(job(LINE, seed, "study", **small)) for seed in range(600)]
    for method in METHODS:
        coverage = np.array([run.methods[method].coverage for run in runs])
        margin = 3.3 * coverage.std() / np.sqrt(len(runs))
        assert 0.75 - margin <= coverage.mean() <= 0.75 + 1 / 15 + margin
        assert coverage.mean() == pytest.approx(12 / 15, abs=margin)


def test_the_allocation_does_not_depend_on_the_calibration_cases():
    few, many = (compute(job(PLANE, calibrate=n)) for n in (20, 90))
    assert few.illustration.base_radii == many.illustration.base_radii
    assert few.methods["orca"].threshold != many.methods["orca"].threshold


@pytest.mark.parametrize("unit", [1e-8, 1e8])
def test_other_units_give_the_same_coverage_and_scaled_sizes(unit):
    table = PLANE | {key: (np.array(PLANE[key]) * unit).tolist() for key in ("means", "sd")}
    usual, other = compute(job(PLANE)), compute(job(table))
    for method, outcome in usual.methods.items():
        assert other.methods[method].coverage == outcome.coverage
        assert other.methods[method].mean_size / unit**2 == pytest.approx(outcome.mean_size)


def test_a_grid_too_coarse_for_the_set_is_refused():
    far = {"weights": [1, 1], "means": [[0, 0], [300, 300]], "sd": 1, "area_grid": 100}
    with pytest.raises(UserError, match="Remove area_grid"):
        compute(job(far))


def test_the_fingerprint_follows_the_numbers_and_not_the_presentation():
    plain = job(LINE)
    assert job(LINE, show=[2], label="L", note="N", seeds=[1, 2]).fingerprint == plain.fingerprint
    others = [replace(plain, seed=2), job(LINE, sd=[0.2, 1.6]), job(LINE, coverage=0.8)]
    assert len({other.fingerprint for other in [plain, *others]}) == 4
