"""Which runs the settings call for."""

from ..config.project import Project
from .format import Kind


def wanted(project: Project) -> dict[Kind, dict[str, list[int]]]:
    """The seeds of each scenario that each results file should hold."""
    scenarios = project.scenarios.items()
    seeds: dict[Kind, dict[str, list[int]]] = {}
    if screened := {name: s.seeds for name, s in scenarios if s.show != []}:
        seeds["experiments"] = screened
    if project.study:
        seeds["study"] = dict.fromkeys(project.scenarios, project.study.seeds)
    return seeds
