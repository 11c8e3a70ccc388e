"""Turn figures into SVG, PDF or PNG through Kaleido: one browser, no network."""

import re
from dataclasses import dataclass
from typing import Any
lazy import asyncio

lazy import kaleido
lazy from kaleido.errors import BrowserClosedError, BrowserFailedError, ChromeNotFoundError

from .. import shipped
from ..errors import UserError
from .style import Spec

TABS = 2
START_SECONDS = 60


class BrowserError(UserError):
    """There is no working browser to draw with."""


@dataclass(frozen=True)
class Picture:
    figure: Spec
    """Its layout has the width and height."""
    format: str
    scale: int = 1


def render(pictures: dict[str, Picture]) -> dict[str, bytes]:
    try:
        drawn = asyncio.run(_render(list(pictures.values())))
    except ChromeNotFoundError:
        raise BrowserError(
            "no Chrome or Chromium found: install one, or set BROWSER_PATH to its location"
        ) from None
    except BrowserFailedError, BrowserClosedError, TimeoutError:
        raise BrowserError(
            "Chrome failed to draw: check that it starts, or set BROWSER_PATH to another"
        ) from None
    return dict(zip(pictures, drawn, strict=True))


async def _render(pictures: list[Picture]) -> list[bytes]:
    tabs = min(TABS, len(pictures))
    # By default Kaleido would fetch MathJax from the internet.
    browser = kaleido.Kaleido(n=tabs, plotlyjs=shipped.plotly_js(), mathjax=False)
    try:  # Not `async with`: on Ctrl-C while opening, that leaves Chrome running and us waiting.
        await asyncio.wait_for(browser.open(), START_SECONDS)
        return await asyncio.gather(*(_draw(browser, picture) for picture in pictures))
    finally:
        await browser.close()
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError  # Kaleido would report the Ctrl-C as a failure of Chrome.


async def _draw(browser: Any, picture: Picture) -> bytes:
    # Plotly invents random ids and Chrome stamps the time, yet a figure must give the same file.
    traces = [trace | {"uid": str(index)} for index, trace in enumerate(picture.figure["data"])]
    size = {key: picture.figure["layout"][key] for key in ("width", "height")}
    options = size | {"format": picture.format, "scale": picture.scale}
    content: bytes = await browser.calc_fig(picture.figure | {"data": traces}, options)
    if picture.format == "svg" and (found := re.search(rb'id="defs-(\w+)"', content)):
        return re.sub(rb"(defs-|clip|legend)" + found[1], rb"\1", content)
    if picture.format == "pdf":
        return re.sub(rb"/(Creation|Mod)Date \(.*?\)", lambda stamp: b" " * len(stamp[0]), content)
    return content
