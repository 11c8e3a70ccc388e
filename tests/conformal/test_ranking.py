import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.baseline import ranked
from site_builder.conformal.ranking import rank


def test_duplicates_rank_first():
    assert rank(np.array([[[5.0], [0], [0]]]), 1).ravel().tolist() == [0, 0, 5]


def test_ties_stay_in_drawn_order():
    assert rank(np.array([[[9.0], [3], [2], [8]]]), 1).ravel().tolist() == [9, 3, 2, 8]


@given(st.integers(0, 99), st.integers(2, 60), st.integers(1, 2), st.data())
def test_ranking_agrees_with_the_plain_way(seed, k, d, data):
    neighbors = data.draw(st.integers(1, min(k - 1, 7)))
    samples = np.random.default_rng(seed).normal(size=(20, k, d)).round(1)
    assert np.array_equal(rank(samples, neighbors), [ranked(case, neighbors) for case in samples])
