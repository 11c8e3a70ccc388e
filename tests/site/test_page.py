import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from site_builder.errors import UserError
from tests.support import LINE, REPO, Document, orca_site, snapshot, write_project

EVEN = {"weights": [1, 1, 1], "means": [-9, 0, 9], "sd": 1}
"""A mixture on which ORCA loses."""


def test_the_shipped_page_states_the_published_figures(shipped_site):
    text = Document((shipped_site / "index.html").read_text("utf-8")).text
    assert "Seed 202 shown as 1 89.1% 89.0% 90.0% 1.954 1.782 1.706" in text
    assert "selected because ORCA was smaller than PCP, as it was in 4 of the 6" in text
    assert "smaller than PCP in 85 of 100 runs" in text
    assert text.count("no clear gain on average") == text.count("It loses on average") == 2


def test_the_shipped_site_has_its_pictures_and_downloads_and_suits_jekyll(shipped_site):
    files = snapshot(shipped_site)
    assert len([name for name in files if re.match(r"assets/(card|orca|radii)\.", name)]) == 3
    assert files["study.json"] == (REPO / "precomputed/study.json").read_bytes()
    assert not [name for name in files if re.search(r"(^|/)([_.#]|vendor/)|\.md$", name)]


def test_the_prose_does_not_claim_wins_that_did_not_happen(tmp_path, page_of):
    text = page_of(
        write_project(tmp_path, {"s": EVEN | {"show": [2]}}, explore=10, samples=20)
    ).text
    assert "sets are not smaller than PCP" in text
    assert "in 0 of the 1 run shown" in text
    assert "selected because" not in text


def test_the_prose_follows_the_settings(tmp_path, page_of):
    text = page_of(write_project(tmp_path, candidates="all", coverage=0.8, study=3)).text
    assert "Every exploration distance is a candidate" in text
    assert "score number 49 of its 60" in text
    assert "too few to say" in text
    assert "90%" not in text
    assert "discretised" not in text


def test_a_project_may_be_a_study_alone(tmp_path, page_of):
    text = page_of(write_project(tmp_path, {"s": LINE | {"show": []}}, study=2)).text
    assert "Across all runs" in text
    assert "Held-out coverage" not in text


@st.composite
def valid_settings(draw):
    count, d = draw(st.integers(1, 4)), draw(st.integers(1, 2))
    unit, offset = draw(st.sampled_from([(1, 0), (1e-9, 0), (1e8, 0), (1e-4, 120)]))

    def each(strategy, n=count):
        return st.lists(strategy, min_size=n, max_size=n)

    return {
        "weights": draw(each(st.integers(1, 1000))),
        "means": draw(each(each(st.floats(-50, 50).map(lambda x: offset + unit * x), d))),
        "sd": draw(each(st.floats(0.01, 20).map(lambda x: unit * x))),
        "coverage": draw(st.sampled_from([0.05, 0.5, 0.9, 95])),
        "explore": draw(st.integers(1, 30)),
        "calibrate": draw(st.integers(19, 40)),
        "test": draw(st.integers(1, 30)),
        "samples": (k := draw(st.integers(2, 8))),
        "neighbors": draw(st.integers(1, k - 1)),
        "candidates": draw(st.sampled_from([3, 15, "all"])),
        "min_radius": draw(st.sampled_from([0, 0.1, 100])) * unit,
        "seeds": [draw(st.integers(0, 2**53 - 1))],
    }


@settings(max_examples=40)
@given(valid_settings())
def test_any_valid_settings_give_a_page(tmp_path_factory, page_of, scenario):
    page = page_of(write_project(tmp_path_factory.mktemp("any"), {"s": scenario}, study=2))
    assert f"seed {scenario['seeds'][0]}" in page.text
    assert not re.search(r"\b(nan|inf|None)\b", page.text)


def test_an_author_overrides_and_adds_files(tmp_path):
    write_project(tmp_path)
    orca_site(tmp_path, "build")
    (old_style,) = tmp_path.glob("dist/assets/page.*.css")
    own = {
        "templates/sections/why.html": "<p>My words on {{ paper.title }}</p>",
        "static/css/mine.css": "h1 { color: teal }",
        "static/my paper.pdf": "%PDF",
        "static/.env": "secret",
    }
    for name, text in own.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8-sig")
    write_project(tmp_path, paper={"title": "T", "pdf": "my paper.pdf"})
    orca_site(tmp_path, "build", "--url", "https://example.org/orca")

    page = Document((tmp_path / "dist/index.html").read_text("utf-8"))
    assert "My words on T" in page.text
    assert ("citation_pdf_url", "https://example.org/orca/my%20paper.pdf") in page.meta
    (style,) = tmp_path.glob("dist/assets/page.*.css")
    assert style != old_style
    assert style.read_text("utf-8").endswith("h1 { color: teal }")
    assert (tmp_path / "dist/my paper.pdf").exists()
    assert not (tmp_path / "dist/.env").exists()


@pytest.mark.parametrize("broken", ["\n{% if %}", "\n{{ paper.titel }}"])
def test_a_broken_template_is_named_with_its_line(tmp_path, page_of, broken):
    (tmp_path / "templates/sections").mkdir(parents=True)
    (tmp_path / "templates/sections/why.html").write_text(broken)
    with pytest.raises(UserError, match=r"why\.html, line 2"):
        page_of(write_project(tmp_path))


@pytest.mark.parametrize("link", ["arxiv.org/abs/1", "javascript:alert(1)"])
def test_a_link_that_would_not_work_is_refused(tmp_path, page_of, link):
    with pytest.raises(UserError, match=r"paper\.links\.Paper.*https://"):
        page_of(write_project(tmp_path, paper={"title": "T", "links": {"Paper": link}}))
