"""What each command does, step by step. Lazy imports keep each from paying for the others."""

import time
from pathlib import Path

from . import shipped, terminal
from .config.project import Project, load
from .config.scenario import DataScenario
from .errors import UserError
from .files import publish, published
from .findings.numbers import count
from .findings.report import reports
from .results.format import Stored
from .results.frozen import read_frozen
lazy from .experiments.update import open_source, update
lazy from .figures.export import export
lazy from .figures.gallery import gallery
lazy from .figures.pictures import pictures
lazy from .scaffold import scaffold
lazy from .site.page import Page
lazy from .site.preview import preview


def run(config: Path, force: bool, jobs: int | None) -> None:
    project = load(config)
    terminal.print_tables(reports(project, _updated(project, jobs, force)))


def build(config: Path, out: Path | None, frozen: bool, url: str | None, jobs: int | None) -> None:
    project = load(config)
    out = _output_folder(project, out or project.root / "dist", site=True)
    page = Page(project, url)
    stored = _frozen(project) if frozen else _updated(project, jobs)
    found = reports(project, stored)
    plots = gallery(found)
    drawn, news = pictures(project.precomputed / "pictures", page.paper, plots, keep=not frozen)
    publish(out, page.files(found, stored, plots, drawn))
    if news:
        print(news)
    if not shipped.BASIC_PLOTLY.is_file():
        print("Using the full plotly.js, 1 MB heavier: install with npm at hand for the basic one.")
    print(f"Built {out / 'index.html'}")


def figures(config: Path, out: Path | None, jobs: int | None) -> None:
    project = load(config)
    out = _output_folder(project, out or project.root / "figures", site=False)
    files = export(reports(project, _updated(project, jobs)))
    publish(out, files)
    print(f"Wrote {count(len(files), 'file')} to {out}")


def serve(config: Path, port: int) -> None:
    preview(config, port)


def init(folder: Path) -> None:
    print(*scaffold(folder), sep="\n")


def _updated(project: Project, jobs: int | None, force: bool = False) -> Stored:
    start = time.perf_counter()
    result = update(project, terminal.progress, force, jobs)
    if result.computed:
        seconds = time.perf_counter() - start
        print(f"Computed {count(result.computed, 'run')} in {seconds:.1f} s.")
        terminal.print_moved(result.before, result.after)
    else:
        print("Results are up to date.")
    terminal.print_unproved(project, result.after)
    return result.after


def _frozen(project: Project) -> Stored:
    origins = {
        name: open_source(project, name, scenario).origin
        for name, scenario in project.scenarios.items()
        if isinstance(scenario, DataScenario) and (project.root / scenario.data).exists()
    }
    stored = read_frozen(project, origins)
    terminal.print_unproved(project, stored)
    return stored


def _output_folder(project: Project, out: Path, site: bool) -> Path:
    for name in ("precomputed", "static", "templates"):
        if out.resolve().is_relative_to((project.root / name).resolve()):
            raise UserError(
                f"--out {out} lies in {name}/, which is an input: choose another folder"
            )
    if out.is_file():
        raise UserError(f"--out {out} is a file: choose a folder")
    # Publishing removes our earlier files, which here would be the other command's.
    if (names := published(out)) and ("index.html" in names) != site:
        held = "exported figures" if site else "built site"
        raise UserError(f"{out} holds the {held}, which would be removed: choose another --out")
    return out
