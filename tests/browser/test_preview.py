import os
import re
import subprocess
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.support import COMMAND, NO_BROWSER, write_project


@pytest.fixture
def served(tmp_path):
    write_project(tmp_path)
    options = {"cwd": tmp_path, "env": os.environ | NO_BROWSER, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], text=True, **options) as server:
        yield next(m[0] for line in server.stdout if (m := re.search(r"http://127\S+", line)))
        server.terminate()


def test_the_preview_reloads_and_survives_a_broken_edit(served, visit, tmp_path):
    page = visit(served, drawn=False)
    write_project(tmp_path, coverage="</script>")
    expect(page.get_by_role("alert")).to_contain_text("got '</script>'", timeout=30_000)
    expect(page.locator("h1")).to_have_text("A title")
    write_project(tmp_path, paper={"title": "Mended"})
    expect(page.locator("h1")).to_have_text("Mended", timeout=30_000)
    expect(page.get_by_role("alert")).to_have_count(0)

    (tmp_path / "templates/sections").mkdir(parents=True)
    (tmp_path / "templates/sections/why.html").write_text("<p id='mine'>Mine</p>")
    expect(page.locator("#mine")).to_be_visible(timeout=30_000)


def test_the_preview_answers_to_no_other_host_name(served):
    with pytest.raises(HTTPError, match="403") as error:
        urlopen(Request(served, headers={"Host": "example.org"}))
    error.value.close()
