// Shows where the probe is and what covers it. A move writes a few attributes and redraws no plot.

import { measure } from "balls";

const QUIET_MS = 400;
const SCORE_MS = 100; // Nobody reads digits faster, and laying out text is the dearest part of a move.
const BAR_WIDTH = 0.75;
const UNITS = 10000; // Across the viewBox of the radius chart's overlay.

const panels = [...document.querySelectorAll("[data-method]")].map((element) => ({
  element,
  method: element.dataset.method,
  name: element.querySelector("h3").textContent,
  probe: element.querySelector("[data-probe]"),
  verdict: element.querySelector("[data-verdict]"),
  score: element.querySelector("[data-score]"),
}));
const [solidBars, distanceDots] = document.querySelectorAll(".radii .overlay path");
const tally = document.querySelector("[data-tally]");
const measures = {};
let announcement, scoresDue;

export function showProbe(view, frame, point) {
  clearTimeout(announcement);
  const [across, up = 1] = frame.shares(point);
  for (const { element, method, probe, verdict } of panels) {
    const found = (measures[method] = measure(point, view.balls[method]));
    probe.style.translate = `${100 * across}cqw ${100 * (1 - up)}cqh`;
    set(probe, "data-x", point[0]);
    set(probe, "data-y", point[1] ?? 0);
    set(element, "data-inside", found.inside);
    write(verdict, found.inside ? "Inside" : "Outside");
  }
  markRadii(view, measures);
  scoresDue ??= setTimeout(showScores, SCORE_MS);
}

/** For a probe at rest: its last scores, and its place for assistive technology. */
export function labelProbe(frame, point) {
  showScores();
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

function showScores() {
  scoresDue = clearTimeout(scoresDue);
  for (const { method, score } of panels) write(score, describe(measures[method]));
}

function describe({ score, inside }) {
  if (score > 999) return "score over 999 × threshold";
  // Rounded away from 1, so that the figure never seems to contradict the verdict.
  const rounded = (inside ? Math.floor : Math.ceil)(100 * score) / 100;
  return `score ${rounded.toFixed(rounded < 10 ? 2 : 0)} × threshold`;
}

function markRadii(view, { orca, pcp }) {
  const [, radii] = view.balls.orca;
  const [, top] = view.figures.radii.layout.yaxis.range;
  const at = (rank, radius) =>
    [(rank + 0.5) / radii.length, 1 - radius / top].map((share) => Math.round(UNITS * share));
  const width = (UNITS * BAR_WIDTH) / radii.length;
  const bar = `h${width}V${UNITS}h${-width}z`;
  const bars = orca.covering.map((r) => `M${at(r - BAR_WIDTH / 2, radii[r])}${bar}`);
  const dots = orca.distances.map((d, r) => (d > top ? "" : `M${at(r, d)}h0`)).join("");
  set(solidBars, "d", bars.join(""));
  set(distanceDots, "d", dots);
  const counts = `ORCA ${orca.covering.length}, PCP ${pcp.covering.length}`;
  write(tally, `Balls that cover the probe: ${counts}`);
}

// Writing a value that is already there would still cost a style or layout pass.

function set(element, attribute, value) {
  if (element.getAttribute(attribute) !== `${value}`) element.setAttribute(attribute, value);
}

function write(element, text) {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.data !== text) node.data = text;
}
