"""Write files so that a failure loses nothing, and only ever over files of our own making."""

import hashlib
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from .errors import UserError

MANIFEST = "orca-site.sha256"
"""In each output folder: the hash and name of every file that we wrote there."""
STAGING = ".orca-site-staging"


def replace(path: Path, content: bytes) -> None:
    """Put `content` at `path` in one step, unless it is there already."""
    if path.is_file() and path.read_bytes() == content:
        return
    draft = path.with_name(f".orca-site-{os.getpid()}.tmp")
    try:
        _write(draft, content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def publish(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make `files` our contents of `folder`, and leave everything else in it alone.

    All is written aside first, then renamed in the order given: put the page last, and it never
    refers to a missing file.
    """
    recorded = _read_manifest(folder)
    new = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    found = {name: _hash(folder / name) for name in {*new, *(name for _, name in recorded)}}
    ours = {name for name, sha in found.items() if (sha, name) in recorded}
    changed = [name for name in new if found[name] != new[name]]
    if foreign := [name for name in changed if name not in ours and _taken(folder, name)]:
        raise UserError(
            f"{folder} holds {', '.join(foreign[:3])}, which orca-site did not write or which was "
            "edited since. Nothing was changed: move it away, or choose another folder with --out."
        )

    mine = {(new[name], name) for name in new if name in ours or name in changed}
    staging = folder / STAGING
    if not changed and mine == recorded and not staging.exists():
        return
    # Until the last rename the manifest owns both versions, so a killed build can be run again.
    steps = [(MANIFEST, _manifest(recorded | mine)), *((name, files[name]) for name in changed)]
    try:
        for index, (name, content) in enumerate(steps):
            _write(staging / str(index), content)
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        _write(staging / MANIFEST, _manifest(mine))
        for index, (name, _) in enumerate(steps):
            (staging / str(index)).replace(folder / name)
        for name in ours - new.keys():
            _remove(folder, name)
        (staging / MANIFEST).replace(folder / MANIFEST)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def published(folder: Path) -> set[str]:
    """The names of the files that `publish` last put in `folder`."""
    return {name for _, name in _read_manifest(folder)}


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _hash(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def _taken(folder: Path, name: str) -> bool:
    """Whether something stands at the name, or a file where one of its folders must go."""
    parents = (folder / parent for parent in Path(name).parents)
    return (folder / name).exists(follow_symlinks=False) or any(p.is_file() for p in parents)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    for parent in Path(name).parents[:-1]:
        if not any((folder / parent).iterdir()):
            (folder / parent).rmdir()


def _manifest(entries: set[tuple[str, str]]) -> bytes:
    return "".join(
        f"{sha}  {name}\n" for sha, name in sorted(entries, key=lambda e: e[::-1])
    ).encode()


def _read_manifest(folder: Path) -> set[tuple[str, str]]:
    path = folder / MANIFEST
    lines = path.read_text(encoding="utf-8", errors="replace").splitlines() if path.exists() else []
    entries = (line.partition("  ")[::2] for line in lines)
    inside = folder.resolve()
    return {(sha, name) for sha, name in entries if inside in (folder / name).resolve().parents}
