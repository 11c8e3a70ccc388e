import ast
import os
import subprocess
import sys
import zipfile

import pytest

from tests.support import LINE, NO_BROWSER, REPO, orca_site, snapshot, write_project


@pytest.mark.parametrize(
    ("arguments", "protocol", "words"),
    [
        (["build"], {"calibrate": 8}, "at least 9"),
        (["build", "--frozen"], {}, "never computes"),
        (["build", "--url", "me.github.io"], {}, "--url must be an address"),
        (["build", "--out", "static/x"], {}, "is an input"),
        (["run", "--jobs", "0"], {}, "--jobs"),
        (["run", "--config", "other.toml"], {}, "other.toml not found"),
        (["init", "."], {}, "never overwrites"),
    ],
)
def test_a_mistake_gets_a_message_and_changes_no_file(tmp_path, arguments, protocol, words):
    write_project(tmp_path, **protocol)
    assert words in orca_site(tmp_path, *arguments, fails=True)
    assert list(snapshot(tmp_path)) == ["site.toml"]


def test_paths_follow_the_config_in_any_folder_and_locale(tmp_path):
    folder = tmp_path / "my papér"
    write_project(folder, {"[b]直线": LINE}, paper={"title": "Zoë 敏行"})
    ascii_only = NO_BROWSER | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    assert "[b]" in orca_site(tmp_path, "run", "--config", folder / "site.toml", env=ascii_only)
    orca_site(tmp_path, "--config", folder / "site.toml", "build", env=ascii_only)
    assert "Zoë 敏行" in (folder / "dist/index.html").read_text("utf-8")


def test_init_keeps_what_is_there_and_its_workflow_installs_what_it_carries(tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    assert "Kept your .gitignore" in orca_site(tmp_path, "init", ".")
    assert (tmp_path / ".gitignore").read_text() == "mine"
    workflow = (tmp_path / ".github/workflows/pages.yml").read_text()
    assert "pip install .github/orca-site.zip\n" in workflow
    assert "build --frozen" in workflow


def test_a_wheel_built_from_inits_archive_gives_the_same_page(tmp_path, shipped_site):
    orca_site(tmp_path, "init", "first")
    zipfile.ZipFile(tmp_path / "first/.github/orca-site.zip").extractall(tmp_path)
    source, installed = tmp_path / "orca-site", tmp_path / "installed"
    for bundle in REPO.glob("site_builder/*.js"):  # As npm would, but without the network.
        bundle.copy_into(source / "site_builder")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(build, cwd=source, env=os.environ | {"PATH": ""}, check=True)
    zipfile.ZipFile(next(source.glob("dist/*.whl"))).extractall(installed)

    env = NO_BROWSER | {"PYTHONPATH": str(installed)}
    orca_site(tmp_path, "init", "paper", env=env)
    assert snapshot(tmp_path / "paper") == snapshot(tmp_path / "first")
    assert "up to date" in orca_site(tmp_path / "paper", "build", env=env)
    assert snapshot(tmp_path / "paper/dist") == snapshot(shipped_site)


def test_imports_run_in_one_direction():
    order = ["conformal", "config", "results", "experiments", "findings", "figures", "site"]
    for position, package in enumerate(order):
        for path in (REPO / "site_builder" / package).glob("*.py"):
            nodes = ast.walk(ast.parse(path.read_text("utf-8")))
            outside = {n.module or "" for n in nodes if getattr(n, "level", 0) == 2}
            assert not {name.split(".")[0] for name in outside} & set(order[position + 1 :]), path


def test_the_page_is_made_without_the_solver():
    code = "import sys, site_builder.site.page; print('highspy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
