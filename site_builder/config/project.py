"""Read site.toml into a Project, or say which setting is wrong and why."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError
from pydantic_core import ErrorDetails

from ..errors import UserError
from .paper import Paper
from .protocol import Protocol, Study
from .scenario import AnyScenario, DataScenario, MixtureScenario
from .table import Label, SettingError, Table, quote

MAX_BYTES = 1 << 20


class _Document(Table):
    paper: Paper | None = None
    protocol: Protocol | None = None
    study: Study | None = None
    scenarios: dict[Label, dict[str, Any]] = Field(min_length=1, max_length=24)


@dataclass(frozen=True)
class Project:
    config: Path
    paper: Paper | None
    study: Study | None
    scenarios: dict[str, AnyScenario]

    @property
    def root(self) -> Path:
        return self.config.parent

    @property
    def precomputed(self) -> Path:
        return self.root / "precomputed"


def load(config: Path) -> Project:
    toml = _read(config)
    with explained(config, ""):
        document = _Document.model_validate(toml)
        _check_names(list(document.scenarios))
    protocol = toml.get("protocol", {})
    scenarios: dict[str, AnyScenario] = {}
    for name, table in document.scenarios.items():
        with explained(config, f"scenarios.{name}", inherited=protocol.keys() - table.keys()):
            if "data" in table and "samples" in table:
                rule = "comes from the data file: remove it"
                raise SettingError("samples", rule, table["samples"])
            model = DataScenario if "data" in table else MixtureScenario
            scenarios[name] = model.model_validate(_inherit(protocol, table))
    if not document.study and all(scenario.show == [] for scenario in scenarios.values()):
        raise UserError(f"{config}: every scenario has show = [] and there is no [study]")
    return Project(config, document.paper, document.study, scenarios)


def slug(name: str) -> str:
    """A scenario's name as part of a file name: no folders, and nothing that Jekyll drops."""
    return re.sub(r"[\W_]+", "-", name).strip("-").lower() or "scenario"


@contextmanager
def explained(config: Path, table: str, inherited: set[str] | None = None) -> Iterator[None]:
    """Report what is wrong with `table` by each setting's full name, the rule and the value."""
    try:
        yield
    except ValidationError as error:
        problems = [_describe(details) for details in error.errors()]
    except SettingError as error:
        problems = [(error.name, str(error))]
    else:
        return
    lines = []
    for name, problem in problems[:10]:
        if name in (inherited or ()):
            lines.append(f"{config}: protocol.{name}, as used by {table}: {problem}")
        else:
            lines.append(f"{config}: {f'{table}.{name}'.strip('.')}: {problem}")
    raise UserError("\n".join(lines))


def _describe(details: ErrorDetails) -> tuple[str, str]:
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in details["loc"])
    cause = details.get("ctx", {}).get("error")
    if isinstance(cause, SettingError):
        return f"{path}.{cause.name}".lstrip("."), str(cause)
    if details["type"] == "missing":
        return path.lstrip("."), "is missing"
    rule = re.sub(r"^\w+ should", "must", details["msg"]).removesuffix(" after validation")
    if details["type"] in ("model_type", "dict_type"):
        rule = "must be a table"
    return path.lstrip("."), f"{cause or rule}; got {quote(details['input'])}"


def _read(config: Path) -> dict[str, Any]:
    if not config.is_file():
        raise UserError(f"{config} not found: pass --config, or start with `orca-site init DIR`")
    if config.stat().st_size > MAX_BYTES:
        raise UserError(f"{config} is larger than the limit of {MAX_BYTES:,} bytes")
    try:
        return tomllib.loads(config.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise UserError(f"{config} is not UTF-8 text: save it again as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        line = error.doc.split("\n")[error.lineno - 1]
        raise UserError(f"{config} is not valid TOML: {error}\n  {line[:200]}") from None


def _inherit(protocol: dict[str, Any], table: dict[str, Any]) -> dict[str, Any]:
    """A scenario's table over the protocol. A smaller `test` takes `size_draws` down with it,
    unless that was set beside it or in the scenario."""
    merged = protocol | table
    deliberate = "size_draws" in (table if "test" in table else merged)
    if not deliberate and type(test := merged.get("test")) is int and test > 0:
        merged["size_draws"] = min(test, merged.get("size_draws", Protocol().size_draws))
    return merged


def _check_names(names: list[str]) -> None:
    files: dict[str, str] = {}
    for name in names:
        if (other := files.setdefault(slug(name), name)) != name:
            rule = f"would share file names with scenarios.{other}: rename one"
            raise SettingError(f"scenarios.{name}", rule)
