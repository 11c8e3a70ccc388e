"""Bring precomputed/ up to date with the settings, computing only what is missing or stale."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..config.project import Project, explained
from ..config.scenario import AnyScenario, MixtureScenario
from ..config.table import SettingError
from ..results.format import FORMAT, Results, Run, ScenarioResults, Stored
from ..results.plan import wanted
from ..results.store import Store
from .draws import Draws
from .mixture import Mixture
from .pool import computing
from .run import Job
from .source import Source

type Progress = Callable[[Iterable[Run], int], Iterable[Run]]
"""Passes on runs, of which there are so many, as it reports on them."""


@dataclass(frozen=True)
class Update:
    before: Stored
    after: Stored
    computed: int


def open_source(project: Project, name: str, scenario: AnyScenario) -> Source:
    if isinstance(scenario, MixtureScenario):
        return Mixture(scenario)
    draws = Draws(project.root / scenario.data)
    with explained(project.config, f"scenarios.{name}"):
        scenario.check_shape(draws.origin.samples, draws.origin.dimension)
        if len(draws.responses) < scenario.cases:
            rule = (
                f"has too few cases, {len(draws.responses)}, for explore + calibrate + test = "
                f"{scenario.cases}: lower those, or save more cases"
            )
            raise SettingError("data", rule, scenario.data)
    return draws


def update(project: Project, progress: Progress, force: bool, workers: int | None) -> Update:
    store, plan = Store(project.precomputed), wanted(project)
    used = {name: project.scenarios[name] for scenarios in plan.values() for name in scenarios}
    sources = {name: open_source(project, name, scenario) for name, scenario in used.items()}
    before = {kind: store.read(kind) for kind in plan}

    jobs, fingerprints = {}, {}
    for kind, scenarios in plan.items():
        for name, seeds in scenarios.items():
            for seed in seeds:
                job = Job(kind, name, used[name], sources[name], seed)
                fingerprints[kind, name, seed] = fingerprint = job.fingerprint
                jobs[fingerprint] = job

    runs: dict[str, Run] = {}
    if not force:
        stored = (s for results in before.values() for s in results.scenarios.values())
        runs = {run.fingerprint: run for scenario in stored for run in scenario.runs}
        runs |= {key: run for key in jobs.keys() - runs.keys() if (run := store.kept(key))}
    if missing := [job for fingerprint, job in jobs.items() if fingerprint not in runs]:
        with computing(missing, workers) as finishing:
            for run in progress(finishing, len(missing)):
                store.keep(run)
                runs[run.fingerprint] = run

    after = {}
    for kind, scenarios in plan.items():
        results = {
            name: ScenarioResults(
                settings=used[name].numeric(),
                origin=sources[name].origin,
                runs=[runs[fingerprints[kind, name, seed]] for seed in seeds],
            )
            for name, seeds in scenarios.items()
        }
        after[kind] = Results(format=FORMAT, scenarios=results)
        store.write(kind, after[kind])
    store.clear_kept()
    return Update(before, after, len(missing))
