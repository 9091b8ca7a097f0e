// Defines <rotonde-board>, as docs/embedding.md describes. A classic script, so that it needs no CORS headers.
// static/js/host.js is the other side of its messages. The build minifies it.

(() => {
  if (customElements.get("rotonde-board")) return;

  // The build fills this in: the words, for each game the pictures that each of its albums holds, and embed.css.
  const BUILT = { text: {}, games: {}, css: "" };
  const SITE = new URL(".", document.currentScript.src);
  const EVENTS = ["ready", "move", "solved", "over"];
  const SHAPES =
    /^(svg|g|defs|use|symbol|path|rect|circle|ellipse|line|poly\w+|text|tspan|clipPath|pattern)$/;
  /** How long a board that must give way has to say where it stands, in milliseconds. */
  const LAST_WORD = 1000;
  /** The most that the `figure` attribute may hold once inflated, in bytes. */
  const MOST_BYTES = 1_000_000;

  const OWN_CSS = "div>svg{position:absolute;inset:0;width:100%;height:100%;background:#faf4e6}";

  const sheetOf = (css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    return sheet;
  };
  /** A browser without this cannot play either. */
  const canStyle = "adoptedStyleSheets" in document;
  const STYLE = canStyle && sheetOf(BUILT.css);

  const make = (name, properties, ...children) => {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children);
    return made;
  };

  /** The text of what was deflated and put in base 64. */
  async function inflated(packed) {
    const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
    let size = 0;
    const transform = (chunk, output) => {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      output.enqueue(chunk);
    };
    const stream = bytes.stream().pipeThrough(new DecompressionStream("deflate"));
    return new Response(stream.pipeThrough(new TransformStream({ transform }))).text();
  }

  // Pictures come in scripts too, each of which hands over its JSON, deflated.
  const albums = new Map();
  function album(name) {
    const fetched = () =>
      new Promise((resolve, reject) => {
        const script = make("script", { src: new URL(`pictures/${name}.js`, SITE), onerror: reject });
        script.onload = () => {
          script.remove();
          resolve(script.dataset.album);
        };
        document.head.append(script);
      });
    if (!albums.has(name)) {
      albums.set(name, fetched().then(inflated).then(JSON.parse));
      albums.get(name).catch(() => albums.delete(name));
    }
    return albums.get(name);
  }

  const parsed = (markup) => new DOMParser().parseFromString(markup, "text/html").body;

  /** Shapes and nothing else, whatever the markup holds. */
  function drawing(body) {
    for (const shape of body.querySelectorAll("*")) {
      if (!SHAPES.test(shape.localName)) shape.remove();
      for (const { name, value } of [...shape.attributes]) {
        const isForeign = name.endsWith("href")
          ? !value.startsWith("#")
          : /\\|(url|image)[\w-]*\((?!#)/i.test(value);
        if (isForeign || /^(on|tabindex|style)/.test(name)) shape.removeAttribute(name);
      }
    }
    return body;
  }

  /** The figure in the attribute of that name. It needs no file of the site. */
  async function carried(packed) {
    const svg = parsed(await inflated(packed)).querySelector("body > svg[viewBox]");
    const [title, caption] = ["title", "desc"].map((name) => svg.querySelector(name)?.textContent ?? "");
    // A few of these can stand for millions of shapes.
    for (const repeater of svg.querySelectorAll("use, pattern, clipPath")) repeater.remove();
    return { title, caption, shapes: drawing(svg.parentNode).querySelector("svg"), css: OWN_CSS };
  }

  /** What scrolls a board: the page, or a box in it. */
  function scrollerOf({ parentElement: box }) {
    if (!box || box === document.body) return window;
    const scrolls =
      box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY);
    return scrolls ? box : scrollerOf(box);
  }

  /** The fragment of an address, its game, and the name of its own picture; or else the fault. */
  function parse(src) {
    // A link may have been encoded, wrapped, or put at the end of a sentence.
    const plain = src.replace(/%(23|2F|3F|2E)/gi, decodeURIComponent).replace(/\s|%0[AD]|%20/gi, "");
    const address = plain.match(/#\/.*/)?.[0].replace(/[.,;:!)\]>]+$/, "") ?? "";
    const [, route, first = "", second] = address.split("?")[0].split("/");
    if (/^(daily|puzzles)$/.test(route) || (/^re(play|view)$/.test(route) && first)) return { address };
    const isCoded = /^(puzzle|lesson)$/.test(route);
    if (!isCoded && !["play", "setup", "example"].includes(route)) return { fault: "bad_src" };
    const [, coded, digits = ""] = first.split(".");
    const game = isCoded ? coded : first;
    if (!Object.hasOwn(BUILT.games, game)) return { fault: isCoded ? "bad_src" : "bad_game" };
    const key = { puzzle: digits.slice(2, 8), example: second }[route];
    const shelf = BUILT.games[game].findIndex((keys) => keys.split(" ").includes(key));
    if (route === "example" && shelf < 0) return { fault: "bad_example" };
    // The site has only the figure of a first step.
    const isLater = route === "example" && address.match(/[?&]step=(\d+)/)?.[1] > 1;
    return { address, game, key, shelf: isLater ? -1 : shelf, isLesson: /^(example|lesson)$/.test(route) };
  }

  /** The one board that runs, since each takes up to two Python workers. */
  let running = null;
  let takeovers = Promise.resolve();

  class RotondeBoard extends HTMLElement {
    static observedAttributes = ["src", "lang", "theme", "poster", "figure", "title"];
    #box = make("div", { className: "box" });
    #frame = null;
    /** What the frame last said about its position, and its figure then. */
    #kept = null;
    #picture = null;
    /** Why the frame could not open `src`, which only Python can tell of some addresses. */
    #cause = null;
    #onPicture = null;
    /** The frame's screen, and its height unless it is a table. */
    #screen = null;
    #pageHeight = 0;
    /** Whether the reader has just pressed Play, which not every browser shows by the focus. */
    #isPressed = false;
    /** The address that `figure` was given for. */
    #figured = null;
    #resizing = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).append(this.#box);
      if (canStyle) this.shadowRoot.adoptedStyleSheets = [STYLE];
    }

    connectedCallback() {
      // A value given before this script ran would hide the property.
      if (Object.hasOwn(this, "src")) {
        const { src } = this;
        delete this.src;
        this.src = src;
      }
      addEventListener("message", this.#hear);
      this.#resizing.observe(this);
      this.#showStill();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#resizing.disconnect();
      this.#stop();
    }

    attributeChangedCallback(name, before, after) {
      if (before === after) return;
      if (name === "lang") this.#cause = null;
      if (name === "figure" || (name === "src" && before === null)) this.#figured = this.src;
      if (name === "src") this.reset();
      else if (!this.#frame) this.#showStill();
      else if (name === "title") this.#frame.title = after || this.#say("title");
      else if (name !== "figure") this.#tell("look", this.#look());
    }

    get src() {
      return this.getAttribute("src") ?? "";
    }

    set src(address) {
      this.setAttribute("src", address);
    }

    /** Starts the board: where it was left or, given an address, afresh from there. */
    load(address) {
      if (address !== undefined && address !== this.src) this.src = address;
      else if (address !== undefined) this.reset();
      takeovers = takeovers.then(() => this.#start());
    }

    /** Goes back to the beginning of `src`. */
    reset() {
      this.#kept = this.#picture = this.#cause = null;
      if (this.#frame && !parse(this.src).fault) return this.#open();
      this.#steadily(() => {
        this.#stop();
        this.#drawStill();
      }, true);
    }

    #look() {
      const asked = new URLSearchParams(this.src.split("#")[1]?.split("?")[1]);
      const lang = this.lang || asked.get("lang") || this.closest("[lang]")?.lang || navigator.language;
      const scheme = getComputedStyle(this).colorScheme.replace("only", "").trim();
      const themes = [this.getAttribute("theme"), asked.get("theme"), scheme];
      return {
        lang: /^fr/i.test(lang) ? "fr" : "en",
        theme: themes.find((t) => /^(light|dark|auto)$/.test(t)) ?? "auto",
      };
    }

    #say(key) {
      return BUILT.text[this.#look().lang][key];
    }

    /**
     * Makes a change that may alter the height. A board in use stays in the window, and shows each new screen.
     * Any other grows and shrinks away from what the reader has before them.
     */
    #steadily(change, isNewScreen) {
      const scroller = scrollerOf(this);
      const view = scroller.getBoundingClientRect?.() ?? { top: 0, bottom: innerHeight };
      const isSeen = ({ top, bottom }) => bottom > view.top && top < view.bottom;
      const before = this.getBoundingClientRect();
      const isUsed = (this.#isPressed || this.shadowRoot.activeElement) && isSeen(before);
      const focused = document.activeElement?.getBoundingClientRect();
      const isBelow = before.top < view.top || (focused && focused.top >= before.bottom && isSeen(focused));
      change();
      const after = this.getBoundingClientRect();
      if (after.height === before.height && !this.#isPressed) return;
      if (!isUsed) {
        if (isBelow) scroller.scrollBy({ top: after.bottom - before.bottom, behavior: "instant" });
      } else if (isNewScreen || !isSeen(after)) {
        // Of a screen that is taller than the window, the top.
        const isCut = after.height > view.bottom - view.top && after.top < view.top;
        this.scrollIntoView({ block: isCut ? "start" : "nearest", behavior: "instant" });
      }
    }

    #showStill() {
      this.#steadily(() => this.#drawStill());
    }

    #drawStill() {
      if (!this.isConnected) return;
      this.#box.className = `box ${this.#look().theme}`;
      const place = canStyle ? parse(this.src) : { fault: "failed_browser" };
      const cause = place.fault
        ? this.#say(place.fault).replace("[src]", () => this.src.slice(0, 120))
        : this.#cause;
      if (cause) return this.#box.replaceChildren(make("p", { role: "alert" }, cause));
      const still = make("div", { className: "still", part: "still" });
      const verb = this.#say(this.#kept ? "resume" : "play");
      const ariaLabel = this.title ? `${verb}. ${this.title}` : null;
      const play = make("button", { type: "button", ariaLabel }, make("span", {}, verb));
      play.onclick = () => {
        this.#isPressed = true;
        this.load();
        takeovers.then(() => {
          this.#isPressed = false;
          this.#frame?.focus({ preventScroll: true });
        });
      };
      this.#box.replaceChildren(still, play);
      // With no picture, the button is still there.
      this.#paint(still, place).catch(() => {});
    }

    /** A figure's words are the page's own text, so that they can be read at any width. */
    async #paint(still, place) {
      const poster = this.getAttribute("poster");
      if (poster && !this.#picture) return still.append(make("img", { src: poster, alt: "" }));
      const packed = !this.#picture && this.#figured === this.src && this.getAttribute("figure");
      const holder = make("div", { className: "picture", ariaHidden: "true" });
      still.append(holder);
      // Its room is taken at once, so that the page does not move when it comes.
      still.classList.toggle("figure", Boolean(this.#picture || packed) || place.shelf >= 0);
      const own = packed && (await carried(packed).catch(() => {}));
      const { title, caption, shapes, css, className = "" } = own || (await this.#fetched(place));
      const root = holder.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheetOf(css)];
      root.append(make("div", { className }, shapes));
      if (title === undefined) return this.#steadily(() => still.classList.remove("figure"));
      still.append(
        make("div", { className: "words", part: "words" }, make("b", { part: "title" }, title), caption),
      );
    }

    /** The figure that the frame left, or the site's own, or else a poster, which has no words. */
    async #fetched({ game, key, shelf }) {
      const id = this.#picture?.game ?? game ?? "rotonde";
      const [{ css, poster }, figure] = await Promise.all([
        album(id),
        this.#picture ?? (shelf >= 0 && stored(game, shelf, key, this.#look().lang).catch(() => {})),
      ]);
      const body = drawing(parsed(figure ? figure.markup : poster));
      const shapes = body.querySelector(".fig-picture") ?? body.firstChild;
      return { ...figure, shapes, css, className: `fig game-${id}` };
    }

    async #start() {
      if (this.#frame || !this.isConnected || parse(this.src).fault) return;
      await running?.#giveWay();
      if (!this.isConnected || parse(this.src).fault) return;
      running = this;
      const src = new URL(`index.html?${new URLSearchParams({ hosted: 1, ...this.#look() })}#/loading`, SITE);
      const allow = "fullscreen *; clipboard-write *; web-share *";
      this.#frame = make("iframe", { src, allow, title: this.title || this.#say("title") });
      this.#screen = parse(this.#kept?.address ?? this.src).isLesson ? "example" : null;
      this.#pageHeight = 0;
      this.#frame.style.height = this.#height();
      this.#steadily(() => this.#box.replaceChildren(this.#frame), true);
    }

    async #giveWay() {
      await new Promise((resolve) => {
        this.#onPicture = resolve;
        this.#tell("picture");
        setTimeout(resolve, LAST_WORD);
      });
      // The page must not jump under the reader, who is looking at another board.
      const { height } = this.#box.getBoundingClientRect();
      this.#stop();
      this.#drawStill();
      const size = { height: `${height - 2}px`, minHeight: 0, maxHeight: "none", boxSizing: "border-box" };
      Object.assign(this.#box.firstChild?.style ?? {}, size);
    }

    #stop() {
      this.#frame?.remove();
      this.#frame = null;
      if (running === this) running = null;
    }

    /** The controls go beside the board or below it, as static/css/table.css and embedding.css have it. */
    #height() {
      if (this.#pageHeight) return `${this.#pageHeight}px`;
      const width = this.#box.clientWidth;
      const isCompact = width > 622 && width <= 960 && matchMedia("(pointer: fine)").matches;
      const table = isCompact ? 590 : width > 822 ? 720 : Math.max(800, width + 200);
      const lesson = isCompact || width > 700 ? 500 : Math.max(640, width + 40);
      // No taller than the window, unless no table would fit that.
      return `clamp(${width > 560 ? 320 : 480}px, 100svh - 4px, ${this.#screen === "example" ? lesson : table}px)`;
    }

    #fit(isNewScreen) {
      if (this.#frame) this.#steadily(() => (this.#frame.style.height = this.#height()), isNewScreen);
    }

    #tell(type, content) {
      this.#frame?.contentWindow?.postMessage({ rotonde: type, ...content }, SITE.origin);
    }

    #open() {
      this.#tell("open", { address: parse(this.src).address, kept: this.#kept, ...this.#look() });
    }

    #hear = ({ source, origin, data }) => {
      if (!this.#frame || source !== this.#frame.contentWindow || origin !== SITE.origin) return;
      const [type, detail] = [data?.rotonde, data?.detail];
      if (detail?.constructor !== Object) return;
      if (type === "hello") this.#open();
      if (type === "kept") [this.#kept, this.#picture, this.#cause] = [detail, null, null];
      if (type === "refused") [this.#kept, this.#cause] = [null, String(detail.cause)];
      if (type === "height" && Number.isFinite(detail.height)) {
        const isNewScreen = this.#screen !== detail.screen;
        [this.#screen, this.#pageHeight] = [detail.screen, Math.min(Math.max(detail.height, 0), 4000)];
        this.#fit(isNewScreen);
      }
      if (type === "picture") {
        if (Object.hasOwn(BUILT.games, detail.game) && typeof detail.markup === "string")
          this.#picture = detail;
        this.#onPicture?.();
      }
      if (EVENTS.includes(type)) this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
    };
  }

  /** One of the site's own figures, which rotonde/site/fragments.py has packed. */
  async function stored(game, shelf, key, lang) {
    const { ground, pictures } = await album(`${game}-${shelf}`);
    const fragments = await album(ground);
    const whole = (text) =>
      text.replace(/[\ue000-\uf8ff]/g, (mark) => whole(fragments[mark.charCodeAt(0) - 0xe000]));
    const [title, caption, markup] = pictures[key].map((text) =>
      whole(text).replace(/\u27e6(.*?)\xa6(.*?)\u27e7/g, lang === "fr" ? "$2" : "$1"),
    );
    return { title, caption, markup };
  }

  customElements.define("rotonde-board", RotondeBoard);
})();
