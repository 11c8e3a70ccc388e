// Turns clicks, drags, taps and keys on a plot into moves of the probe, in shares of the plot.

const STEP = 0.005;
const KEYS = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowDown: [0, -STEP],
  ArrowUp: [0, STEP],
  Home: [-1, 0],
  End: [1, 0],
};
const TOUCH_SLOP = 8;

/** `probe` has `shares()`, `move(shares)`, and `settle()` for when a gesture ends. */
export function listen(plot, probe) {
  const overlay = plot.querySelector(".overlay");
  const handle = plot.querySelector("[data-probe]");
  let gesture = null;

  function moveTo({ pageX, pageY }) {
    const { box } = gesture;
    probe.move([(pageX - box.left) / box.width, (box.bottom - pageY) / box.height]);
  }

  plot.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    const box = DOMRect.fromRect(overlay.getBoundingClientRect());
    box.x += scrollX;
    box.y += scrollY;
    // A touch may be the start of a scroll, so it moves nothing until it proves otherwise.
    gesture = { box, start: event, dragging: event.pointerType !== "touch" };
    plot.setPointerCapture(event.pointerId);
    if (gesture.dragging) moveTo(event);
  });

  plot.addEventListener("pointermove", (event) => {
    if (!gesture || !event.isPrimary) return;
    const { start } = gesture;
    const across = Math.abs(event.clientX - start.clientX);
    const down = Math.abs(event.clientY - start.clientY);
    const held = start.target === handle && probe.shares().length === 2;
    gesture.dragging ||= held || across > Math.max(TOUCH_SLOP, down);
    if (gesture.dragging) moveTo(event);
  });

  plot.addEventListener("pointerup", (event) => {
    if (!gesture || !event.isPrimary) return;
    moveTo(event);
    gesture = null;
    handle.focus({ preventScroll: true });
    probe.settle();
  });

  plot.addEventListener("pointercancel", () => {
    if (gesture?.dragging) probe.settle();
    gesture = null;
  });

  plot.addEventListener("keydown", (event) => {
    if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [across, up] = KEYS[event.key].map((step) => step * (event.shiftKey ? 10 : 1));
    const [x, y] = probe.shares();
    probe.move(y === undefined ? [x + across + up] : [x + across, y + up]);
  });

  plot.addEventListener("keyup", (event) => event.key in KEYS && probe.settle());
}
