"""The stored results as they are, whichever release computed them, if they fit the settings."""

from ..config.project import Project
from ..config.scenario import AnyScenario
from ..errors import UserError
from .format import FORMAT, Origin, Results, ScenarioResults, Stored
from .plan import wanted
from .store import Store


def read_frozen(project: Project, origins: dict[str, Origin]) -> Stored:
    """`origins` describes those data files that are at hand; the others are taken on trust."""
    store, stored = Store(project.precomputed), {}
    for kind, scenarios in wanted(project).items():
        found, chosen = store.read(kind).scenarios, {}
        for name, seeds in scenarios.items():
            scenario, results = project.scenarios[name], found.get(name)
            problem = results and _mismatch(scenario, origins.get(name), seeds, results)
            if problem or not results:
                raise UserError(
                    f"{store.path(kind)} does not match the settings of scenarios.{name}: "
                    f"{problem or 'it has no runs of that scenario'}. --frozen never computes; "
                    "run `orca-site build` and commit precomputed/."
                )
            runs = {run.seed: run for run in results.runs}
            chosen[name] = results.model_copy(update={"runs": [runs[seed] for seed in seeds]})
        stored[kind] = Results(format=FORMAT, scenarios=chosen)
    return stored


def _mismatch(
    scenario: AnyScenario, origin: Origin | None, seeds: list[int], results: ScenarioResults
) -> str | None:
    settings = scenario.numeric()
    for key in settings | results.settings:
        now, then = settings.get(key, "unset"), results.settings.get(key, "unset")
        if now != then:
            return f"{key} is {now}, but was {then} when it was computed"
    if origin and origin != results.origin:
        return "the data file has changed"
    if missing := sorted(set(seeds) - {run.seed for run in results.runs}):
        return f"it has no run with seed {missing[0]}"
    return None
