"""The built page in Chromium: weight, probe moves, switches and Lighthouse."""

import gzip
import json
import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from statistics import median

from choreographer.browsers.chromium import Chromium
from playwright.sync_api import Page, sync_playwright

from .harness import ORCA_SITE, report, starter, timed, variant

MOVES = 200
SWITCH = """async (selector) => {
  const start = performance.now();
  document.querySelector(selector).click();
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""


def page(scratch: Path) -> None:
    chrome = Chromium.find_browser(skip_local=False) or ""
    shipped = starter(scratch / "shipped")
    large = variant(scratch / "large", None, samples=300, seeds=[1, 2], node_limit=1)
    for name, config in (("shipped", shipped), ("K = 300", large)):
        timed(*ORCA_SITE, "build", "--config", config)
        dist = config.parent / "dist"
        text = [path for path in dist.rglob("*") if path.suffix in (".html", ".css", ".js")]
        weight = sum(len(gzip.compress(path.read_bytes())) for path in text)
        report(f"{name}: HTML, CSS and JavaScript, gzipped", f"{weight / 1000:.0f} kB")
        with sync_playwright() as playwright:
            tab = playwright.chromium.launch(executable_path=chrome).new_page()
            tab.goto((dist / "index.html").as_uri())
            tab.locator(".stage").scroll_into_view_if_needed()
            tab.wait_for_function("!document.querySelector('.plot:not(.drawn)')")
            for scenario in ("1d", "2d"):
                tab.click(f"[data-scenario='{scenario}']")
                report(f"{name}, {scenario}: switch experiment", f"{_switch(tab):.0f} ms")
                report(f"{name}, {scenario}: probe move at 1/4 CPU", f"{_move(tab):.1f} ms")
    with _hosted(shipped.parent / "dist") as url:
        _lighthouse(url, chrome)


def _switch(tab: Page) -> float:
    """From the click to the next painted frame."""
    buttons = [f"[data-seed]:nth-child({2 - n % 2})" for n in range(10)]
    return float(median(tab.evaluate(SWITCH, button) for button in buttons))


def _move(tab: Page) -> float:
    """Script, style and layout per move of a real drag, as Chromium accounts for them."""
    session = tab.context.new_cdp_session(tab)
    session.send("Performance.enable")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})

    def busy() -> float:
        names = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(sum(metric["value"] for metric in metrics if metric["name"] in names))

    box = tab.locator("[data-method=orca] .overlay").bounding_box()
    assert box
    tab.mouse.move(box["x"], box["y"] + box["height"] * 0.95)
    tab.mouse.down()
    before = busy()
    tab.mouse.move(box["x"] + box["width"] * 0.8, box["y"] + box["height"] * 0.2, steps=MOVES)
    spent = busy() - before
    tab.mouse.up()
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return 1000 * spent / MOVES


def _lighthouse(url: str, chrome: str) -> None:
    if not (npx := shutil.which("npx")):
        report("Lighthouse", "skipped: needs Node.js")
        return
    os.environ["CHROME_PATH"] = chrome
    flags = "--headless --disable-background-networking" + " --no-sandbox" * (os.geteuid() == 0)
    options = ["--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    runs = [
        json.loads(timed(npx, "--yes", "lighthouse@13", url, *options).output) for _ in range(3)
    ]
    for name in ("performance", "accessibility", "best-practices", "seo"):
        scores = [round(100 * run["categories"][name]["score"]) for run in runs]
        report(f"Lighthouse on mobile, three runs: {name}", scores)
    for name in ("largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift"):
        report(f"  {name}", [run["audits"][name]["displayValue"] for run in runs])


@contextmanager
def _hosted(dist: Path) -> Iterator[str]:
    """Serve the site gzipped, as GitHub Pages does."""
    paths = (path for path in dist.rglob("*") if path.is_file())
    files = {f"/{p.relative_to(dist).as_posix()}": gzip.compress(p.read_bytes()) for p in paths}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response_only(200 if self.path in files else 404)
            self.send_header("Content-Type", guess_type(self.path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(files.get(self.path, gzip.compress(b"")))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/index.html"
        server.shutdown()
