// Keeps the scenario, experiment and probe in the URL's fragment, so that a view can be shared.

const AXES = ["x", "y"];

/** The view that the URL names and the probe's point in it, as far as they can be read. */
export function readAddress(views) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const ofScenario = views.filter((view) => view.scenario === fragment.get("scenario"));
  const view = ofScenario.find(({ seed }) => seed === fragment.get("seed")) ?? ofScenario[0];
  return view && { view, point: view.response.map((_, i) => parseFloat(fragment.get(AXES[i]))) };
}

export function writeAddress({ scenario, seed }, point) {
  const coordinates = point.map((value, axis) => [AXES[axis], value]);
  const fragment = new URLSearchParams([["scenario", scenario], ["seed", seed], ...coordinates]);
  history.replaceState(null, "", `#${fragment}`);
}
