"""Small projects, and the command run as a user runs it."""

import json
import os
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pytest
import tomli_w

REPO = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "site_builder"]
NO_BROWSER = {"BROWSER_PATH": str(REPO / "no-such-browser")}

SMALL = {"explore": 40, "calibrate": 60, "test": 60, "samples": 8, "seeds": [1, 2, 3]}
LINE = {"weights": [0.9, 0.1], "means": [0, 5], "sd": [0.2, 1.5]}
PLANE = {"weights": [0.9, 0.1], "means": [[0, 0], [4, 4]], "sd": [0.3, 2]}


def write_project(folder, scenarios=None, *, paper=None, study=None, **protocol):
    toml = {
        "paper": paper or {"title": "A title"},
        "protocol": SMALL | protocol,
        "scenarios": scenarios or {"line": LINE},
    }
    folder.mkdir(parents=True, exist_ok=True)
    config = folder / "site.toml"
    config.write_text(tomli_w.dumps(toml | ({"study": {"runs": study}} if study else {})), "utf-8")
    return config


def write_draws(folder, points):
    """Each case's first point is its response, and the rest are its samples."""
    np.savez(folder / "draws.npz", responses=points[:, 0], samples=points[:, 1:])


def orca_site(folder, *arguments, env=NO_BROWSER, fails=False, **options):
    """What the command printed. It must end as expected, and never in a traceback."""
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=folder,
        env=os.environ | env,
        capture_output=True,
        encoding="utf-8",
        check=False,
        **options,
    )
    output = result.stdout + result.stderr
    assert "Traceback" not in output, output
    assert bool(result.returncode) == fails, output
    return output


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def stored(folder, kind="experiments"):
    return json.loads((folder / "precomputed" / f"{kind}.json").read_bytes())["scenarios"]


def needs(found, what):
    """Skip without a tool, except under CI, where nothing may go untested."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(what)
    return found


class Document(HTMLParser):
    """A page's visible text, its meta tags, and the text of elements by id or type."""

    def __init__(self, html):
        super().__init__()
        self.meta, self.parts, self._words, self._open = [], {}, [], (None, {})
        self.feed(html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self._open = tag, dict(attrs)
        if tag == "meta":
            self.meta.append(tuple(value for _, value in attrs))

    def handle_endtag(self, tag):
        self._open = None, {}
        self._words.append(" " if tag == "td" else "")

    def handle_data(self, data):
        tag, attrs = self._open
        self.parts[attrs.get("id") or attrs.get("type") or tag] = data
        if tag != "script":
            self._words.append(data)
