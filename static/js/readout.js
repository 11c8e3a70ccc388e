// Shows where the probe is and what covers it. A move writes a few attributes and redraws no plot.

import { measure } from "balls";
import { Frame } from "frame";

const QUIET_MS = 400;
const BAR_WIDTH = 0.75;

const panels = [...document.querySelectorAll("[data-method]")].map((element) => ({
  element,
  method: element.dataset.method,
  name: element.querySelector("h3").textContent,
  probe: element.querySelector("[data-probe]"),
  verdict: element.querySelector("[data-verdict]"),
  score: element.querySelector("[data-score]"),
}));
let announcement;

export function showProbe(view, frame, point) {
  clearTimeout(announcement);
  const [across, up] = frame.shares(point);
  const measures = {};
  for (const { element, method, probe, verdict, score } of panels) {
    const found = (measures[method] = measure(point, view.balls[method]));
    probe.style.left = `${100 * across}%`;
    probe.style.top = up === undefined ? "" : `${100 * (1 - up)}%`;
    probe.dataset.x = point[0];
    probe.dataset.y = point[1] ?? 0;
    if (element.dataset.inside !== `${found.inside}`) element.dataset.inside = found.inside;
    write(verdict, found.inside ? "Inside" : "Outside");
    write(score, describe(found));
  }
  markRadii(view, measures);
}

/** Tell assistive technology the probe's place. Called when it comes to rest, never in a drag. */
export function labelProbe(frame, point) {
  const [low, high] = frame.ranges[0];
  for (const { probe } of panels) {
    Object.assign(probe, { ariaValueMin: low, ariaValueMax: high, ariaValueNow: point[0] });
    probe.ariaValueText = frame.point(frame.shares(point)).join(", ");
  }
}

export function announce() {
  clearTimeout(announcement);
  announcement = setTimeout(() => {
    const verdicts = panels.map(({ name, verdict }) => `${verdict.textContent} ${name}.`);
    write(document.querySelector("[data-announcer]"), verdicts.join(" "));
  }, QUIET_MS);
}

function describe({ score, inside }) {
  if (score > 999) return "score over 999 × threshold";
  // Rounded away from 1, so that the figure never seems to contradict the verdict.
  const rounded = (inside ? Math.floor : Math.ceil)(100 * score) / 100;
  return `score ${rounded.toFixed(rounded < 10 ? 2 : 0)} × threshold`;
}

function markRadii(view, { orca, pcp }) {
  const chart = document.querySelector(".radii");
  const frame = new Frame(view.figures.radii, 2);
  const at = (rank, radius) => {
    const [x, y] = frame.shares([rank + 1, radius]);
    return `${x.toFixed(4)} ${(1 - Math.min(y, 2)).toFixed(4)}`;
  };
  const [, radii] = view.balls.orca;
  const width = BAR_WIDTH / radii.length;
  const bars = orca.covering.map((r) => `M${at(r - BAR_WIDTH / 2, radii[r])}h${width}V1h${-width}z`);
  const dots = orca.distances.map((distance, r) => `M${at(r, distance)}h0`).join("");
  chart.querySelector(".covering").setAttribute("d", bars.join(""));
  for (const path of chart.querySelectorAll(".halos, .distances")) path.setAttribute("d", dots);
  write(
    chart.querySelector("[data-tally]"),
    `Balls that cover the probe: ORCA ${orca.covering.length}, PCP ${pcp.covering.length}`,
  );
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
