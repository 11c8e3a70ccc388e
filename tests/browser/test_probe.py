import math

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support import REPO, orca_site, stored, write_draws, write_project

STATE = """() => [...document.querySelectorAll("[data-method]")].map((panel) => {
  const { x, y } = panel.querySelector("[data-probe]").dataset;
  const word = panel.querySelector("[data-verdict]").textContent;
  return { method: panel.dataset.method, inside: panel.dataset.inside, word, at: [+x, +y] };
})"""
# Where Plotly itself puts a point: the probe's own arithmetic has no part in this.
PIXEL = """(plot, [x, y]) => {
  const { xaxis, yaxis } = plot._fullLayout, box = plot.getBoundingClientRect();
  return [box.x + xaxis._offset + xaxis.l2p(x), box.y + yaxis._offset + yaxis.l2p(y ?? 0.5)];
}"""
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


def position(page):
    return page.evaluate(STATE)[0]["at"]


def pixel(page, point, method="pcp"):
    return page.locator(f"[data-method={method}] [data-plot]").evaluate(PIXEL, list(point))


def check_verdicts(page, run, points):
    """Drag over the points, and hold each verdict against the stored balls."""
    case, seen = run["illustration"], set()
    page.mouse.move(*pixel(page, points[0]))
    page.mouse.down()
    for point in points:
        page.mouse.move(*pixel(page, point))
        for panel in page.evaluate(STATE):
            centres = [case["centre"]] if panel["method"] == "cp" else case["samples"]
            balls = zip(centres, run["methods"][panel["method"]]["radii"], strict=True)
            inside = any(math.dist(panel["at"][: len(point)], c) <= r for c, r in balls)
            assert (panel["inside"], panel["word"]) == (
                ("true", "Inside") if inside else ("false", "Outside")
            )
            seen.add((panel["method"], inside))
    page.mouse.up()
    return seen


@pytest.mark.parametrize("scenario", ["1d", "2d"])
def test_verdicts_agree_with_python_and_cause_no_request(visit, scenario):
    page, requests, rng = visit(), [], np.random.default_rng(0)
    page.wait_for_load_state("networkidle")
    page.on("request", lambda request: requests.append(request.url))
    page.click(f"[data-scenario='{scenario}']")
    for run in stored(REPO)[scenario]["runs"][1:4]:
        page.click(f"[data-seed='{run['seed']}']")
        samples = np.array(run["illustration"]["samples"])
        assert position(page)[: samples.shape[1]] == run["illustration"]["response"]
        points = np.r_[samples[:1], samples + rng.normal(0, 0.5, samples.shape)]
        assert len(check_verdicts(page, run, points)) == 6
        size = f"{run['methods']['orca']['mean_size']:.3f}"
        expect(page.locator("[data-method=orca]")).to_contain_text(size)
    assert requests == []


def test_map_coordinates_plot_and_probe_correctly(visit, tmp_path):
    rng = np.random.default_rng(0)
    write_draws(tmp_path, np.array([-73.98, 40.75]) + rng.normal(0, 1e-5, (200, 9, 2)))
    write_project(tmp_path, {"map": {"data": "draws.npz", "axes": ["<b>lon", "lat"]}}, seeds=[1])
    orca_site(tmp_path, "build")
    page = visit((tmp_path / "dist/index.html").as_uri())
    (run,) = stored(tmp_path)["map"]["runs"]
    samples = np.array(run["illustration"]["samples"])
    check_verdicts(page, run, samples)
    assert position(page) == pytest.approx(samples[-1], abs=5e-7)
    expect(page.locator("[data-method=cp] .xtitle")).to_have_text("<b>lon")


def test_after_a_resize_and_a_switch_the_probe_lands_under_the_pointer(visit):
    page = visit()
    page.set_viewport_size({"width": 800, "height": 900})
    page.click("[data-scenario='2d']")
    page.wait_for_function(
        "[...document.querySelectorAll('[data-plot]')].every((plot) =>"
        "plot._fullLayout.width === plot.clientWidth && plot.layout.yaxis.visible !== false)"
    )
    target, origin = pixel(page, (5, 5)), pixel(page, (0, 0))
    assert target[0] - origin[0] == pytest.approx(origin[1] - target[1], abs=1)  # Round balls.
    page.mouse.click(*target)
    box = page.locator("[data-method=pcp] [data-probe]").bounding_box()
    assert [box["x"] + 22, box["y"] + 22] == pytest.approx(target, abs=1)
    assert position(page) == pytest.approx([5, 5], abs=0.06)


def test_the_keyboard_moves_the_probe_and_the_url_restores_it(visit):
    page = visit()
    for switch in ("[data-scenario='2d']", "[data-seed='303']"):
        page.press(switch, "Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    start = position(page)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Shift+ArrowUp")
    right, up = np.subtract(position(page), start)
    assert right > 0
    assert up == pytest.approx(10 * right, rel=0.01)

    shared = visit(page.url)
    assert shared.evaluate(STATE) == page.evaluate(STATE)
    expect(shared.locator("[data-seed='303']")).to_have_attribute("aria-pressed", "true")


def test_a_mangled_url_opens_a_usable_view(visit):
    page = visit(fragment="#scenario=2d&seed=9&x=oops&y=1e99")
    assert position(page) == stored(REPO)["2d"]["runs"][1]["illustration"]["response"]


def test_the_chart_marks_the_balls_that_cover_the_probe(visit):
    page = visit()
    assert page.get_attribute(".covering", "d").count("M") == 2
    page.mouse.click(*pixel(page, [2]))
    assert page.get_attribute(".covering", "d") == ""
    expect(page.locator("[data-tally]")).to_contain_text("ORCA 0, PCP 0")


def test_a_drag_is_announced_once_when_it_ends(visit):
    page = visit()
    page.mouse.move(*pixel(page, [-1]))
    page.mouse.down()
    page.mouse.move(*pixel(page, [2]), steps=5)
    page.wait_for_timeout(600)
    expect(page.locator("[data-announcer]")).to_be_empty()
    page.mouse.up()
    expect(page.locator("[data-announcer]")).to_contain_text("Outside ORCA")


def test_a_swipe_scrolls_while_a_tap_or_a_drag_moves_the_probe(visit):
    page = visit(fragment="#scenario=2d", **PHONE)
    session = page.context.new_cdp_session(page)

    def stroke(start, end):
        for step, (x, y) in enumerate(np.linspace(start, end, 8)):
            touch = {
                "type": "touchMove" if step else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            session.send("Input.dispatchTouchEvent", touch)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    page.touchscreen.tap(*pixel(page, (2, 2), "cp"))
    assert position(page) == pytest.approx([2, 2], abs=0.1)
    top = page.evaluate("scrollY")
    stroke(pixel(page, (2, 2), "cp"), pixel(page, (2, 7), "cp"))
    assert position(page) == pytest.approx([2, 7], abs=0.1)
    assert page.evaluate("scrollY") == top
    stroke(pixel(page, (7, 0), "cp"), pixel(page, (7, 6), "cp"))
    page.wait_for_function(f"scrollY > {top + 50}")
    assert position(page) == pytest.approx([2, 7], abs=0.1)
