"""Place the page's figures, text and a legend on one sheet of fixed size."""

from typing import Any

from .style import FONT, INK, Margin, Spec, canvas


class Sheet:
    """Positions are in pixels from the top left corner."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.traces: list[Spec] = []
        self.notes: list[Spec] = []
        self.axes: Spec = {}

    def place(self, figure: Spec, box: tuple[float, float, float, float], *extra: Spec) -> None:
        """Put a figure, with any `extra` traces, in the box (left, top, width, height).

        Each name of a trace goes in the legend once.
        """
        layout, (left, top, width, height) = figure["layout"], box
        margin, number = Margin(**layout["margin"]), len(self.axes) // 2 + 1
        x, y = (f"{name}{number if number > 1 else ''}" for name in "xy")
        across = [(left + margin.l) / self.width, (left + width - margin.r) / self.width]
        up = [1 - (top + height - margin.b) / self.height, 1 - (top + margin.t) / self.height]
        self.axes[f"xaxis{x[1:]}"] = layout["xaxis"] | {"domain": across, "anchor": y}
        self.axes[f"yaxis{y[1:]}"] = layout["yaxis"] | {"domain": up, "anchor": x}
        self.notes += [
            note | {"xref": note["xref"].replace("x", x), "yref": y}
            for note in layout["annotations"]
        ]
        for trace in (*figure["data"], *extra):
            listed = {other["name"] for other in self.traces if other["showlegend"]}
            new = bool(trace["name"] and trace["x"]) and trace["name"] not in listed
            self.traces.append(trace | {"xaxis": x, "yaxis": y, "showlegend": new})

    def write(self, text: str, left: float, top: float, colour: str = INK, size: int = 11) -> None:
        at: dict[str, Any] = {"x": left / self.width, "y": 1 - top / self.height}
        paper = {"xref": "paper", "yref": "paper", "xanchor": "left", "yanchor": "top"}
        font = {"color": colour, "size": size}
        self.notes.append(
            {"text": text, "showarrow": False, "align": "left", "font": font} | at | paper
        )

    def figure(self, legend: bool = True) -> Spec:
        """The whole sheet, with a legend along its bottom edge."""
        layout = canvas("white") | self.axes
        layout |= {
            "width": self.width,
            "height": self.height,
            "margin": {"l": 0, "r": 0, "t": 0, "b": 0, "autoexpand": False},
            "annotations": self.notes,
            "showlegend": legend,
            "legend": {
                "orientation": "h",
                "x": 0,
                "y": 0,
                "yanchor": "bottom",
                "font": FONT | {"size": 10},
                "traceorder": "normal",
                "bgcolor": "rgba(0,0,0,0)",
            },
        }
        return {"data": self.traces, "layout": layout}
