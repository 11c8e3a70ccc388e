"""Scratch projects, and whole processes timed from outside."""

import os
import subprocess
import sys
import time
import tomllib
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import tomli_w

from site_builder import shipped

ORCA_SITE = [sys.executable, "-m", "site_builder"]


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    """The peak memory of the largest process."""
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def timed(*command: str | Path, repeats: int = 1) -> Timing:
    """The median of some runs of a command."""
    timings = []
    for _ in range(repeats):
        with TemporaryFile("w+") as output:
            start = time.perf_counter()
            process = subprocess.Popen(command, stdout=output, cwd=shipped.ROOT)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode:
                raise subprocess.CalledProcessError(process.returncode, command)
            output.seek(0)
            kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
            timings.append(Timing(seconds, kilobytes / 1024, output.read()))
    return sorted(timings, key=lambda timing: timing.seconds)[repeats // 2]


def starter(folder: Path) -> Path:
    """The shipped project, results included."""
    timed(*ORCA_SITE, "init", folder)
    return folder / "site.toml"


def variant(folder: Path, scenarios: dict[str, Any] | None = None, **protocol: Any) -> Path:
    """The shipped settings without the study or pinned runs, with some of them changed."""
    toml = tomllib.loads((shipped.ROOT / "site.toml").read_text(encoding="utf-8"))
    shown = {name: table for name, table in toml["scenarios"].items() if table.pop("show")}
    del toml["study"]
    toml |= {"scenarios": scenarios or shown, "protocol": toml["protocol"] | protocol}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "site.toml").write_text(tomli_w.dumps(toml), encoding="utf-8")
    return folder / "site.toml"


def report(what: str, result: object) -> None:
    print(f"  {what:<52}{result}", flush=True)
