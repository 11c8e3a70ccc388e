"""The [paper] table: the facts in the page's header, metadata and citation."""

import datetime
import re
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from .table import Label, SettingError, Table, Text


def site_address(url: str) -> str:
    """The page's own address, ending in a slash so that file names can be appended."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise ValueError("must be an address such as https://example.github.io/orca/")
    return url.removesuffix("index.html").rstrip("/") + "/"


def spoken(name: str) -> str:
    """A name in reading order, however it was written: "Family, Given" becomes Given Family."""
    *family, given = (part.strip() for part in name.split(","))
    return " ".join([given, *family])


def _link(url: str) -> str:
    if urlsplit(url).scheme not in ("", "http", "https", "mailto"):
        raise ValueError("must start with https://, http:// or mailto:, or name a file in static/")
    return url


def _name(name: str) -> str:
    if name.count(",") > 2 or not all(part.strip() for part in name.split(",")):
        raise ValueError('must be one name, as "Given Family" or "Family, Given"')
    return " ".join(name.split())


def _identifier(value: str) -> str:
    if re.search(r"[\s{}\\]", value):
        raise ValueError("must have no spaces, braces or backslashes")
    return value


def _date(value: Any) -> Any:
    if type(value) is datetime.date or (type(value) is int and 1000 <= value <= 9999):
        return value
    raise ValueError("must be a date or a year without quotes, such as 2024-10-17 or 2026")


type Identifier = Annotated[Text, AfterValidator(_identifier)]
type Authors = list[Annotated[Text, AfterValidator(_name)]]
type Numbering = Annotated[Text, BeforeValidator(lambda v: str(v) if type(v) is int else v)]


class Citation(Table):
    """The version to cite. Its title and authors default to the paper's."""

    date: Annotated[datetime.date | int | None, BeforeValidator(_date)] = None
    title: Text | None = None
    authors: Authors | None = None
    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_:.-]+$")] | None = None
    arxiv: Annotated[Identifier, AfterValidator(lambda v: re.sub("(?i)^arxiv:", "", v))] | None = (
        None
    )
    booktitle: Text | None = None
    journal: Text | None = None
    volume: Numbering | None = None
    pages: Numbering | None = None
    publisher: Text | None = None
    doi: Identifier | None = None
    url: Annotated[Identifier, AfterValidator(_link)] | None = None

    @model_validator(mode="after")
    def _one_venue(self) -> Self:
        if self.booktitle and self.journal:
            raise SettingError("journal", "cannot go with booktitle: remove one", self.journal)
        return self


class Paper(Table):
    title: Text
    authors: Authors = Field(default_factory=list)
    venue: Text | None = None
    note: Text | None = None
    url: Annotated[Text, AfterValidator(site_address)] | None = None
    pdf: Text | None = None
    links: dict[Label, Annotated[Text, AfterValidator(_link)]] = Field(default_factory=dict)
    citation: Citation = Field(default_factory=Citation)

    @property
    def byline(self) -> list[str]:
        return [spoken(name) for name in self.authors]
