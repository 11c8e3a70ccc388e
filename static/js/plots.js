// Draws the figures that Python defined, each in the element that has its name as data-figure.

const PAUSE_MS = 4000;

const figures = new Map();
const pending = new Map();
const resized = new ResizeObserver((entries) => redraw(entries.map((entry) => entry.target)));
let drawing = false;

/** Show these figures, by name, as soon as Plotly is there. */
export function show(named) {
  for (const [name, figure] of Object.entries(named)) {
    const plot = document.querySelector(`[data-figure="${name}"]`);
    if (!plot) continue; // An author's own template may leave a figure out.
    figures.set(plot, figure);
    resized.observe(plot);
    redraw([plot]);
  }
}

/**
 * Starting Plotly keeps a phone busy for a moment, and the page opens on text. So fetch it when a
 * plot comes into view, at the visitor's first move, or after a pause, whichever is first.
 */
export async function loadPlotly(src) {
  await new Promise((wanted) => {
    const seen = new IntersectionObserver((all) => all.some((e) => e.isIntersecting) && wanted());
    for (const plot of figures.keys()) seen.observe(plot);
    for (const move of ["scroll", "pointermove", "pointerdown", "keydown"]) {
      addEventListener(move, wanted, { once: true, passive: true });
    }
    setTimeout(wanted, PAUSE_MS);
  });
  const onload = () => redraw([]);
  document.head.append(Object.assign(document.createElement("script"), { src, onload }));
}

async function redraw(plots) {
  await null; // Let the caller finish changing the page, so that it is laid out once.
  for (const plot of plots) pending.set(plot, [plot.clientWidth, plot.clientHeight]);
  for (const [plot, size] of pending) fitOverlay(plot, size);
  if (drawing || !window.Plotly) return;
  drawing = true;
  try {
    for (const [plot, size] of pending) {
      pending.delete(plot);
      const first = !plot.classList.contains("drawn");
      await draw(plot, size);
      // First drawings are slow: let input through between them.
      if (first) await new Promise((resume) => setTimeout(resume));
    }
  } finally {
    drawing = false;
  }
}

async function draw(plot, [width, height]) {
  const figure = figures.get(plot);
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
}

/** Make a plot's overlay cover exactly the area inside its axes. */
function fitOverlay(plot, [width, height]) {
  const overlay = plot.querySelector(".overlay");
  if (!overlay) return;
  const { t, r, b, l } = figures.get(plot).layout.margin;
  const shares = [t / height, r / width, b / height, l / width];
  overlay.style.inset = shares.map((share) => `${100 * share}%`).join(" ");
}
