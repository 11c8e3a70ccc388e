import shutil

import pytest

from site_builder.config.project import load
from site_builder.errors import UserError
from site_builder.results.frozen import read_frozen
from site_builder.results.store import Store, serialise
from tests.support import REPO, orca_site, write_project

GOOD = (REPO / "precomputed/experiments.json").read_bytes()


def test_reading_and_writing_keeps_every_byte():
    assert serialise(Store(REPO / "precomputed").read("experiments")) == GOOD


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (GOOD[:5000], "damaged.*git restore"),
        (b"", "damaged"),
        (b"[]", "damaged"),
        (b"\xff\xfe\xfd", "damaged"),
        (GOOD.replace(b"\n", b"\n<<<<<<< HEAD\n", 1), "merge conflict"),
        (GOOD.replace(b'"gap":0.0', b'"gap":NaN', 1), "solver.gap"),
        (GOOD.replace(b'"radii":[', b'"radii":[1,', 1), "incomplete"),
        (b'{"format": 2, "other": 1}', "format 2.*upgrade"),
    ],
    ids=["cut", "empty", "list", "binary", "conflict", "nan", "radii", "newer"],
)
def test_an_unusable_file_gets_the_way_out(tmp_path, content, words):
    (tmp_path / "experiments.json").write_bytes(content)
    with pytest.raises(UserError, match=words):
        Store(tmp_path).read("experiments")


def test_not_even_force_overwrites_a_damaged_file(tmp_path):
    write_project(tmp_path)
    path = tmp_path / "precomputed/experiments.json"
    path.parent.mkdir()
    path.write_bytes(GOOD[:5000])
    orca_site(tmp_path, "run", "--force", fails=True)
    assert path.read_bytes() == GOOD[:5000]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("coverage = 0.9", "coverage = 0.8", "coverage is 0.8, but was 0.9"),
        ("area_grid = 100", "", "area_grid is unset, but was 100"),
        ("606]", "606, 707]", "no run with seed 707"),
        ("runs = 100", "runs = 101", "study.json.*seed 101"),
        ("[scenarios.2d]", "[scenarios.new]", "scenarios.new: it has no runs"),
    ],
)
def test_frozen_results_must_match_the_settings(tmp_path, old, new, words):
    shutil.copytree(REPO / "precomputed", tmp_path / "precomputed")
    config = tmp_path / "site.toml"
    config.write_text((REPO / "site.toml").read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(UserError, match=words):
        read_frozen(load(config), {})
