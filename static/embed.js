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
    const inflated = (text) => {
      const bytes = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
      return new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate"))).json();
    };
    if (!albums.has(name)) {
      albums.set(name, fetched().then(inflated));
      albums.get(name).catch(() => albums.delete(name));
    }
    return albums.get(name);
  }

  /** Shapes and nothing else, whatever the markup holds. */
  function drawing(markup) {
    const { body } = new DOMParser().parseFromString(markup, "text/html");
    for (const shape of body.querySelectorAll("*")) {
      if (!SHAPES.test(shape.localName)) shape.remove();
      for (const { name, value } of [...shape.attributes]) {
        const isForeign = name.endsWith("href") && !value.startsWith("#");
        if (isForeign || /^(on|tabindex|style)/.test(name)) shape.removeAttribute(name);
      }
    }
    return body;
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
    return route === "example" && shelf < 0 ? { fault: "bad_example" } : { address, game, key, shelf };
  }

  /** The one board that runs, since each takes up to two Python workers. */
  let running = null;
  let takeovers = Promise.resolve();

  class RotondeBoard extends HTMLElement {
    static observedAttributes = ["src", "lang", "theme", "poster", "title"];
    #box = make("div", { className: "box" });
    #frame = null;
    /** What the frame last said about its position, and its figure then. */
    #kept = null;
    #picture = null;
    /** Why the frame could not open `src`, which only Python can tell of some addresses. */
    #cause = null;
    #onPicture = null;
    #pageHeight = 0;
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
      if (name === "src") this.reset();
      else if (!this.#frame) this.#showStill();
      else if (name === "title") this.#frame.title = after || this.#say("title");
      else this.#tell("look", this.#look());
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
      this.#stop();
      this.#showStill();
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

    #showStill() {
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
        this.load();
        takeovers.then(() => this.#frame?.focus({ preventScroll: true }));
      };
      this.#box.replaceChildren(still, play);
      // With no picture, the button is still there.
      this.#paint(still, place).catch(() => {});
    }

    /** A figure's words are the page's own text, so that they can be read at any width. */
    async #paint(still, { game, key, shelf }) {
      const poster = this.getAttribute("poster");
      if (poster && !this.#picture) return still.append(make("img", { src: poster, alt: "" }));
      const id = this.#picture?.game ?? game ?? "rotonde";
      const holder = make("div", { className: "picture", ariaHidden: "true" });
      still.append(holder);
      // Its room is taken at once, so that the page does not move when it comes.
      still.classList.toggle("figure", Boolean(this.#picture) || shelf >= 0);
      const [{ css, poster: own }, figure] = await Promise.all([
        album(id),
        this.#picture ?? (shelf >= 0 && stored(game, shelf, key, this.#look().lang).catch(() => {})),
      ]);
      const shapes = drawing(figure ? figure.markup : own);
      const root = holder.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheetOf(css)];
      root.append(
        make(
          "div",
          { className: `fig game-${id}` },
          shapes.querySelector(".fig-picture") ?? shapes.firstChild,
        ),
      );
      if (!figure) return still.classList.remove("figure");
      const title = make("b", { part: "title" }, figure.title);
      still.append(make("div", { className: "words", part: "words" }, title, figure.caption));
    }

    async #start() {
      if (this.#frame || !this.isConnected || parse(this.src).fault) return;
      await running?.#giveWay();
      if (!this.isConnected || parse(this.src).fault) return;
      running = this;
      const src = new URL(`index.html?${new URLSearchParams({ hosted: 1, ...this.#look() })}#/loading`, SITE);
      const allow = "fullscreen *; clipboard-write *; web-share *";
      this.#frame = make("iframe", { src, allow, title: this.title || this.#say("title") });
      this.#pageHeight = 0;
      this.#fit();
      this.#box.replaceChildren(this.#frame);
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
      this.#showStill();
      const size = { height: `${height - 2}px`, maxHeight: "none", boxSizing: "border-box" };
      Object.assign(this.#box.firstChild?.style ?? {}, size);
    }

    #stop() {
      this.#frame?.remove();
      this.#frame = null;
      if (running === this) running = null;
    }

    /** The controls go beside the board or below it, as static/css/table.css and embedding.css have it. */
    #fit() {
      const width = this.#box.clientWidth;
      const isCompact = width > 622 && width <= 960 && matchMedia("(pointer: fine)").matches;
      const table = isCompact ? 590 : width > 822 ? 720 : Math.max(800, width + 200);
      if (this.#frame) this.#frame.style.height = `${this.#pageHeight || table}px`;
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
        this.#pageHeight = Math.min(Math.max(detail.height, 0), 4000);
        this.#fit();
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
