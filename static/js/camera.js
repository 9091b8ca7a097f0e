// Which part of the board is seen, and how large. It follows what rotonde/ui/camera.py frames, until the
// player takes it over by zooming or dragging.
//
// Points and boxes are in the board's own units, which are pixels at a scale of 1.

/** In pixels: the size to which a board's ordinary text is brought. */
const READABLE = 11.6;
/** On a stage this large, the whole board is worth text that is smaller by so much. */
const ROOMY = { pixels: 540, text: 0.7 };
/** How much closer than readable the player can go. */
const CLOSEST = 4;
/** A board that is seen whole grows with its stage only by this much or more, so that it keeps still. */
const WORTH_GROWING = 1.08;

const clamp = (value, a, b) => Math.min(Math.max(value, Math.min(a, b)), Math.max(a, b));

/** The smallest box that holds a box, if there is one, and a point with its margin. */
function including(box, [x, y], margin) {
  const [left, top] = [Math.min(x - margin, box?.x ?? x), Math.min(y - margin, box?.y ?? y)];
  const right = Math.max(x + margin, box ? box.x + box.width : x);
  const bottom = Math.max(y + margin, box ? box.y + box.height : y);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export class Camera {
  /** The board's point at the top left of the stage, and the pixels to a unit. */
  view = { x: 0, y: 0, scale: 1 };
  /** "following"; or, once the player has taken it over, "whole" or "free". */
  mode = "following";
  /** Whether a dragged card is being selected. */
  isUnderCard = false;
  #size = { width: 0, height: 0 };
  #bounds = null;
  #framing = { textSize: 20, margin: 0, showsAll: false };
  #wanted = [];
  #isPlaced = false;

  /** `onChange` hears of each new view, and whether to glide to it. */
  constructor(content, onChange) {
    this.content = content;
    this.onChange = onChange;
  }

  get isReadable() {
    return this.view.scale >= this.#followingScale() * 0.99;
  }

  /** The part of the board that is in view. */
  get seen() {
    const { x, y, scale } = this.view;
    return { x, y, width: this.#size.width / scale, height: this.#size.height / scale };
  }

  shows = ([x, y]) => this.#sees({ x, y, width: 0, height: 0 });

  /** `bounds` is the whole board. */
  setBoard(bounds, framing = this.#framing) {
    const isNew = JSON.stringify(bounds) !== JSON.stringify(this.#bounds);
    [this.#bounds, this.#framing] = [bounds, framing];
    if (!isNew) return;
    for (const [side, value] of Object.entries(bounds))
      this.content.style.setProperty(`--board-${side}`, `${value}px`);
    for (const sheet of this.content.children) sheet.setAttribute("viewBox", Object.values(bounds).join(" "));
    if (this.#isPlaced) this.#settle(true, true);
  }

  /** The board keeps its place under the stage's top left corner, unless the window has changed too. */
  setSize(size, isNewWindow) {
    this.#size = size;
    if (size.width && size.height)
      this.#settle(isNewWindow || !this.#isPlaced, this.#isPlaced && !isNewWindow);
  }

  /** Keeps as many of these points in view as it can, the first of them first, unless it is taken over. */
  follow(points) {
    const isSame = JSON.stringify(points) === JSON.stringify(this.#wanted);
    this.#wanted = points;
    if (!isSame && this.#isPlaced && this.mode === "following") this.#settle(false, true);
  }

  /** Brings points into view, whoever has the camera. With `showsAll` it steps back as far as that takes. */
  reveal(points, { showsAll = false, glides = true } = {}) {
    if (!points.length) return;
    const scale = showsAll
      ? Math.min(this.view.scale, this.#scaleFor(this.#around(points)))
      : this.view.scale;
    const box = this.#around(points, scale);
    if (!this.#sees(box)) this.#centre(box, scale, glides);
  }

  handBack() {
    this.mode = "following";
  }

  /** From the whole board, a second call hands the camera back. */
  toggleWhole() {
    this.mode = this.mode === "whole" ? "following" : "whole";
    this.#settle(true, true);
  }

  /** The player's own choice of view. */
  take(view) {
    this.mode = "free";
    this.#show(view, false);
  }

  /** About a point of the screen, or the middle of the stage. */
  zoom(factor, point = null) {
    this.take(this.#zoomed(this.view.scale * factor, point));
  }

  /** After a tap that was too coarse for what lay under it. */
  lookCloser(point) {
    if (this.mode === "whole") this.mode = "free";
    this.#show(this.#zoomed(Math.max(this.#followingScale(), this.view.scale * 1.6), point), true);
  }

  /** By so many pixels. */
  pan(dx, dy) {
    const { x, y, scale } = this.view;
    this.#show({ x: x + dx / scale, y: y + dy / scale, scale }, false);
  }

  /** The scales between which the player may choose. */
  get limits() {
    const whole = this.#scaleFor(this.#bounds);
    return [Math.min(whole, this.view.scale), Math.max(whole, READABLE / this.#framing.textSize) * CLOSEST];
  }

  #zoomed(wanted, point) {
    const { x, y, scale } = this.view;
    const stage = this.content.parentElement.getBoundingClientRect();
    const [left, top] = point ? [point.x - stage.x, point.y - stage.y] : [stage.width / 2, stage.height / 2];
    const next = clamp(wanted, ...this.limits);
    return { x: x + left / scale - left / next, y: y + top / scale - top / next, scale: next };
  }

  #scaleFor = (box) => Math.min(this.#size.width / box.width, this.#size.height / box.height);

  #followingScale() {
    const [whole, readable] = [this.#scaleFor(this.#bounds), READABLE / this.#framing.textSize];
    const isRoomy = Math.min(this.#size.width, this.#size.height) >= ROOMY.pixels;
    return whole >= readable * (isRoomy ? ROOMY.text : 1) ? whole : readable;
  }

  /** The box round the points or, at a scale, round those that fit on the stage with the ones before them. */
  #around(points, scale = 0) {
    return points.reduce((box, point) => {
      const larger = including(box, point, this.#framing.margin);
      return box && this.#scaleFor(larger) < scale * 0.999 ? box : larger;
    }, null);
  }

  /** What lies beyond the board's own edge need not be seen. */
  #sees(box) {
    const [seen, bounds] = [this.seen, this.#bounds];
    const holds = (start, length) =>
      Math.max(box[start], bounds[start]) >= seen[start] - 1 &&
      Math.min(box[start] + box[length], bounds[start] + bounds[length]) <= seen[start] + seen[length] + 1;
    return holds("x", "width") && holds("y", "height");
  }

  /** Unless `anew`, it moves only if it must. */
  #settle(anew, glides) {
    this.#isPlaced = true;
    const whole = this.#scaleFor(this.#bounds);
    const wanted = this.#wanted;
    if (this.mode === "free") return this.#show(this.view, glides);
    let scale = this.mode === "whole" ? whole : this.#followingScale();
    if (this.#framing.showsAll && wanted.length)
      scale = clamp(this.#scaleFor(this.#around(wanted)), whole, scale);
    const box = scale <= whole ? this.#bounds : this.#around(wanted, scale);
    const isLargeEnough =
      this.view.scale *
        (scale <= whole && this.view.scale * this.#framing.textSize >= READABLE ? WORTH_GROWING : 1.001) >=
      scale;
    if (!anew && isLargeEnough && (!box || this.#sees(box))) return this.#show(this.view, glides);
    this.#centre(box ?? (anew ? this.#bounds : this.seen), scale, glides);
  }

  #centre(box, scale, glides) {
    const place = (start, length) => {
      const span = this.#size[length] / scale;
      const around = span >= this.#bounds[length] ? this.#bounds : box;
      return around[start] + (around[length] - span) / 2;
    };
    this.#show({ x: place("x", "width"), y: place("y", "height"), scale }, glides);
  }

  /** The board fills the stage or, if it is the smaller, stays within it. */
  #show({ x, y, scale }, glides) {
    const bounds = this.#bounds;
    this.view = {
      x: clamp(x, bounds.x, bounds.x + bounds.width - this.#size.width / scale),
      y: clamp(y, bounds.y, bounds.y + bounds.height - this.#size.height / scale),
      scale,
    };
    this.onChange(glides);
  }
}
