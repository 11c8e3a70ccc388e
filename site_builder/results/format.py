"""The shape of experiments.json and study.json. docs/results.md describes each field."""

from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

FORMAT = 1

type Method = Literal["cp", "pcp", "orca"]
METHODS: dict[Method, str] = {"cp": "Standard CP", "pcp": "PCP", "orca": "ORCA"}

type Kind = Literal["experiments", "study"]
"""The two files. A study's runs leave out `radii` and `illustration`."""

CURVE_STEPS = [step / 20 for step in range(41)]
"""The multiples of ORCA's threshold at which `calibration_curve` is taken."""


class Record(BaseModel):
    model_config: ClassVar[ConfigDict] = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True
    )


class Solver(Record):
    objective: float
    gap: float


class Outcome(Record):
    coverage: float
    mean_size: float
    exact_mean_size: float | None = None
    threshold: float
    radii: list[float] = []


class Illustration(Record):
    response: list[float]
    samples: list[list[float]]
    centre: list[float]
    base_radii: list[float]
    calibration_curve: list[float]


class Run(Record):
    seed: int
    fingerprint: str
    libraries: dict[str, str]
    solver: Solver
    methods: dict[Method, Outcome] = Field(min_length=len(METHODS))
    illustration: Illustration | None = None


class Origin(Record):
    """What a scenario's cases look like, and which data file they came from, if any."""

    dimension: int
    samples: int
    cases: int | None = None
    sha256: str | None = None


class ScenarioResults(Record):
    settings: dict[str, Any]
    origin: Origin
    runs: list[Run]


class Results(Record):
    format: int
    scenarios: dict[str, ScenarioResults]


type Stored = dict[Kind, Results]
