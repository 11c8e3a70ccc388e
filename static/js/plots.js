// Draws the figures that Python defined, each in the element that has its name as data-figure.

const figures = new Map();
const pending = new Set();
const resized = new ResizeObserver((entries) => redraw(entries.map((entry) => entry.target)));
let drawing = false;

/** Show these figures, by name, as soon as Plotly is there. */
export function show(named) {
  for (const [name, figure] of Object.entries(named)) {
    const plot = document.querySelector(`[data-figure="${name}"]`);
    if (!plot) continue; // An author's own template may leave a figure out.
    figures.set(plot, figure);
    fitOverlay(plot);
    resized.observe(plot);
    redraw([plot]);
  }
}

/** Fetch Plotly once the page has painted, so that text and metrics never wait for it. */
export function loadPlotly(src) {
  const script = Object.assign(document.createElement("script"), { src, onload: () => redraw([]) });
  requestAnimationFrame(() => setTimeout(() => document.head.append(script)));
}

async function redraw(plots) {
  for (const plot of plots) pending.add(plot);
  if (drawing || !window.Plotly) return;
  drawing = true;
  await null; // Let the caller finish changing the page, so that it is laid out once.
  try {
    for (const plot of pending) {
      pending.delete(plot);
      const first = !plot.classList.contains("drawn");
      await draw(plot);
      // First drawings are slow: let input through between them.
      if (first) await new Promise((resume) => setTimeout(resume));
    }
  } finally {
    drawing = false;
  }
}

async function draw(plot) {
  const figure = figures.get(plot);
  const { clientWidth: width, clientHeight: height } = plot;
  const last = plot.lastDrawn;
  if (!width || (last?.figure === figure && last.width === width && last.height === height)) return;
  plot.lastDrawn = { figure, width, height };

  const { data, layout } = structuredClone(figure);
  await Plotly.react(plot, data, { ...layout, width, height }, { staticPlot: true });
  // With a viewBox a drawing can scale, as it must in print.
  for (const svg of plot.querySelectorAll(".main-svg")) {
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }
  plot.querySelector(".plot-container").ariaHidden = "true";
  plot.style.setProperty("--drawn-aspect", width / height);
  plot.classList.add("drawn");
  fitOverlay(plot);
}

/** Make a plot's overlay cover exactly the area inside its axes. */
function fitOverlay(plot) {
  const overlay = plot.querySelector(".overlay");
  if (!overlay) return;
  const { t, r, b, l } = figures.get(plot).layout.margin;
  const { clientWidth: width, clientHeight: height } = plot;
  const shares = [t / height, r / width, b / height, l / width];
  overlay.style.inset = shares.map((share) => `${100 * share}%`).join(" ");
}
