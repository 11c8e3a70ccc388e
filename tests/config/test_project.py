import copy
import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from site_builder.config.project import load
from site_builder.errors import UserError
from tests.support import LINE, PLANE, REPO, write_project

SHIPPED = (REPO / "site.toml").read_text("utf-8")


def scenario(tmp_path, table=LINE, **protocol):
    return load(write_project(tmp_path, {"s": table}, **protocol)).scenarios["s"]


@pytest.mark.parametrize(
    ("protocol", "table", "words"),
    [
        ({"calibrate": 8}, {}, ["protocol.calibrate", "at least 9", "got 8"]),
        ({"coverge": 0.8}, {}, ["protocol.coverge", "did you mean coverage", "0.8"]),
        ({"coverage": 1}, {}, ["protocol.coverage", "between 0 and 1", "got 1"]),
        ({"coverage": float("nan")}, {}, ["protocol.coverage", "finite", "nan"]),
        ({"explore": "300"}, {}, ["protocol.explore", "integer", "'300'"]),
        ({"explore": True}, {}, ["protocol.explore", "integer"]),
        ({"explore": 10**9}, {}, ["protocol.explore", "10000", "1000000000"]),
        ({"seeds": [4, 4]}, {}, ["protocol.seeds", "4 more than once"]),
        ({"seeds": [-1]}, {}, ["protocol.seeds[0]", "-1"]),
        ({"neighbors": 8}, {}, ["protocol.neighbors", "less than the 8 samples"]),
        ({"relative_gap": 2}, {}, ["protocol.relative_gap", "0.02 for 2%"]),
        ({"candidates": "every"}, {}, ["protocol.candidates", '"all"', "every"]),
        ({"size_draws": 61}, {}, ["protocol.size_draws", "at most test", "61"]),
        ({"samples": 500, "test": 100_000}, {}, ["protocol.samples", "10,000,000"]),
        ({"candidates": "all", "explore": 5000}, {}, ["protocol.candidates", "31,000,000"]),
        ({}, {"show": [9]}, ["scenarios.s.show", "9", "add it to seeds"]),
        ({}, {"means": [0, [1, 2]]}, ["scenarios.s.means", "all numbers", "[1.0, 2.0]"]),
        ({}, {"means": [[0] * 3] * 2}, ["scenarios.s.means", "all pairs"]),
        ({}, {"sd": [1, 0]}, ["scenarios.s.sd[1]", "got 0"]),
        ({}, {"sd": [1, 2, 3]}, ["scenarios.s.sd", "one entry per weight"]),
        ({}, {"weights": [0.6, 0.3]}, ["scenarios.s.weights", "add up to 1", "0.9"]),
        ({}, {"area_grid": 100}, ["scenarios.s.area_grid", "2D only"]),
        ({}, {"axes": ["a", "b"]}, ["scenarios.s.axes", "one name per dimension"]),
        ({}, {"data": "draws.npz"}, ["scenarios.s.weights", "not a setting"]),
    ],
)
def test_a_mistake_is_named_with_its_rule_and_value(tmp_path, protocol, table, words):
    with pytest.raises(UserError) as error:
        scenario(tmp_path, LINE | table, **protocol)
    assert [word for word in words if word not in str(error.value)] == []


def test_percentages_mean_the_same_as_fractions(tmp_path):
    three = {"means": [0, 1, 2], "sd": 1}
    typed = scenario(tmp_path, three | {"weights": [60, 32, 8]}, coverage=82)
    assert typed == scenario(tmp_path, three | {"weights": [0.6, 0.32, 0.08]}, coverage=0.82)


def test_a_scenario_overrides_the_protocol(tmp_path):
    found = scenario(tmp_path, PLANE | {"test": 20}, size_draws=50)
    assert (found.test, found.size_draws, found.explore) == (20, 20, 40)
    assert scenario(tmp_path, PLANE | {"test": 900}).size_draws == 250


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    config = tmp_path / "site.toml"
    config.write_text(SHIPPED.replace("Minxing", "敏行 Zoë"), "utf-8-sig", newline="\r\n")
    project = load(config)
    assert project.scenarios == load(REPO / "site.toml").scenarios
    assert project.paper.authors[0] == "敏行 Zoë Zheng"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (SHIPPED.encode("utf-16"), "save it again as UTF-8"),
        (b"[protocol]\ncoverage = 0,9", "line 2.*\n  coverage = 0,9"),
        (b"", "scenarios: is missing"),
        (b"#" * 2_000_000, "larger than the limit"),
    ],
    ids=["utf-16", "comma", "empty", "huge"],
)
def test_an_unreadable_file_gets_a_message(tmp_path, content, words):
    (tmp_path / "site.toml").write_bytes(content)
    with pytest.raises(UserError, match=words):
        load(tmp_path / "site.toml")


def test_names_that_would_share_files_are_refused(tmp_path):
    with pytest.raises(UserError, match="rename one"):
        load(write_project(tmp_path, {"_demo": LINE, "Demo": LINE}))


def places(node, path=()):
    children = node.items() if isinstance(node, dict) else enumerate(node)
    for key, child in children:
        yield (*path, key)
        if isinstance(child, dict | list):
            yield from places(child, (*path, key))


TOML = tomllib.loads(SHIPPED)
scalars = st.booleans() | st.integers(-(2**63), 2**63 - 1) | st.floats() | st.text() | st.dates()
values = st.recursive(scalars, lambda v: st.lists(v) | st.dictionaries(st.text(), v), max_leaves=4)


@settings(max_examples=400)
@given(st.sampled_from(list(places(TOML))), values)
def test_any_value_anywhere_loads_or_gets_a_message(tmp_path_factory, place, value):
    node = toml = copy.deepcopy(TOML)
    for key in place[:-1]:
        node = node[key]
    node[place[-1]] = value
    config = tmp_path_factory.getbasetemp() / "any.toml"
    config.write_text(tomli_w.dumps(toml), "utf-8")
    try:
        outcome = str(load(config).config)
    except UserError as error:
        outcome = str(error)
    assert outcome.startswith(str(config))
