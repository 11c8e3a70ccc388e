import itertools
import resource
import shutil
from pathlib import Path

import pytest

from site_builder.errors import UserError
from site_builder.files import MANIFEST, publish
from tests.support import orca_site, snapshot, write_project

OLD = {"assets/a.css": b"a", "index.html": b"uses a"}
NEW = {"assets/b.css": b"b", "index.html": b"uses b"}


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def test_only_our_files_are_replaced_and_removed(tmp_path):
    theirs = {"CNAME": b"me.org", ".git/HEAD": b"ref", "assets/photo.png": b"png"}
    publish(tmp_path, OLD)
    put(tmp_path, theirs)
    publish(tmp_path, NEW)
    assert snapshot(tmp_path) == NEW | theirs | {MANIFEST: (tmp_path / MANIFEST).read_bytes()}


@pytest.mark.parametrize("name", ["index.html", "assets", "index.html/inner"])
def test_a_folder_where_we_would_overwrite_something_is_refused(tmp_path, name):
    put(tmp_path, {name: b"mine"})
    with pytest.raises(UserError, match="did not write"):
        publish(tmp_path, NEW)
    assert snapshot(tmp_path) == {name: b"mine"}


def test_a_file_edited_since_we_wrote_it_is_the_authors(tmp_path):
    publish(tmp_path, OLD)
    put(tmp_path, {"assets/a.css": b"edited"})
    with pytest.raises(UserError, match="edited since"):
        publish(tmp_path, OLD)
    publish(tmp_path, NEW)
    assert (tmp_path / "assets/a.css").read_bytes() == b"edited"


@pytest.mark.parametrize(("command", "files"), [("figures", OLD), ("build", {"a.svg": b"a"})])
def test_neither_command_removes_the_output_of_the_other(tmp_path, command, files):
    write_project(tmp_path)
    publish(tmp_path / "out", files)
    before = snapshot(tmp_path)
    assert "would be removed" in orca_site(tmp_path, command, "--out", "out", fails=True)
    assert snapshot(tmp_path) == before


def test_a_manifest_cannot_reach_outside_its_folder(tmp_path):
    publish(tmp_path, OLD)
    put(tmp_path, {f"out/{MANIFEST}": (tmp_path / MANIFEST).read_bytes().replace(b"  ", b"  ../")})
    publish(tmp_path / "out", NEW)
    assert (tmp_path / "index.html").exists()


def test_a_kill_at_any_step_leaves_a_working_site_that_can_be_rebuilt(tmp_path, monkeypatch):
    out, rename, steps = tmp_path / "out", Path.replace, itertools.count()

    def copy_then_rename(source, target):
        shutil.copytree(out, tmp_path / f"killed-{next(steps)}")
        return rename(source, target)

    publish(out, OLD)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", copy_then_rename)
        publish(out, NEW)
    states = list(tmp_path.glob("killed-*"))
    assert len(states) == 4
    for state in states:
        files = snapshot(state).items()
        assert OLD.items() <= files or NEW.items() <= files
        publish(state, NEW)
        assert snapshot(state) == snapshot(out)


def test_a_disk_that_takes_no_more_leaves_the_last_good_site_and_results(tmp_path):
    write_project(tmp_path)
    orca_site(tmp_path, "build")
    write_project(tmp_path, coverage=0.8)
    before = snapshot(tmp_path)

    def cap_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    assert "too large" in orca_site(tmp_path, "build", fails=True, preexec_fn=cap_files)
    assert snapshot(tmp_path) == before
