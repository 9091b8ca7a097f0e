// The texts that "Embed this" gives to paste. Each escapes an author's words in its own way.

import { absolute } from "./drawer.js";

const ENTITIES = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
const html = (text) => text.replace(/[&"<>]/g, (sign) => ENTITIES[sign]);
const markdown = (text) => text.replace(/[\\`*_[\]<>&!|~$]/g, "\\$&");
/** It has no way to escape a bracket. */
const bbcode = (text) => text.replaceAll("[", "(").replaceAll("]", ")");
/** Without the signs that would end it in one form or another. */
const url = (text) => text.replace(/[()[\]<>"'\\]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);

/** Those of `values` that are empty are left out. */
const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => (value ? ` ${name}="${html(String(value))}"` : ""))
    .join("");

export const elementText = (values) =>
  `<script src="${html(absolute("embed.js"))}" defer></script>
<rotonde-board${attributes(values)}></rotonde-board>`;

export const frameText = (src, title, height) =>
  `<iframe${attributes({ src, title, width: "100%", height })} loading="lazy" allow="fullscreen; clipboard-write; web-share"></iframe>`;

/** A picture over its title, both of which lead to the link. */
export const FORUMS = {
  BBCode: (link, picture, title) =>
    `[url=${url(link)}][img]${url(picture)}[/img][/url]\n[url=${url(link)}]${bbcode(title)}[/url]`,
  Markdown: (link, picture, title) =>
    `[![${markdown(title)}](${url(picture)})](${url(link)})\n\n[${markdown(title)}](${url(link)})`,
  HTML: (link, picture, title) =>
    `<a href="${html(link)}"><img${attributes({ src: picture, alt: title, width: 600 })}><br>${html(title)}</a>`,
};

/** A picture's address, out of whatever a forum gave for it, which is often markup of its own. */
export function pictureIn(text) {
  const found = text.match(/\b(https?|upload):\/\/([^\s"<>[\]()]|\([^\s"<>[\]()]*\))+/gi) ?? [];
  return found.find((address) => /\.(png|jpe?g|webp)\b/i.test(address)) ?? found[0];
}
