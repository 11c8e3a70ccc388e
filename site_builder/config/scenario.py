"""A [scenarios.<id>] table: where cases come from, and any protocol keys that it overrides."""

from fractions import Fraction
from pathlib import PurePath
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from .protocol import Protocol, Seeds
from .table import Label, SettingError, Text

PRESENTATION = {"label", "note", "axes", "show"}
"""Settings that change how results appear, and never the results."""


def _shares(weights: list[float]) -> list[float]:
    exact = [Fraction(str(weight)) for weight in weights]
    total = sum(exact, Fraction())
    whole = all(weight.denominator == 1 for weight in exact)
    if not whole and min(abs(total - 1), abs(total / 100 - 1)) > Fraction(1, 100):
        raise ValueError(f"must add up to 1 or 100, not {float(total):g}, or be whole numbers")
    return [float(weight / total) for weight in exact]


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


type Weight = Annotated[float, Field(ge=1e-12, le=1e12)]
type Spread = Annotated[float, Field(ge=1e-12, le=1e12)]
type Point = Annotated[list[Annotated[float, Field(ge=-1e12, le=1e12)]], BeforeValidator(_listed)]


class Scenario(Protocol):
    label: Label | None = None
    note: Text | None = None
    axes: Annotated[list[Label], BeforeValidator(_listed)] | None = None
    show: Annotated[Seeds, Field(max_length=12)] | None = None
    area_grid: int | None = Field(default=None, ge=2, le=1000)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        self.check_splits()
        for seed in self.show or ():
            if seed not in self.seeds:
                rule = f"has {seed}, which is not screened: add it to seeds, or remove it"
                raise SettingError("show", rule, self.show)
        return self

    def check_shape(self, k: int, dimension: int) -> None:
        """The rules that involve K and d."""
        self.check_samples(k)
        if self.area_grid and dimension != 2:
            raise SettingError("area_grid", "applies to 2D only: remove it", self.area_grid)
        if self.axes is not None and len(self.axes) != dimension:
            raise SettingError("axes", f"must have one name per dimension, {dimension}", self.axes)

    def numeric(self) -> dict[str, Any]:
        """The settings that determine a run, apart from its seed."""
        return self.model_dump(exclude={*PRESENTATION, "seeds"}, exclude_none=True)


class MixtureScenario(Scenario):
    weights: Annotated[list[Weight], Field(min_length=1, max_length=50), AfterValidator(_shares)]
    means: list[Point]
    sd: Annotated[list[Spread], BeforeValidator(_listed)]

    @model_validator(mode="after")
    def _one_mixture(self) -> Self:
        count = len(self.weights)
        if len(self.means) != count:
            raise SettingError("means", f"must have one entry per weight, {count}", self.means)
        if len(self.sd) not in (1, count):
            raise SettingError("sd", f"must have one entry per weight, {count}", self.sd)
        if {len(mean) for mean in self.means} not in ({1}, {2}):
            rule = "must be all numbers (1D) or all pairs (2D)"
            raise SettingError("means", rule, self.means)
        if min(self.sd) < 1e-10 * max(abs(x) for mean in self.means for x in mean):
            raise SettingError("sd", "must be at least 1e-10 times the largest mean", self.sd)
        self.check_shape(self.samples, len(self.means[0]))
        return self


class DataScenario(Scenario):
    data: Text

    def numeric(self) -> dict[str, Any]:
        """Results are published, so they name the file and not the folders that it is in."""
        settings = super().numeric() | {"data": PurePath(self.data).name}
        del settings["samples"]  # The file has the say.
        return settings


type AnyScenario = MixtureScenario | DataScenario
