import numpy as np
import pytest

from site_builder.errors import UserError
from site_builder.experiments.draws import Draws
from tests.support import orca_site, stored, write_draws, write_project

POINTS = np.random.default_rng(0).normal(size=(200, 7, 2))
MINE = {"mine": {"data": "draws.npz"}}


class Trap:
    def __reduce__(self):
        return pytest.fail, ("unpickled",)


@pytest.mark.parametrize(
    ("arrays", "words"),
    [
        ({"y": POINTS[:, 0], "samples": POINTS}, r"named responses and samples.*'y'"),
        ({"responses": POINTS[1:, 0], "samples": POINTS}, r"\(199, 2\).*\(200, 7, 2\)"),
        ({"responses": POINTS[:, 0], "samples": POINTS.swapaxes(1, 2)}, r"must be \(n, d\)"),
        ({"responses": np.ones((9, 3)), "samples": np.ones((9, 5, 3))}, "d = 3.*1D and 2D only"),
        ({"responses": np.ones(9), "samples": np.ones((9, 1))}, "K = 1"),
        (
            {"responses": np.array([1, np.nan]), "samples": np.ones((2, 5))},
            r"responses\[1\] is nan",
        ),
        ({"responses": np.array(["a"]), "samples": np.ones((1, 5))}, "real numbers"),
        ({"responses": np.array([Trap()]), "samples": np.ones((1, 5))}, "pickled"),
        ({"responses": np.ones(1), "samples": np.zeros((1, 31_000_000), "i1")}, "over the limit"),
    ],
)
def test_a_wrong_file_gets_a_message_with_the_cause(tmp_path, arrays, words):
    np.savez(tmp_path / "draws.npz", **arrays)
    with pytest.raises(UserError, match=words):
        Draws(tmp_path / "draws.npz")


def test_a_file_cut_short_gets_a_message(tmp_path):
    write_draws(tmp_path, POINTS)
    path = tmp_path / "draws.npz"
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(UserError, match=r"not an \.npz file"):
        Draws(path)


def test_splits_are_disjoint_and_centred_on_the_sample_mean(tmp_path):
    write_draws(tmp_path, POINTS)
    splits = Draws(tmp_path / "draws.npz").splits(5, [30, 70, 90])
    assert len({tuple(y) for split in splits for y in split.responses}) == 190
    for split in splits:
        case = POINTS[(POINTS[:, 0] == split.responses[0]).all(axis=1)][0]
        assert np.array_equal(split.samples[0], case[1:])
        assert split.centres[0] == pytest.approx(case[1:].mean(axis=0))


@pytest.mark.parametrize("dtype", ["float32", "int16", "uint8", ">f8"])
def test_the_type_of_the_numbers_makes_no_difference(tmp_path, dtype):
    whole = (50 + 9 * POINTS[..., 0]).round()
    origins = []
    for points in (whole, np.asfortranarray(whole.astype(dtype))):
        write_draws(tmp_path, points)
        origins.append(Draws(tmp_path / "draws.npz").origin)
    assert origins[0] == origins[1]


@pytest.mark.parametrize("spread", [0, 0.3, 3])
@pytest.mark.parametrize("d", [1, 2])
def test_duplicated_whole_numbers_give_a_page(tmp_path, page_of, spread, d):
    write_draws(tmp_path, (spread * POINTS[..., :d]).round().astype(int))
    text = page_of(write_project(tmp_path, MINE, study=10, min_radius=0.1)).text
    assert "not independent" in text
    assert "True density" not in text
    assert " nan" not in text


def test_too_few_cases_are_refused(tmp_path):
    write_draws(tmp_path, POINTS[:100])
    write_project(tmp_path, MINE)
    assert "too few cases, 100" in orca_site(tmp_path, "run", fails=True)


def test_results_follow_the_data_and_a_frozen_build_needs_no_file(tmp_path):
    write_project(tmp_path, {"mine": {"data": str(tmp_path / "draws.npz")}})
    write_draws(tmp_path, POINTS)
    orca_site(tmp_path, "run")
    write_draws(tmp_path, 2 * POINTS)
    assert "data file has changed" in orca_site(tmp_path, "build", "--frozen", fails=True)
    assert "Computed 3 runs" in orca_site(tmp_path, "run")
    assert stored(tmp_path)["mine"]["settings"]["data"] == "draws.npz"
    (tmp_path / "draws.npz").unlink()
    assert "Built" in orca_site(tmp_path, "build", "--frozen")
