"""The experiments computed the plain way, as the published page was.

One process, one-hot binaries, scipy's `milp` with only the gap set, and every 2D set tested
against the whole grid. It shares no numeric code with the generator, so the tests also use it as
an oracle. `python -m benchmarks.baseline site.toml` prints its results as JSON.
"""

import json
import math
import sys
import tomllib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import Bounds, LinearConstraint, milp

type Array = NDArray[np.float64]


def run(settings: dict[str, Any], seed: int) -> dict[str, Any]:
    """One run's objective, and each method's coverage and mean size."""
    rng = np.random.default_rng(seed)
    weights, sd = np.array(settings["weights"]), np.array(settings["sd"])
    means = np.array(settings["means"], float).reshape(len(weights), -1)
    k, d = settings["samples"], means.shape[1]

    def draw(*shape: int) -> Array:
        labels = rng.choice(len(weights), size=shape, p=weights)
        points: Array = means[labels] + sd[labels][..., None] * rng.standard_normal((*shape, d))
        return points

    explore, calibrate, test = (
        (draw(n), np.array([ranked(case, settings["neighbors"]) for case in draw(n, k)]))
        for n in (settings["explore"], settings["calibrate"], settings["test"])
    )
    learnt = allocate(np.linalg.norm(explore[1] - explore[0][:, None], axis=2), d, settings)

    result: dict[str, Any] = {"objective": float((learnt**d).sum())}
    for method, base in (("cp", np.ones(1)), ("pcp", np.ones(k)), ("orca", learnt)):
        scores = []
        for responses, samples in (calibrate, test):
            centres = np.tile(weights @ means, (len(samples), 1, 1)) if method == "cp" else samples
            scores.append((np.linalg.norm(centres - responses[:, None], axis=2) / base).min(axis=1))
        threshold = np.sort(scores[0])[at_least(len(scores[0]) + 1, settings["coverage"]) - 1]
        drawn = centres[: settings["size_draws"]]
        sizes = [(length if d == 1 else grid_area)(case, threshold * base) for case in drawn]
        result[method] = [float((scores[1] <= threshold).mean()), float(np.mean(sizes))]
    return result


def at_least(n: int, share: float) -> int:
    return math.ceil(round(n * share, 9))


def ranked(samples: Array, neighbors: int) -> Array:
    apart = np.sort(np.linalg.norm(samples[:, None] - samples, axis=2), axis=1)
    order = np.argsort(apart[:, 1 : neighbors + 1].mean(axis=1), kind="stable")
    return np.asarray(samples[order])


def allocate(distance: Array, d: int, settings: dict[str, Any]) -> Array:
    (n, k), count, least = distance.shape, settings["candidates"], settings["min_radius"]
    quantiles = np.quantile(distance, np.linspace(0.08, 1, count - 1), axis=0).T
    radii = np.column_stack([np.full(k, least), quantiles.clip(least)])
    covers = (distance[:, :, None] <= radii).reshape(n, -1)
    one_per_rank = np.hstack([np.kron(np.eye(k), np.ones(count)), np.zeros((k, n))])
    cases = np.append(np.zeros(radii.size), np.ones(n))
    solution = milp(
        np.append(radii.ravel() ** d, np.zeros(n)),
        integrality=1,
        bounds=Bounds(0, 1),
        constraints=[
            LinearConstraint(one_per_rank, 1, 1),
            LinearConstraint(np.hstack([covers, -np.eye(n)]), lb=0),
            LinearConstraint(cases, lb=at_least(n, settings["coverage"])),
        ],
        options={"mip_rel_gap": settings["relative_gap"]},
    )
    chosen: Array = radii[solution.x[: radii.size].reshape(radii.shape) > 0.5]
    return chosen


def length(centres: Array, radii: Array) -> float:
    total, reached = 0.0, -math.inf
    for start, end in sorted(zip(centres[:, 0] - radii, centres[:, 0] + radii, strict=True)):
        total += max(0, end - max(start, reached))
        reached = max(reached, end)
    return total


def grid_area(centres: Array, radii: Array, grid: int = 100) -> float:
    low, high = (centres - radii[:, None]).min(axis=0), (centres + radii[:, None]).max(axis=0)
    x, y = (low + (high - low) * (np.arange(grid)[:, None] + 0.5) / grid).T
    points = np.stack(np.meshgrid(x, y), axis=2).reshape(-1, 1, 2)
    inside = (np.linalg.norm(points - centres, axis=2) <= radii).any(axis=1)
    return float(inside.mean() * (high - low).prod())


if __name__ == "__main__":
    toml = tomllib.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    results = {
        name: [run(toml["protocol"] | scenario, seed) for seed in toml["protocol"]["seeds"]]
        for name, scenario in toml["scenarios"].items()
    }
    print(json.dumps(results))
