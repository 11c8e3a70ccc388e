"""Jinja, set up with the author's templates before ours, and with what templates may call."""

import re
import traceback
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from latex2mathml.converter import convert
from markupsafe import Markup

from .. import shipped
from ..conformal.ranks import conformal_rank
from ..errors import UserError
from ..findings import numbers, theory
from ..findings.gaps import unproved_gaps
from ..findings.selection import favours_orca, ratio
from ..findings.study import CONFIDENCE
from ..results.format import METHODS


def render(project_root: Path, context: dict[str, Any]) -> str:
    folders = [project_root / "templates", shipped.ROOT / "templates"]
    environment = Environment(
        loader=FileSystemLoader(folders, encoding="utf-8-sig"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    formats = numbers.size, numbers.percent, numbers.fine_percent, numbers.exact_percent
    functions = *formats, numbers.gap, numbers.times, numbers.count, math, tex, ratio
    environment.filters |= {function.__name__: function for function in functions}
    environment.tests["favourable"] = favours_orca
    environment.globals |= {
        "METHODS": METHODS,
        "CONFIDENCE": CONFIDENCE,
        "theory": theory,
        "conformal_rank": conformal_rank,
        "unproved_gaps": unproved_gaps,
    }
    try:
        return environment.get_template("index.html").render(context)
    except Exception as error:
        # Jinja adds a frame for each template; whatever was raised in one is its author's to mend.
        frames = traceback.extract_tb(error.__traceback__)
        places = [f"{f.filename}, line {f.lineno}" for f in frames if f.filename.endswith(".html")]
        where = places[-1] if places else folders[0]
        raise UserError(f"{where}: {type(error).__name__}: {error}") from None


def math(latex: str, display: str = "inline") -> Markup:
    return Markup(convert(latex, display=display))


def tex(value: float) -> str:
    """A number as a LaTeX group, so that a minus sign is not spaced as a subtraction."""
    digits = re.sub(r"e\+?(-?)0*(\d+)", r"\\times10^{\1\2}", f"{value:.12g}")
    return f"{{{digits}}}"
