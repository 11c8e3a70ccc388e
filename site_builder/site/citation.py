"""The citation as text and BibTeX, and the metadata that search engines read."""

import re
import unicodedata
from itertools import accumulate
from typing import Any

from bibtexparser.entrypoint import write_string
from bibtexparser.library import Library
from bibtexparser.middlewares.names import parse_single_name_into_parts
from bibtexparser.model import Entry, Field
from bibtexparser.writer import BibtexFormat

from ..config.paper import Paper, spoken

LATEX = (
    {character: rf"\{character}" for character in "&%$#_{}"}
    | {character: rf"\ensuremath{{{character}}}" for character in "<>"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "\n": " "}
)
LONE_BRACES = {"{": r"\textbraceleft{}", "}": r"\textbraceright{}"}


class Reference:
    """The version to cite, with the paper's own title and authors where it names no others."""

    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self.details = details = paper.citation
        self.title = details.title or paper.title
        self.authors = details.authors or paper.authors
        self.year = str(details.date or "")[:4]
        self.url = details.url or (details.arxiv and f"https://arxiv.org/abs/{details.arxiv}")

    @property
    def text(self) -> str:
        details, names = self.details, [spoken(name) for name in self.authors]
        where = [
            details.booktitle or details.journal or (details.arxiv and f"arXiv:{details.arxiv}"),
            details.volume and f"volume {details.volume}",
            details.pages and f"pages {details.pages.replace('--', '–')}",
            details.publisher,
            self.year,
        ]
        authors = " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
        sentences = filter(None, [authors, self.title, ", ".join(filter(None, where))])
        return " ".join(s if s.endswith((".", "?", "!")) else f"{s}." for s in sentences)

    @property
    def bibtex(self) -> str:
        details = self.details
        prose = details.model_dump(include={"booktitle", "journal", "volume", "pages", "publisher"})
        fields = {
            "title": _latex(self.title),
            "author": " and ".join(_family_first(_latex(name)) for name in self.authors),
            **{key: _latex(value) for key, value in prose.items() if value},
            "year": self.year,
            "eprint": details.arxiv,
            "archivePrefix": details.arxiv and "arXiv",
            "doi": details.doi,
            "url": self.url,
        }
        kind = "inproceedings" if details.booktitle else "article" if details.journal else "misc"
        present = [Field(key, str(value)) for key, value in fields.items() if value]
        library = Library([Entry(kind, details.key or self._key(), present)])
        style = BibtexFormat()
        style.indent = "  "
        return write_string(library, bibtex_format=style).strip()

    @property
    def scholar_tags(self) -> list[tuple[str, str]]:
        details = self.details
        tags = [
            ("title", self.paper.title),
            *(("author", name) for name in self.paper.authors),
            ("publication_date", details.date and str(details.date).replace("-", "/")),
            ("conference_title", details.booktitle),
            ("journal_title", details.journal),
            ("volume", details.volume),
            ("doi", details.doi),
            ("arxiv_id", details.arxiv),
        ]
        return [(f"citation_{name}", value) for name, value in tags if value]

    def linked_data(self, url: str | None) -> dict[str, Any]:
        data = {
            "@context": "https://schema.org",
            "@type": "ScholarlyArticle",
            "headline": self.paper.title,
            "name": self.paper.title,
            "author": [{"@type": "Person", "name": name} for name in self.paper.byline],
            "datePublished": self.details.date and str(self.details.date),
            "sameAs": self.url,
            "url": url,
        }
        return {key: value for key, value in data.items() if value}

    def _key(self) -> str:
        """Such as zheng2024generative."""
        family = [spoken(name).split()[-1] for name in self.authors[:1]]
        words = "".join([*family, self.year, self.title.split()[0]])
        return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", words).lower()) or "paper"


def _latex(text: str) -> str:
    """BibTeX counts even escaped braces, so unless they pair up they are spelt out."""
    depths = list(accumulate((c == "{") - (c == "}") for c in text))
    paired = min(depths) >= 0 == depths[-1]
    return text.translate(str.maketrans(LATEX if paired else LATEX | LONE_BRACES))


def _family_first(name: str) -> str:
    if " and " in name.lower():  # An organisation, which BibTeX would read as two people.
        return f"{{{name}}}"
    return name if "," in name else parse_single_name_into_parts(name).merge_last_name_first
