// The second worker, in which bots think so that the table stays live.

import { startPython, WorkerCrashed } from "./python.js";

export class Thinker {
  #starting = null;
  #last = null;

  warmUp() {
    // A failure will be met again, and reported, when a bot is first asked.
    this.#start().catch(() => {});
  }

  /** Redrawing the table asks the same question again, which gets the same answer. */
  think(job) {
    const key = JSON.stringify(job);
    if (this.#last?.key !== key) {
      const answer = this.#ask(job).catch((error) => {
        if (error instanceof WorkerCrashed) return this.#ask(job);
        throw error;
      });
      answer.catch(() => (this.#last = null));
      this.#last = { key, answer };
    }
    return this.#last.answer;
  }

  #start() {
    this.#starting ??= startPython().catch((error) => {
      this.#starting = null;
      throw error;
    });
    return this.#starting;
  }

  async #ask(job) {
    const starting = this.#start();
    try {
      return await (await starting).call(job, { timeout: 20_000 });
    } catch (error) {
      if (error instanceof WorkerCrashed && this.#starting === starting) this.#starting = null;
      throw error;
    }
  }
}
