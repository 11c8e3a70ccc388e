import datetime
import json

import bibtexparser
from bibtexparser import middlewares

from tests.support import write_project

TITLE = "R&D: 100% of a_b {c} </script> {{ x }} #1"
AUTHORS = ["Zoë van der Berg", "Della Valle, Ana", "Plato"]
PAPER = {"title": TITLE, "authors": AUTHORS, "citation": {"date": datetime.date(2024, 10, 17)}}


def entry(page):
    steps = [middlewares.SeparateCoAuthors(), middlewares.SplitNameParts()]
    steps.append(middlewares.LatexDecodingMiddleware())
    (found,) = bibtexparser.parse_string(page.parts["bibtex"], append_middleware=steps).entries
    return found


def test_a_title_stays_as_typed(tmp_path, page_of):
    page = page_of(write_project(tmp_path, paper=PAPER))
    assert page.parts["h1"] == page.parts["title"] == entry(page)["title"] == TITLE
    assert {("citation_title", TITLE), ("og:title", TITLE)} <= set(page.meta)
    assert json.loads(page.parts["application/ld+json"])["headline"] == TITLE


def test_a_lone_brace_leaves_the_bibtex_balanced(tmp_path, page_of):
    bibtex = page_of(write_project(tmp_path, paper={"title": "An open { brace"})).parts["bibtex"]
    assert bibtex.count("{") == bibtex.count("}")


def test_names_are_right_everywhere(tmp_path, page_of):
    page = page_of(write_project(tmp_path, paper=PAPER))
    assert "Zoë van der Berg Ana Della Valle Plato" in page.text
    assert [(name.first, name.von, name.last) for name in entry(page)["author"]] == [
        (["Zoë"], ["van", "der"], ["Berg"]),
        (["Ana"], [], ["Della", "Valle"]),
        ([], [], ["Plato"]),
    ]
    assert [tag[1] for tag in page.meta if tag[0] == "citation_author"] == AUTHORS
    assert ("citation_publication_date", "2024/10/17") in page.meta


def test_the_proceedings_take_only_settings(tmp_path, page_of):
    citation = {"date": 2026, "booktitle": "Advances", "volume": 39, "pages": "1--9"}
    page = page_of(write_project(tmp_path, paper=PAPER | {"citation": citation}))
    found = entry(page)
    assert (found.entry_type, found["booktitle"], found["year"]) == (
        "inproceedings",
        "Advances",
        "2026",
    )
    assert ("citation_conference_title", "Advances") in page.meta
    assert "arXiv" not in page.text
