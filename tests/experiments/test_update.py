import os
import shutil
import signal
import subprocess
import time

import pytest

from tests.support import (
    COMMAND,
    LINE,
    NO_BROWSER,
    PLANE,
    REPO,
    orca_site,
    snapshot,
    stored,
    write_project,
)

BOTH = {"line": LINE, "plane": PLANE}


def test_only_what_changed_is_computed(tmp_path):
    write_project(tmp_path, BOTH, study=2)
    assert "Computed 10 runs" in orca_site(tmp_path, "run")

    shown = {"line": LINE | {"show": [3], "note": "New."}, "plane": PLANE}
    write_project(tmp_path, shown, study=2, paper={"title": "Another"})
    assert "up to date" in orca_site(tmp_path, "run")

    write_project(tmp_path, BOTH, study=2, seeds=[1, 2, 3, 4])
    assert "Computed 2 runs" in orca_site(tmp_path, "run")

    write_project(tmp_path, BOTH | {"line": LINE | {"sd": 1}}, study=2, seeds=[1, 2, 3, 4])
    output = orca_site(tmp_path, "run")
    assert "Computed 6 runs" in output
    assert "line, seed 1: Standard CP" in output
    assert "plane, seed" not in output


def test_the_same_inputs_give_the_same_bytes_whatever_the_jobs(tmp_path):
    for jobs in (1, 3):
        write_project(tmp_path / str(jobs), BOTH, study=10)
        orca_site(tmp_path / str(jobs), "build", "--jobs", jobs)
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "3")


def test_changed_numeric_code_makes_results_stale_but_not_for_a_frozen_build(tmp_path):
    for name in ("site_builder", "templates", "static"):
        shutil.copytree(REPO / name, tmp_path / "release" / name)
    with (tmp_path / "release/site_builder/conformal/size.py").open("a") as module:
        module.write("# changed\n")
    newer = NO_BROWSER | {"PYTHONPATH": str(tmp_path / "release")}
    write_project(tmp_path)
    orca_site(tmp_path, "run")
    before = snapshot(tmp_path / "precomputed")
    orca_site(tmp_path, "build", "--frozen", env=newer)
    assert snapshot(tmp_path / "precomputed") == before
    assert "Computed 3 runs" in orca_site(tmp_path, "build", env=newer)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill"])
def test_an_interrupted_command_keeps_old_results_and_finished_runs(tmp_path, stop):
    write_project(tmp_path)
    orca_site(tmp_path, "run")
    before = stored(tmp_path)

    # The second scenario would keep a worker solving for minutes.
    endless = {"weights": [1, 1], "means": [-2, 2], "sd": 0.5, "explore": 3000, "samples": 30}
    endless |= {"node_limit": 1_000_000, "relative_gap": 0, "seeds": [1]}
    quick = {"line": LINE | {"sd": 1}}
    write_project(tmp_path, {"endless": endless} | quick)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*COMMAND, "run", "--jobs", "2"], cwd=tmp_path, **pipes) as process:
        for _ in range(3000):
            if len(list(tmp_path.glob("precomputed/.orca-site-finished/[!.]*"))) == 3:
                break
            time.sleep(0.01)
        os.kill(process.pid, stop)
        output, _ = process.communicate(timeout=30)  # Ends only when the workers have too.
    assert process.returncode
    assert "Traceback" not in output
    assert stored(tmp_path) == before

    write_project(tmp_path, quick, seeds=[1, 2, 3, 4])
    assert "Computed 1 run " in orca_site(tmp_path, "run")
    assert list(snapshot(tmp_path / "precomputed")) == ["experiments.json"]


def test_a_run_that_reaches_the_node_limit_says_so(tmp_path):
    write_project(
        tmp_path, {"hard": {"weights": [1, 1], "means": [-2, 2], "sd": 0.5}}, node_limit=1
    )
    assert "reached node_limit" in orca_site(tmp_path, "build")
    assert "reached its node limit" in (tmp_path / "dist/index.html").read_text("utf-8")
