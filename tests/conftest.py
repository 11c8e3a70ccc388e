import shutil

import pytest
from choreographer.browsers.chromium import Chromium
from hypothesis import settings

from site_builder.config.project import load
from site_builder.experiments.run import Job, compute
from site_builder.experiments.update import open_source
from site_builder.figures.gallery import gallery
from site_builder.findings.report import reports
from site_builder.results.format import FORMAT, Results, ScenarioResults
from site_builder.results.frozen import read_frozen
from site_builder.results.plan import wanted
from site_builder.site.page import Page
from tests.support import REPO, Document, needs, orca_site

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def chrome():
    found = Chromium.find_browser(skip_local=False)
    advice = "needs a browser: install Chrome or Chromium (apt install chromium)"
    return needs(found and shutil.which(found), advice)


@pytest.fixture(scope="session")
def shipped_reports():
    project = load(REPO / "site.toml")
    return reports(project, read_frozen(project, {}))


@pytest.fixture(scope="session")
def shipped_site(tmp_path_factory):
    out = tmp_path_factory.mktemp("shipped")
    orca_site(REPO, "build", "--frozen", "--out", out)
    return out


@pytest.fixture(scope="session")
def page_of():
    """The page of a small project, computed in this process and written nowhere."""

    def build(config, url=None):
        project, stored = load(config), {}
        for kind, scenarios in wanted(project).items():
            results = {}
            for name, seeds in scenarios.items():
                scenario = project.scenarios[name]
                source = open_source(project, name, scenario)
                runs = [compute(Job(kind, name, scenario, source, seed)) for seed in seeds]
                results[name] = ScenarioResults(settings={}, origin=source.origin, runs=runs)
            stored[kind] = Results(format=FORMAT, scenarios=results)
        found = reports(project, stored)
        files = Page(project, url).files(found, stored, gallery(found), {})
        return Document(files["index.html"].decode())

    return build
