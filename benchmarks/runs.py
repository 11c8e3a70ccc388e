"""`orca-site run`: against the baseline, at larger sizes, and on unfamiliar inputs."""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np

from .harness import ORCA_SITE, report, timed, variant

FRESH_SEEDS = [7001, 7002, 7003, 7004, 7005, 7006]


def baseline(scratch: Path) -> None:
    for name, seeds in (("shipped", {}), ("fresh", {"seeds": FRESH_SEEDS})):
        config = variant(scratch / name, None, **seeds)
        ours = timed(*ORCA_SITE, "run", "--force", "--config", config, repeats=5)
        plain = timed(sys.executable, "-m", "benchmarks.baseline", config)
        theirs = [run["objective"] for runs in json.loads(plain.output).values() for run in runs]
        worse = max(s["objective"] / o for s, o in zip(_solvers(config), theirs, strict=True))
        report(f"twelve runs, {name} seeds: baseline", plain)
        report(f"twelve runs, {name} seeds: run --force", f"{ours}, {_gap(config)}")
        report("  times as fast", f"{plain.seconds / ours.seconds:.0f}")
        report("  largest objective, as a share of the baseline's", f"{worse:.6f}")


def sizes(scratch: Path) -> None:
    """One 1D and one 2D run at a time, on a core each: the time is that of the slower."""
    changes: list[dict[str, Any]] = [
        {"explore": 3000},
        {"calibrate": 10_000, "test": 10_000},
        {"test": 2500, "size_draws": 2500},
        {"samples": 300},
        {"candidates": "all"},
    ]
    for change in changes:
        _run(str(change), variant(scratch, None, seeds=FRESH_SEEDS[:1], **change))
    _run("60 seeds (120 runs)", variant(scratch, None, seeds=list(range(8001, 8061))))


def unfamiliar(scratch: Path) -> None:
    """Six runs each."""
    rng = np.random.default_rng(0)
    place = rng.uniform(0, 1e-2, (20_000, 1, 2)) + np.array([-73.98, 40.75])
    points = (place + 1e-4 * rng.standard_t(3, (20_000, 51, 2))).astype(np.float32)
    np.savez(scratch / "draws.npz", responses=points[:, 0], samples=points[:, 1:])
    corners = [[0, 0], [3, 0], [0, 3], [3, 3], [6, 6]]
    scenarios = {
        "one Gaussian, 2D": {"weights": [1], "means": [[0, 0]], "sd": [1]},
        "five modes, 2D": {"weights": [1] * 5, "means": corners, "sd": [0.3, 0.4, 0.5, 0.3, 1]},
        "two equal modes, 1D": {"weights": [1, 1], "means": [-2, 2], "sd": 0.5},
        "data file, 20,000 cases, K = 50": {"data": "draws.npz"},
    }
    for name, scenario in scenarios.items():
        _run(name, variant(scratch, {"new": scenario}, seeds=FRESH_SEEDS))


def _run(what: str, config: Path) -> None:
    timing = timed(*ORCA_SITE, "run", "--force", "--config", config)
    report(what, f"{timing}, {_gap(config)}")


def _solvers(config: Path) -> list[dict[str, float]]:
    results = json.loads((config.parent / "precomputed/experiments.json").read_bytes())
    return [run["solver"] for scenario in results["scenarios"].values() for run in scenario["runs"]]


def _gap(config: Path) -> str:
    return f"gap up to {max(solver['gap'] for solver in _solvers(config)):.1%}"
