"""The author's loop on the shipped project: build, edit, export, preview, run the study."""

import re
import subprocess
import time
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from .harness import ORCA_SITE, report, starter, timed


def loop(scratch: Path) -> None:
    config = starter(scratch / "paper")

    def command(*words: str, repeats: int = 1) -> object:
        return timed(*ORCA_SITE, *words, "--config", config, repeats=repeats)

    report("build, nothing to compute", command("build", repeats=5))
    report("build --frozen", command("build", "--frozen", repeats=5))
    report("figures (42 files)", command("figures"))
    report("serve: from a saved edit to the new page", f"{_serve_rebuild(config):.2f} s")
    _edit(config, "606]", "606, 707]")
    report("build, one seed added", command("build"))
    _edit(config, "[0.92, 0.08]", "[0.93, 0.07]")
    report("build, one mixture changed (107 runs, pictures)", command("build"))
    report("run --force, with the study (414 runs)", command("run", "--force"))


def _edit(config: Path, old: str, new: str) -> None:
    config.write_text(config.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def _serve_rebuild(config: Path) -> float:
    serve = [*ORCA_SITE, "serve", "--port", "0", "--config", str(config)]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(m[0] for line in server.stdout or () if (m := re.search(r"http\S+", line)))
            return median(_time_edit(config, url, f"Edit {n}.") for n in range(3))
        finally:
            server.terminate()


def _time_edit(config: Path, url: str, words: str) -> float:
    start = time.perf_counter()
    _edit(config, "A revised paper", f"{words} A revised paper")
    for _ in range(1000):
        with urlopen(url) as response:
            if words.encode() in response.read():
                return time.perf_counter() - start
        time.sleep(0.02)
    raise TimeoutError("the preview did not rebuild")
