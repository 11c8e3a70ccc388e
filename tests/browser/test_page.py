import gzip
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from site_builder import shipped
from tests.support import REPO, needs

BOXES = "[...document.querySelectorAll('section, .panel, .plot')].map((e) => e.offsetHeight)"


def npm_file(name):
    path = REPO / "node_modules" / name
    needs(path.exists(), f"needs {name}: install Node.js and run `npm ci`")
    return path


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_no_violation(visit, scheme, width):
    axe = npm_file("axe-core/axe.min.js")
    page = visit(color_scheme=scheme, viewport={"width": width, "height": 800})
    page.add_script_tag(path=axe)
    page.click("summary")
    for scenario in ("1d", "2d"):
        page.click(f"[data-scenario='{scenario}']")
        assert (
            page.evaluate("axe.run({ preload: false }).then((result) => result.violations)") == []
        )


def test_the_html_is_valid(shipped_site):
    command = [npm_file(".bin/html-validate"), "--preset", "standard", shipped_site / "index.html"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_page_weighs_at_most_500_kb(shipped_site):
    needs(shipped.BASIC_PLOTLY.exists(), "needs the basic plotly.js: reinstall with npm at hand")
    files = [path for path in shipped_site.rglob("*") if path.suffix in (".html", ".css", ".js")]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) <= 500_000


def test_the_fallback_plotly_draws_the_page_too(visit, shipped_site, tmp_path, monkeypatch):
    monkeypatch.setattr(shipped, "BASIC_PLOTLY", tmp_path / "absent")
    site = shutil.copytree(shipped_site, tmp_path / "site")
    shutil.copy(shipped.plotly_js(), next(site.glob("assets/plotly.*")))
    page = visit((site / "index.html").as_uri(), "#scenario=2d")
    assert page.evaluate("'heatmap' in Plotly.PlotSchema.get().traces")
    expect(page.locator("[data-method=orca] .point")).to_have_count(32)
    expect(page.locator(".modebar-btn")).to_have_count(0)


@pytest.mark.parametrize("width", [360, 768, 1280])
def test_nothing_overflows_and_a_laptop_shows_the_whole_comparison(visit, width):
    page = visit(viewport={"width": width, "height": 720})
    page.click("summary")
    for scenario in ("1d", "2d"):
        page.click(f"[data-scenario='{scenario}']")
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert width < 1280 or page.locator(".stage").bounding_box()["height"] <= 720


def test_under_a_sub_path_nothing_shifts_or_leaves_the_site(browser, shipped_site):
    base, held, outside = "http://localhost/some/path/", [], []

    def respond(route):
        url = route.request.url
        if "plotly" in url:
            held.append(route)
        elif url.startswith(base):
            route.fulfill(path=shipped_site / (url.removeprefix(base) or "index.html"))
        else:
            outside.append(url)

    with browser.new_context() as context:
        context.route("**", respond)
        page = context.new_page()
        page.goto(base)
        with page.expect_request("**/plotly*"):
            page.locator(".stage").scroll_into_view_if_needed()
        expect(page.locator("[data-method=orca] img")).to_be_visible()
        before = page.evaluate(BOXES)
        held[0].fulfill(path=next(shipped_site.glob("assets/plotly.*")))
        page.wait_for_function("!document.querySelector('.plot:not(.drawn)')")
        assert page.evaluate(BOXES) == before
    assert outside == []


def test_without_javascript_the_content_is_there(visit):
    page = visit(drawn=False, java_script_enabled=False)
    expect(page.locator("[data-method=orca]")).to_contain_text("1.706")
    expect(page.locator("[data-method=orca] img")).to_be_visible()
    expect(page.locator("#bibtex")).to_contain_text("2410.13735")
    expect(page.locator("button:visible")).to_have_count(0)
    page.click("summary")
    expect(page.locator("table:visible")).to_have_count(5)


def test_the_copy_button_copies_the_bibtex(visit):
    page = visit(drawn=False, permissions=["clipboard-read", "clipboard-write"])
    page.click("[data-copy]")
    expect(page.locator(".copy")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.text_content("#bibtex")
