// The second worker, in which bots think so that the table stays live.

import { startPython, WorkerCrashed } from "./python.js";

/** Python cannot be interrupted, only stopped. A job that ends within this time spares a new start. */
const GRACE = 600;

export class Thinker {
  #starting = null;
  /** By their JSON: the jobs under way, and the last to have ended. */
  #tasks = new Map();
  #cancellations = 0;

  warmUp() {
    // A failure will be met again, and reported, when a bot is first asked.
    this.#start().catch(() => {});
  }

  /** Redrawing the table asks the same question again, which gets the same answer. */
  think(job) {
    const key = JSON.stringify(job);
    if (!this.#tasks.has(key)) {
      for (const [other, task] of this.#tasks) if (task.hasEnded) this.#tasks.delete(other);
      const task = {};
      task.answer = this.#insist(job, task);
      task.answer.then(() => (task.hasEnded = true)).catch(() => this.#forget(key, task));
      this.#tasks.set(key, task);
    }
    const task = this.#tasks.get(key);
    task.isWanted = true;
    return task.answer;
  }

  /** Cancels every other job. One that is cancelled answers null, if it does not end first. */
  keepOnly(...jobs) {
    const keys = jobs.map((job) => JSON.stringify(job));
    for (const [key, task] of this.#tasks) {
      task.isWanted = keys.includes(key);
      if (task.isWanted || task.hasEnded) continue;
      setTimeout(() => {
        if (task.isWanted || task.hasEnded || !this.#forget(key, task)) return;
        task.isCancelled = true;
        this.#cancellations += 1;
        task.python?.terminate();
      }, GRACE);
    }
  }

  #forget(key, task) {
    return this.#tasks.get(key) === task && this.#tasks.delete(key);
  }

  #start() {
    this.#starting ??= startPython().catch((error) => {
      this.#starting = null;
      throw error;
    });
    return this.#starting;
  }

  /** A job gets a second worker after a crash, and another whenever a cancelled job takes its own away. */
  async #insist(job, task, mayCrash = true) {
    const before = this.#cancellations;
    try {
      return await this.#ask(job, task);
    } catch (error) {
      const wasStopped = this.#cancellations !== before;
      if (!(error instanceof WorkerCrashed) || !(wasStopped || mayCrash)) throw error;
      return this.#insist(job, task, wasStopped && mayCrash);
    }
  }

  async #ask(job, task) {
    if (task.isCancelled) return null;
    const starting = this.#start();
    try {
      const python = await starting;
      if (task.isCancelled) return null;
      task.python = python;
      return await python.call(job, { timeout: 20_000 + (job.effort > 1 ? 2000 * job.seconds : 0) });
    } catch (error) {
      if (error instanceof WorkerCrashed && this.#starting === starting) this.#starting = null;
      throw error;
    }
  }
}
