// Runs in the page before its own scripts, and keeps the times that the bench reads.

const stopwatch = { longestTask: 0, click: undefined };
globalThis.stopwatch = stopwatch;

const playable = new MutationObserver(() => {
  if (!document.querySelector('body[data-state="ready"] #table [data-action]')) return;
  playable.disconnect();
  document.body.dataset.started = performance.now();
});
playable.observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });

new PerformanceObserver((list) => {
  for (const task of list.getEntries())
    stopwatch.longestTask = Math.max(stopwatch.longestTask, task.duration);
}).observe({ type: "longtask" });

// From the mouse's event, to the end of the frame that shows the answer.
let clickedAt;
let answered;
function time(event) {
  // By now the page has had the event, and is thinking if it took it as an action.
  if (document.body.dataset.state !== "thinking" || stopwatch.click) return;
  clickedAt = event.timeStamp;
  stopwatch.click = new Promise((resolve) => {
    answered = resolve;
  });
}
addEventListener("click", time);
// After the page's own listener.
addEventListener("load", () =>
  addEventListener("pointermove", (event) => {
    if (!event.buttons || stopwatch.click) return;
    time(event);
    // The ghost is in the next frame, whose end is noted before Python's answer can take the thread.
    stopwatch.ghost = new Promise(requestAnimationFrame).then(() =>
      scheduler.postTask(() => performance.now() - event.timeStamp, { priority: "user-blocking" }),
    );
  }),
);
document.addEventListener("rotonde:drawn", () => {
  const [since, resolve] = [clickedAt, answered];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve?.(performance.now() - since);
  requestAnimationFrame(() => port2.postMessage(null));
});

/** The points at which a click would reach something that can be chosen. */
stopwatch.targets = (which = "") =>
  [...document.querySelectorAll(`#table [data-action]${which}`)].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return document.elementFromPoint(...point)?.closest("[data-action]") === element ? [point] : [];
  });
