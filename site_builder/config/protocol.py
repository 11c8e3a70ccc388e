"""The [protocol] table: how a run is carried out, and the limits on its size."""

from collections import Counter
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from ..conformal.ranks import fewest_calibration_cases
from .table import SettingError, Table

MAX_SAMPLES = 500
MAX_CANDIDATES = 1000
MAX_DRAWS = 10_000_000
"""Cases times samples: the memory that a run's data take."""
MAX_PAIRS = 2_000_000_000
"""On the work that grows with samples squared: ranking, screening and, at a tenth, areas."""
MAX_MILP = 31_000_000
"""Exploration cases times samples times candidates: the size of the allocation problem."""


def _coverage(value: float) -> float:
    if 50 <= value < 100:
        return float(Fraction(str(value)) / 100)
    if not 0 < value < 1:
        raise ValueError("must be between 0 and 1, such as 0.9, or a percentage from 50 below 100")
    return value


def _gap(value: float) -> float:
    if not 0 <= value < 1:
        raise ValueError("must be a fraction from 0 below 1, such as 0.02 for 2%")
    return value


def _candidates(value: Any) -> Any:
    if value == "all" or (type(value) is int and 3 <= value <= MAX_CANDIDATES):
        return value
    raise ValueError(f'must be "all" or a whole number from 3 to {MAX_CANDIDATES:,}')


def _distinct(seeds: list[int]) -> list[int]:
    for seed, count in Counter(seeds).items():
        if count > 1:
            raise ValueError(f"lists {seed} more than once: remove the repeat")
    return seeds


type Seeds = Annotated[list[Annotated[int, Field(ge=0, lt=2**53)]], AfterValidator(_distinct)]


class Protocol(Table):
    coverage: Annotated[float, AfterValidator(_coverage)] = 0.9
    explore: int = Field(default=300, ge=1, le=10_000)
    calibrate: int = Field(default=1000, ge=1, le=100_000)
    test: int = Field(default=1000, ge=1, le=100_000)
    size_draws: int = Field(default=250, ge=1, le=100_000)
    samples: int = Field(default=30, ge=2, le=MAX_SAMPLES)
    neighbors: int = Field(default=4, ge=1, lt=MAX_SAMPLES)
    candidates: Annotated[int | Literal["all"], BeforeValidator(_candidates)] = 15
    min_radius: float = Field(default=0.0, ge=0, le=1e12)
    relative_gap: Annotated[float, AfterValidator(_gap)] = 0.02
    node_limit: int = Field(default=10_000, ge=1, le=1_000_000)
    seeds: Seeds = Field(default=[101, 202, 303, 404, 505, 606], min_length=1, max_length=1000)

    @property
    def cases(self) -> int:
        return self.explore + self.calibrate + self.test

    def check_splits(self) -> None:
        if self.calibrate < (fewest := fewest_calibration_cases(self.coverage)):
            rule = f"must be at least {fewest} for coverage {self.coverage}"
            raise SettingError("calibrate", rule, self.calibrate)
        if self.size_draws > self.test:
            rule = f"must be at most test, which is {self.test}"
            raise SettingError("size_draws", rule, self.size_draws)

    def check_samples(self, k: int) -> None:
        """The rules that involve K, which a data file tells only once it is opened."""
        if self.neighbors >= k:
            raise SettingError("neighbors", f"must be less than the {k} samples", self.neighbors)
        levels = self.explore + 1 if self.candidates == "all" else self.candidates
        cases = "(explore + calibrate + test)"
        milp, problem = self.explore * k * levels, "explore × candidates × samples"
        for name, product, size, limit in (
            ("samples", f"{cases} × samples", self.cases * k, MAX_DRAWS),
            ("samples", f"{cases} × samples²", self.cases * k**2, MAX_PAIRS),
            ("size_draws", "size_draws × samples²", self.size_draws * k**2, MAX_PAIRS // 10),
            ("candidates", problem, milp, MAX_MILP),
            ("candidates", f"{problem}²", milp * k, MAX_PAIRS),
        ):
            if size > limit:
                raise SettingError(name, f"{product} must be at most {limit:,}: lower one", size)


class Study(Table):
    runs: int = Field(default=100, ge=1, le=2000)

    @property
    def seeds(self) -> list[int]:
        return list(range(1, self.runs + 1))
