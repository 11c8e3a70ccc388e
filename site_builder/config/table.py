"""What every table of site.toml has in common."""

import reprlib
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator

type Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
type Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]


class SettingError(ValueError):
    """A broken rule, for checks that see a whole table and so must name the setting themselves."""

    def __init__(self, name: str, rule: str, value: object = None) -> None:
        super().__init__(rule if value is None else f"{rule}; got {quote(value)}")
        self.name = name


def quote(value: object) -> str:
    """A setting's value, short enough for a message."""
    return reprlib.Repr(maxlist=8, maxstring=80, maxother=80).repr(value)


class Table(BaseModel):
    model_config: ClassVar[ConfigDict] = ConfigDict(
        frozen=True, strict=True, allow_inf_nan=False, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, table: Any) -> Any:
        for key in table if isinstance(table, dict) else ():
            if key not in cls.model_fields:
                known = list(cls.model_fields)
                close = get_close_matches(key.lower(), known, n=1, cutoff=0.7)
                mend = f"did you mean {close[0]}?" if close else f"it takes {', '.join(known)}"
                raise SettingError(key, f"is not a setting of this table ({mend})", table[key])
        return table
