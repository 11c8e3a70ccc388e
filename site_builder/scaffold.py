"""A new project folder: the shipped settings and results, and a workflow that publishes them."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from . import shipped
from .errors import UserError
from .files import replace

GENERATOR = ".github/orca-site.zip"
"""The generator is on no package index, so a project carries the source for its workflow."""
GITIGNORE = b"/dist/\n/figures/\n.venv/\n.orca-site-*\n"


def scaffold(folder: Path) -> list[str]:
    """Write the files that are not there yet. Returns what to tell the user."""
    if (folder / "site.toml").exists():
        raise UserError(f"{folder} has a site.toml already, and init never overwrites")
    files = dict(_shipped_files(shipped.STARTER))
    files[shipped.WORKFLOW] = files[shipped.WORKFLOW].replace(
        b"pip install .", f"pip install {GENERATOR}".encode()
    )
    files |= {GENERATOR: _source_archive(), ".gitignore": GITIGNORE}
    files["site.toml"] = files.pop("site.toml")  # Last, so that an interrupted init can be rerun.

    kept = [name for name in files if (folder / name).exists(follow_symlinks=False)]
    for name, content in files.items():
        if name not in kept:
            replace(folder / name, content)
    for name in shipped.THEME:
        (folder / name).mkdir(exist_ok=True)
    next_step = (
        f"Made {folder}. In it, edit site.toml and run `orca-site serve` or `orca-site build`."
    )
    return [*(f"Kept your {name}." for name in kept), next_step]


def _shipped_files(names: list[str]) -> Iterator[tuple[str, bytes]]:
    for name in names:
        top = shipped.ROOT / name
        for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
            relative = path.relative_to(shipped.ROOT).as_posix()
            if path.is_file() and "/." not in relative:
                yield relative, path.read_bytes()


def _source_archive() -> bytes:
    files = dict(_shipped_files([*shipped.STARTER, *shipped.THEME, *shipped.PACKAGING]))
    for path in sorted(shipped.PACKAGE.rglob("*.py")):
        if not path.is_relative_to(shipped.PACKAGE / "bundled"):
            files[path.relative_to(shipped.PACKAGE.parent).as_posix()] = path.read_bytes()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(f"orca-site/{name}"), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
