import re
import struct
from xml.etree import ElementTree

from tests.support import PLANE, orca_site, snapshot, write_project


def png_size(content):
    return struct.unpack(">II", content[16:24])


def test_figures_are_paper_sized_reproducible_and_stay_in_their_folder(tmp_path, chrome):
    write_project(tmp_path, {"../_x": PLANE | {"axes": ["a <b> & c", "$y$"]}}, seeds=[1])
    orca_site(tmp_path, "figures", env={})
    files = snapshot(tmp_path / "figures")
    names = {f"x-1-{n}.{e}" for n in ("comparison", "radii") for e in ("svg", "pdf", "png")}
    assert files.keys() == {*names, "orca-site.sha256"}
    assert re.search(rb"/MediaBox \[0 0 396 ", files["x-1-comparison.pdf"])  # 5.5 inches
    assert b"/Image" not in files["x-1-comparison.pdf"].replace(b"/ImageB /ImageC /ImageI", b"")
    assert png_size(files["x-1-radii.png"])[0] == 4 * 528
    labels = set(ElementTree.fromstring(files["x-1-comparison.svg"]).itertext())
    assert {"True density", "a <b> & c", "$y$"} <= labels
    assert len([label for label in labels if label.startswith("mean size")]) == 3
    orca_site(tmp_path, "figures", "--out", "again", env={})
    assert snapshot(tmp_path / "again") == files


def test_without_a_browser_the_message_says_what_to_install(tmp_path):
    write_project(tmp_path)
    assert "Chrome or Chromium" in orca_site(tmp_path, "figures", fails=True)


def test_stale_pictures_are_left_out_or_drawn_again(tmp_path, chrome):
    orca_site(tmp_path, "init", ".")
    config = tmp_path / "site.toml"
    config.write_text(config.read_text("utf-8").replace("NeurIPS", "Other"), "utf-8")
    assert "Left out stale pictures (card.png)" in orca_site(tmp_path, "build")
    assert not list(tmp_path.glob("dist/assets/card*"))
    assert "again: card.png." in orca_site(tmp_path, "build", env={})
    (card,) = tmp_path.glob("precomputed/pictures/card*")
    assert png_size(card.read_bytes()) == (1200, 630)
    assert "stale" not in orca_site(tmp_path, "build")
