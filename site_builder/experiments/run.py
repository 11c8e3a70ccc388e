"""One run: explore, optimize, calibrate and evaluate the three methods on one seed's cases."""

from dataclasses import dataclass

import highspy
import numpy as np

from ..config.scenario import Scenario
from ..conformal.allocation.search import allocate
from ..conformal.arrays import Floats
from ..conformal.calibration import covered, distances, scaled, scores, threshold
from ..conformal.ranking import rank
from ..conformal.ranks import required_cases
from ..conformal.size import exact_size, grid_area
from ..errors import UserError
from ..results.fingerprint import code_digest, digest
from ..results.format import CURVE_STEPS, METHODS, Illustration, Kind, Method, Outcome, Run, Solver
from .source import Cases, Source

GRID_TOLERANCE = 0.02


@dataclass(frozen=True)
class Job:
    kind: Kind
    name: str
    scenario: Scenario
    source: Source
    seed: int

    @property
    def fingerprint(self) -> str:
        settings = self.scenario.numeric()
        return digest(self.kind, settings, self.source.origin.sha256, self.seed, code_digest())


class _Split:
    """Cases as each method sees them: ball centres (n, balls, d) and distances (n, balls)."""

    def __init__(self, cases: Cases, neighbors: int) -> None:
        ranked, mean = rank(cases.samples, neighbors), cases.centres[:, None]
        to_ranked, to_mean = distances(cases.responses, ranked), distances(cases.responses, mean)
        self.cases = cases
        self.centres: dict[Method, Floats] = {"cp": mean, "pcp": ranked, "orca": ranked}
        self.distance: dict[Method, Floats] = {"cp": to_mean, "pcp": to_ranked, "orca": to_ranked}


def compute(job: Job) -> Run:
    scenario, origin = job.scenario, job.source.origin
    drawn = job.source.splits(job.seed, [scenario.explore, scenario.calibrate, scenario.test])
    explore, calibrate, test = (_Split(cases, scenario.neighbors) for cases in drawn)

    allocation = allocate(
        explore.distance["orca"],
        origin.dimension,
        required_cases(scenario.explore, scenario.coverage),
        candidates=scenario.candidates,
        min_radius=scenario.min_radius,
        relative_gap=scenario.relative_gap,
        node_limit=scenario.node_limit,
    )
    base = {"cp": np.ones(1), "pcp": np.ones(origin.samples), "orca": allocation.radii}
    score = {method: scores(calibrate.distance[method], base[method]) for method in METHODS}
    methods = {m: _evaluate(job, m, base[m], score[m], test) for m in METHODS}

    steps = np.array(CURVE_STEPS) * methods["orca"].threshold
    illustration = Illustration(
        response=test.cases.responses[test.cases.illustrated].tolist(),
        samples=test.centres["orca"][test.cases.illustrated].tolist(),
        centre=test.cases.centres[test.cases.illustrated].tolist(),
        base_radii=allocation.radii.tolist(),
        calibration_curve=(score["orca"][:, None] <= steps).mean(axis=0).tolist(),
    )
    return Run(
        seed=job.seed,
        fingerprint=job.fingerprint,
        libraries={"numpy": np.__version__, "highspy": highspy.Highs().version()},
        solver=Solver(objective=_rounded(allocation.objective), gap=allocation.gap),
        methods=methods,
        illustration=illustration if job.kind == "experiments" else None,
    )


def _evaluate(job: Job, method: Method, base: Floats, score: Floats, test: _Split) -> Outcome:
    scenario, where = job.scenario, f"scenarios.{job.name}, seed {job.seed}"
    factor = threshold(score, scenario.coverage)
    if factor == np.inf:
        raise UserError(
            f"{where}: responses equal a sample so often that every learnt radius is 0, and no "
            "scaling of them reaches the coverage. Set min_radius above 0."
        )
    radii = scaled(base, factor)
    centres = test.centres[method][: scenario.size_draws]
    size = exact = exact_size(centres, radii).mean()
    if scenario.area_grid:
        size = grid_area(centres, radii, scenario.area_grid).mean()
        if abs(size - exact) > GRID_TOLERANCE * exact:
            raise UserError(
                f"{where}: area_grid = {scenario.area_grid} puts {METHODS[method]}'s mean area at "
                f"{size:.4g}, over {GRID_TOLERANCE:.0%} from the exact {exact:.4g}. "
                "Remove area_grid to use exact areas."
            )
    return Outcome(
        coverage=float(covered(test.distance[method], radii).mean()),
        mean_size=_rounded(size),
        exact_mean_size=_rounded(exact) if scenario.area_grid else None,
        threshold=factor,
        radii=radii.tolist() if job.kind == "experiments" else [],
    )


def _rounded(value: float | np.floating) -> float:
    """To ten digits, past which sums and trigonometry differ from one processor to another."""
    return float(f"{value:.10g}")
