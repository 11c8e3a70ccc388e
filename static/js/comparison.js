// The comparison's state, a saved view and a probe, and the switches that change it.

import { readAddress, writeAddress } from "address";
import { Frame } from "frame";
import { show } from "plots";
import { listen } from "probe";
import { announce, labelProbe, showProbe } from "readout";

export function startComparison(views) {
  const section = document.getElementById("comparison");
  const stage = section?.querySelector(".stage");
  if (!stage) return;
  const templates = section.querySelectorAll("template");
  let view = views[0];
  let frame, point;

  function open(next, start = next.response) {
    if (next !== view) fill(section, templates[views.indexOf(next)]);
    view = next;
    frame = new Frame(view.figures.orca, view.response.length);
    point = frame.holds(start) ? start : view.response;
    stage.dataset.dimension = point.length;
    stage.classList.toggle("switched", view !== views[0]);
    for (const button of stage.querySelectorAll("[data-scenario]")) {
      button.ariaPressed = button.dataset.scenario === view.scenario;
    }
    show(view.figures);
    showProbe(view, frame, point);
    labelProbe(frame, point);
  }

  function openAddress() {
    const shared = readAddress(views);
    if (!shared) return;
    open(shared.view, shared.point);
    stage.scrollIntoView();
  }

  const probe = {
    shares: () => frame.shares(point),
    move(shares) {
      point = frame.point(shares);
      showProbe(view, frame, point);
    },
    settle() {
      labelProbe(frame, point);
      announce();
      writeAddress(view, point);
    },
  };

  stage.querySelector(".switches").addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    const { scenario = view.scenario, seed } = button.dataset;
    const choices = views.filter((other) => other.scenario === scenario);
    // A change of scenario keeps the experiment's number, where there is one.
    const number = views.filter((other) => other.scenario === view.scenario).indexOf(view);
    const next = choices.find((other) => other.seed === seed) ?? choices[number] ?? choices[0];
    if (next === view) return;
    open(next);
    if (seed) stage.querySelector(`[data-seed="${seed}"]`).focus({ preventScroll: true });
    probe.settle();
  });

  for (const plot of stage.querySelectorAll("[data-plot]")) listen(plot, probe);
  addEventListener("hashchange", openAddress);
  open(view);
  openAddress();
}

/** Put a view's text, which the build wrote into a template, in its slots. */
function fill(section, template) {
  for (const part of template.content.cloneNode(true).children) {
    section.querySelector(`[data-slot="${part.dataset.fills}"]`)?.replaceChildren(...part.childNodes);
  }
}
