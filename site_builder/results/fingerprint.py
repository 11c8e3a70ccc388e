"""A run's fingerprint: a hash of its settings, its data, its seed and the code that computes it."""

import hashlib
import json
from functools import cache

from ..shipped import PACKAGE

NUMERIC_CODE = ("conformal", "experiments")


def digest(*parts: object) -> str:
    """A short hash of JSON-like values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


@cache
def code_digest() -> str:
    files = (file for package in NUMERIC_CODE for file in (PACKAGE / package).rglob("*.py"))
    return digest({f.relative_to(PACKAGE).as_posix(): f.read_text(encoding="utf-8") for f in files})
