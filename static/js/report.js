// What it takes to meet an unexpected error again, with `rotonde replay`. docs/formats.md describes it.

import { version } from "./build.js";
import { copiable, openDrawer } from "./drawer.js";
import { element, say } from "./text.js";

/** A screen that saves nothing could gather requests for ever. Past this many, the oldest are dropped. */
const MOST_REQUESTS = 1000;

/** A report holds nobody's name, and nothing of other games. */
function impersonal({ names, results, ...opening }) {
  const progress = Object.entries(opening.progress).filter(([key]) => !key.startsWith("person:"));
  return { ...opening, saves: [], progress: Object.fromEntries(progress) };
}

const isTold = (request) =>
  !["explain", "counted", "picture"].includes(request.do) && !("name-0" in (request.values ?? {}));

/** The requests since the screen was opened, or since its game was last saved. */
export class Trail {
  #opening = null;
  #since = [];

  add(request) {
    if (request.do === "open") [this.#opening, this.#since] = [impersonal(request), []];
    else if (isTold(request)) this.#since = [...this.#since.slice(1 - MOST_REQUESTS), request];
  }

  saved(record) {
    this.add({ ...this.#opening, record });
  }

  /** `job` is what the thinking worker was asked, if it was the one to fail. */
  report(error, job) {
    const requests = [this.#opening, ...this.#since, job].filter(Boolean);
    return JSON.stringify({
      format: "rotonde-report",
      version: 1,
      site: version,
      error: error.message,
      requests,
    });
  }
}

export function offerReport(report) {
  const help = element("p", {}, say("report_help"));
  openDrawer("report", say("report"), help, ...copiable("report", say("report"), report));
}
