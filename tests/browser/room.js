// What a person can see of a table, and what is wrong with that. room.py runs it.
async ({ width, height }) => {
  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  await Promise.all(document.querySelector(".zoomed").getAnimations().map((glide) => glide.finished));
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) =>
      it.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
    );
  const boxOf = (element) => element.getBoundingClientRect();
  const holds = (outer, inner, across = true) =>
    inner.top >= outer.top - 1.5 &&
    inner.bottom <= outer.bottom + 1.5 &&
    (!across || (inner.left >= outer.left - 1.5 && inner.right <= outer.right + 1.5));
  const middle = ({ x, y, width, height }) => new DOMRect(x + width / 2, y + height / 2, 0, 0);
  const name = (it) => (it.getAttribute("aria-label") || it.textContent || it.id).slice(0, 40);
  const screen = new DOMRect(0, 0, width, height);
  const [stage] = all("#table .stage");
  const board = boxOf(stage);
  const faults = [];

  const page = document.documentElement;
  if (page.scrollWidth > width || page.scrollHeight > height + 1) faults.push("the page scrolls");
  if (!holds(screen, board) || board.height < 90) faults.push(`the stage is ${Math.round(board.height)} px high`);

  const tools = all(".masthead :is(a, button, .badge)").map(boxOf);
  const isCrowded = tools.some((box, n) => !holds(screen, box) || (n && box.left < tools[n - 1].right - 1));
  if (isCrowded || all(".masthead .button").some((it) => it.scrollWidth > it.clientWidth + 1))
    faults.push("the masthead overflows");

  // A row of cards may scroll sideways, with a sign. Nothing else that is needed may be cut.
  const needed = "#status, #choices :is(button, a, input, .note), #hand button, #remark :is(p, button), .pager > *";
  for (const thing of all(needed)) {
    const row = thing.closest("[data-more~=left], [data-more~=right]");
    let isSeen = holds(screen, boxOf(thing), !row);
    for (let outer = thing.parentElement; outer !== document.body; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY !== "visible") isSeen &&= holds(boxOf(outer), boxOf(thing), !row);
    }
    if (!isSeen) faults.push(`cut or out of view: ${name(thing)}`);
  }
  for (const thing of all("#supply [data-action], #score [data-action]")) {
    if (!holds(screen, middle(boxOf(thing))) && !thing.closest("[data-more]"))
      faults.push(`out of view with no sign: ${name(thing)}`);
  }

  for (let n = 0; n < 144; n++) {
    const [x, y] = [(n % 12) + 0.5, Math.floor(n / 12) + 0.5];
    const top = document.elementFromPoint(board.x + (x * board.width) / 12, board.y + (y * board.height) / 12);
    if (top && !top.closest(".lens, .beyond")) faults.push(`the board is covered by: ${name(top)}`);
  }
  const hidden = all(".stage [data-action]").filter((thing) => !holds(board, middle(boxOf(thing))));
  if (hidden.length && !all(".beyond").length) faults.push(`out of view with no sign: ${name(hidden[0])}`);

  const sizes = all(".stage text")
    .filter((text) => text.textContent.trim() && holds(board, middle(boxOf(text))))
    .map((text) => {
      const { a, b } = text.getScreenCTM();
      return Number.parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    })
    .sort((a, b) => a - b);
  return {
    share: board.height / height,
    text: sizes[(sizes.length - 1) >> 1] ?? null,
    faults: [...new Set(faults)],
  };
};
