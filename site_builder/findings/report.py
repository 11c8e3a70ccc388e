"""Settings and results side by side, in the shape that figures and templates read."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..config.project import Project, slug
from ..config.scenario import AnyScenario, MixtureScenario
from ..conformal.arrays import Floats
from ..conformal.calibration import covered, distances
from ..conformal.size import exact_size
from ..experiments.mixture import Mixture
from ..results.format import Illustration, Method, Origin, Run, Stored
from .selection import select
from .study import Summary, summarise


@dataclass(frozen=True)
class Report:
    """One scenario."""

    name: str
    settings: AnyScenario
    origin: Origin
    screened: list[Run]
    study: Summary | None

    @property
    def label(self) -> str:
        return self.settings.label or self.name

    @property
    def axes(self) -> list[str]:
        return self.settings.axes or (["y"] if self.origin.dimension == 1 else ["y₁", "y₂"])

    @cached_property
    def mixture(self) -> Mixture | None:
        return Mixture(self.settings) if isinstance(self.settings, MixtureScenario) else None

    @cached_property
    def diffuse_mode(self) -> int | None:
        """The mixture's faintest component, if it is at least twice as wide as the densest."""
        if not (mixture := self.mixture):
            return None
        peaks = mixture.weights / mixture.sd**self.origin.dimension
        dense, diffuse = int(peaks.argmax()), int(peaks.argmin())
        return diffuse if mixture.sd[diffuse] >= 2 * mixture.sd[dense] else None

    @cached_property
    def views(self) -> list[View]:
        return [
            View(self, number, run, run.illustration)
            for number, run in enumerate(select(self.screened, self.settings.show), start=1)
            if run.illustration
        ]


@dataclass(frozen=True)
class View:
    """One shown experiment, and the test case that illustrates it."""

    report: Report
    number: int
    run: Run
    case: Illustration

    @property
    def slug(self) -> str:
        return f"{slug(self.report.name)}-{self.run.seed}"

    def balls(self, method: Method) -> tuple[Floats, Floats]:
        """The centres (balls, d) and radii (balls,) of a method's set."""
        centres = [self.case.centre] if method == "cp" else self.case.samples
        return np.array(centres), np.array(self.run.methods[method].radii)

    def to_response(self, method: Method) -> Floats:
        """The distance (balls,) from each of a method's centres to the case's response."""
        return distances(np.array([self.case.response]), self.balls(method)[0][None]).ravel()

    def covers_response(self, method: Method) -> bool:
        return bool(covered(self.to_response(method)[None], self.balls(method)[1])[0])

    def size(self, method: Method, ranks: list[int] | None = None) -> float:
        """The exact size of a method's set, or of its balls at some ranks only."""
        centres, radii = (values[ranks or slice(None)] for values in self.balls(method))
        return float(exact_size(centres[None], radii)[0])

    @cached_property
    def diffuse_ranks(self) -> list[int]:
        """The ranks, from 0, of the samples that most likely came from the diffuse mode."""
        if not self.report.mixture or self.report.diffuse_mode is None:
            return []
        densities = self.report.mixture.component_densities(np.array(self.case.samples))
        return np.flatnonzero(densities.argmax(axis=0) == self.report.diffuse_mode).tolist()


def reports(project: Project, stored: Stored) -> list[Report]:
    """One for each scenario that has results, in the order of the settings."""
    found = []
    for name, settings in project.scenarios.items():
        files = {kind: r.scenarios[name] for kind, r in stored.items() if name in r.scenarios}
        if files:
            origin = next(iter(files.values())).origin
            screened = files["experiments"].runs if "experiments" in files else []
            study = summarise(files["study"].runs) if "study" in files else None
            found.append(Report(name, settings, origin, screened, study))
    return found
