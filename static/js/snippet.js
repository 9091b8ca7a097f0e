// "Embed this": three ways to put a board in another page, each with the text to paste and a preview.

import { absolute, button, copiable, openDrawer } from "./drawer.js";
import { fileName, saveSvg } from "./figure.js";
import { saveFile } from "./files.js";
import { isFramed } from "./framing.js";
import { packedFigure } from "./packing.js";
import { elementText, FORUMS, frameText, pictureIn } from "./pasting.js";
import { figurePng } from "./picture.js";
import { element, preferences, say } from "./text.js";

const DAILY = "#/daily";

function withParameters(address, values) {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();
  return query ? `${address}${address.includes("?") ? "&" : "?"}${query}` : address;
}

const labelled = (label, control, className = "") =>
  element(
    "div",
    { className: `field ${className}` },
    element("label", { htmlFor: control.id }, label),
    control,
  );

/** `options` are pairs of a value and its name. */
function select(name, label, options, value, className) {
  const made = element(
    "select",
    { id: `embed-${name}` },
    ...options.map(([key, text]) => new Option(text, key)),
  );
  made.value = value;
  return labelled(label, made, className);
}

/** The first of the `options` is chosen. */
function segments(name, ariaLabel, options) {
  const labels = options.map(([value, text], n) =>
    element(
      "label",
      {},
      element("input", {
        type: "radio",
        name: `embed-${name}`,
        id: `embed-${value.toLowerCase()}`,
        value,
        checked: !n,
      }),
      element("span", {}, text),
    ),
  );
  return element("div", { className: "segments", role: "radiogroup", ariaLabel }, ...labels);
}

function settings({ steps = [], step, isDaily }) {
  const languages = [
    ["en", "English"],
    ["fr", "Français"],
  ];
  const looks = ["auto", "light", "dark"].map((look) => [look, say(look)]);
  const starts = steps.map((caption, n) => [
    n + 1,
    `${n + 1}. ${caption.length > 50 ? `${caption.slice(0, 49)}…` : caption}`,
  ]);
  const puzzles = [
    ["own", say("embed_this_one")],
    ["daily", say("embed_daily")],
  ];
  return element(
    "div",
    { className: "embed-choices" },
    select("lang", say("language"), languages, preferences.values.lang),
    select("theme", say("theme"), looks, "auto"),
    steps.length > 1 && select("step", say("embed_step"), starts, step + 1, "wide"),
    isDaily !== undefined &&
      select("puzzle", say("embed_puzzle"), puzzles, isDaily ? "daily" : "own", "wide"),
  );
}

/** `offer` is an `Embed` of rotonde/app/protocol.py, and `figureAt(address, lang)` asks Python. */
export async function offerSnippet(offer, figureAt) {
  if (!customElements.get("rotonde-board"))
    document.head.append(element("script", { src: absolute("embed.js") }));
  await new Dialog(offer, figureAt).open();
}

class Dialog {
  #offer;
  #figureAt;
  /** Promises of what is slow to make, by what it is made from. */
  #made = new Map();
  #updates = 0;
  #body;
  #help = element("p", {});
  #upload;
  #lack = element("p", { id: "embed-lack", className: "help" }, say("embed_no_upload"));
  #field;
  #copier;
  #preview = element("div", { id: "embed-preview" });

  constructor(offer, figureAt) {
    [this.#offer, this.#figureAt] = [offer, figureAt];
    [this.#field, this.#copier] = copiable("embed", say("embed_code"), "");
    this.#field.rows = 3;
    const address = element("input", {
      id: "embed-picture",
      inputMode: "url",
      autocomplete: "off",
      placeholder: "https://…",
      oninput: () => this.#update(),
    });
    address.setAttribute("aria-describedby", this.#lack.id);
    this.#upload = element(
      "div",
      { className: "upload" },
      button("embed-png", say("embed_png"), () => this.#savePng()),
      labelled(say("embed_upload"), address),
      this.#lack,
      segments(
        "markup",
        say("embed_markup"),
        Object.keys(FORUMS).map((name) => [name, name]),
      ),
    );
    const ways = Object.keys(this.#ways).map((way) => [way, say(`embed_${way}`)]);
    const onchange = ({ target }) => target === address || this.#update();
    this.#body = element(
      "div",
      { className: "embed-body" },
      element(
        "div",
        { onchange },
        segments("way", say("embed_way"), ways),
        this.#help,
        settings(offer),
        this.#upload,
        element("div", { className: "pasted" }, this.#field, this.#copier),
      ),
      element(
        "div",
        {},
        element("h3", {}, say("embed_preview")),
        this.#preview,
        button("embed-svg", say("embed_svg"), async () => saveSvg(await this.#figure(this.#chosen()))),
      ),
    );
  }

  async open() {
    await this.#update();
    openDrawer("embed", say("embed"), this.#body);
    this.#body.parentElement.addEventListener("toggle", async ({ newState }) => {
      if (newState !== "closed") return;
      for (const made of await Promise.allSettled(this.#made.values()))
        if (made.value?.src) URL.revokeObjectURL(made.value.src);
    });
  }

  #chosen() {
    const value = (name) => this.#body.querySelector(`#embed-${name}, [name=embed-${name}]:checked`)?.value;
    const [lang, theme] = [value("lang"), value("theme").replace("auto", "")];
    const start = withParameters(this.#offer.address, { step: value("step") > 1 && value("step") });
    const address = value("puzzle") === "daily" ? DAILY : start;
    const link = absolute(withParameters(address, { lang, theme }));
    return {
      way: value("way"),
      markup: value("markup"),
      picture: pictureIn(value("picture")),
      address,
      link,
      lang,
      theme,
    };
  }

  #once(kind, { address, lang }, make) {
    const key = [kind, lang, address].join();
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key);
  }

  #figure(chosen) {
    return this.#once("figure", chosen, () => this.#figureAt(chosen.address, chosen.lang));
  }

  #png(chosen) {
    return this.#once("png", chosen, async () => {
      const figure = await this.#figure(chosen);
      const file = await figurePng(figure);
      return { file, name: fileName(figure, "png"), src: URL.createObjectURL(file) };
    });
  }

  async #savePng() {
    const { name, file } = await this.#png(this.#chosen());
    saveFile(name, file.type, file);
  }

  /** Nothing can be copied until it is what was chosen. */
  async #update() {
    const [chosen, update] = [this.#chosen(), ++this.#updates];
    this.#help.textContent = say(`embed_${chosen.way}_help`);
    this.#upload.hidden = chosen.way !== "forum";
    this.#lack.hidden = Boolean(chosen.picture);
    Object.assign(this.#copier, { disabled: true, textContent: say("copy_it") });
    this.#field.value = "";
    const [text, preview] = await this.#ways[chosen.way](chosen).catch(() => []);
    if (update !== this.#updates) return;
    if (!text)
      return this.#preview.replaceChildren(
        element("p", { className: "cause", role: "alert" }, say("embed_failed")),
      );
    this.#field.value = text;
    this.#field.dataset.link = chosen.link;
    this.#copier.disabled = false;
    // A frame that is already there only changes its address, and so keeps its Python.
    const shown = this.#preview.firstChild;
    if (preview.matches("iframe") && shown?.contentWindow) shown.contentWindow.location.replace(preview.src);
    else if (!preview.isEqualNode(shown)) this.#preview.replaceChildren(preview);
  }

  /** Each gives the text to paste, and its preview. */
  #ways = {
    element: async (chosen) => {
      const { address: src, lang, theme } = chosen;
      const needsNone = src === DAILY || (this.#offer.hasStill && src === this.#offer.address);
      const pack = async () => packedFigure(await this.#figure(chosen));
      const figure = needsNone ? "" : await this.#once("packed", chosen, pack);
      // Inside a board, playing the preview would start more workers than the host was promised.
      const preview = element("rotonde-board", { inert: isFramed });
      for (const [name, value] of Object.entries({ src, lang, theme: theme || "auto", figure }))
        preview.setAttribute(name, value);
      return [elementText({ src, lang, theme, figure }), preview];
    },

    frame: async (chosen) => {
      const { address, link, lang, theme } = chosen;
      const title = address === DAILY ? "Rotonde" : (await this.#figure(chosen)).title;
      const height = this.#offer.steps ? 640 : 720;
      // A browser lets no page frame its own address.
      const src = absolute(`index.html?preview${withParameters(address, { lang, theme: theme || "auto" })}`);
      const preview = isFramed
        ? (await this.#ways.element(chosen))[1]
        : element("iframe", { src, title: say("embed_preview"), height });
      return [frameText(link, title, height), preview];
    },

    forum: async (chosen) => {
      const [{ title, caption }, { name, src }] = await Promise.all([
        this.#figure(chosen),
        this.#png(chosen),
      ]);
      const picture = element("img", { src, alt: caption });
      const preview = element("a", { href: chosen.link, target: "_blank" }, picture, title);
      return [FORUMS[chosen.markup](chosen.link, chosen.picture ?? name, title), preview];
    },
  };
}
