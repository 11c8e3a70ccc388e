import numpy as np
import pytest
from scipy import stats

from site_builder.findings.selection import ratio, select


def test_the_study_agrees_with_figures_computed_separately(shipped_reports):
    line, plane, *controls = (report.study for report in shipped_reports)
    for study, expected in ((line, [85, 0.91, 2.85, 0.96]), (plane, [85, 0.83, 3.99, 1.00])):
        found = study.wins, study.median_ratio.value, ratio(study.worst), study.ratio_of_means.value
        assert found == pytest.approx(expected, abs=0.01)
    assert [c.ratio_of_means.value for c in controls] == pytest.approx([1.11, 1.17], abs=0.02)
    assert [run.seed for run in line.runs] == list(range(1, 101))


def test_the_interval_agrees_with_scipy(shipped_reports):
    study = shipped_reports[1].study
    sizes = [[run.methods[method].mean_size for run in study.runs] for method in ("orca", "pcp")]
    expected = stats.bootstrap(
        sizes,
        lambda orca, pcp, axis: np.mean(orca, axis) / np.mean(pcp, axis),
        paired=True,
        method="percentile",
        rng=1,
    )
    assert study.ratio_of_means.interval == pytest.approx(expected.confidence_interval, abs=0.02)


@pytest.mark.parametrize(
    ("screened", "show", "shown"),
    [
        ([101, 202, 303, 404, 505], None, [202, 303, 404]),
        ([101, 202], None, [202]),
        ([101], None, [101]),
        ([101, 202, 303], [303, 101], [303, 101]),
    ],
)
def test_selection(shipped_reports, screened, show, shown):
    runs = [run for run in shipped_reports[1].screened if run.seed in screened]  # 101 loses.
    assert [run.seed for run in select(runs, show)] == shown
