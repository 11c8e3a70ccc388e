import re
import subprocess
import sys

from site_builder.config.paper import Citation, Paper
from site_builder.config.scenario import DataScenario, MixtureScenario
from tests.support import REPO, Document, orca_site


def test_the_own_data_example_gives_a_page(tmp_path):
    text = (REPO / "docs/own-data.md").read_text("utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL))
    subprocess.run([sys.executable, "-c", blocks["python"]], cwd=tmp_path, check=True)
    (tmp_path / "site.toml").write_text(blocks["toml"])
    orca_site(tmp_path, "build")
    assert "file of 1,200 cases" in Document((tmp_path / "dist/index.html").read_text("utf-8")).text


def test_every_setting_is_documented():
    text = (REPO / "docs/settings.md").read_text("utf-8")
    tables = Paper, Citation, MixtureScenario, DataScenario
    assert [key for table in tables for key in table.model_fields if f"`{key}`" not in text] == []
