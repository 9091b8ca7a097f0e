// The page's conversation with Python. rotonde/app/session.py is the other side.
// rotonde/app/protocol.py describes every request, reply and job.

import { fetchStored, savedAt, setParameters } from "./address.js";
import { keepSet } from "./box.js";
import { Draft } from "./drafts.js";
import { absolute, copy } from "./drawer.js";
import { offerFigure } from "./figure.js";
import { exportGame, readBytes, saveFile, saveZip } from "./files.js";
import { goTo } from "./framing.js";
import { askToPersist, forgetTold, tellFate, tellUnkept, tellUnread, tellUnstored } from "./keeping.js";
import { dismiss, notify, showProgress } from "./notices.js";
import { progressUnread, writeProgress } from "./progress.js";
import { startPython, WorkerCrashed } from "./python.js";
import { explainFailure } from "./recovery.js";
import { render, renderParts } from "./render.js";
import { Trail } from "./report.js";
import { listResults } from "./results.js";
import { refusedSaves, Save } from "./saves.js";
import { offerLink } from "./share.js";
import { offerSnippet } from "./snippet.js";
import { keep } from "./storage.js";
import { preferences, say } from "./text.js";
import { Thinker } from "./thinker.js";

/** Opening or importing replays a game, which on a slow phone may take a second for each 10 kB of its record. */
const patience = (size = 0) => ({ timeout: 30_000 + size / 10 });
/** This many crashes with no move between them, and the page stops restarting by itself. */
const MOST_CRASHES = 3;

const pace = () => Number(preferences.values.pace);
const setState = (state) => (document.body.dataset.state = state);
const pause = (time) => (time ? new Promise((resolve) => setTimeout(resolve, time)) : null);

function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()];
}

export class Client {
  #python = null;
  #thinker = new Thinker();
  #trail = new Trail();
  #queue = Promise.resolve();
  /** Counts replies. Whatever was planned for an earlier one is dropped. */
  #serial = 0;
  /** The text of the last record, as rotonde/core/record_diff.py divides it. */
  #sections = [];
  #aside = null;
  #unanswered = 0;
  #crashes = 0;
  /** The workshop's, if it is on screen. */
  #draft = null;
  /** The saved game on screen, if any. */
  save = null;
  /** For print.js: how many screens have opened, this one's address if it has sheets, and the job for them. */
  screens = 0;
  printable = null;
  #printJob = null;

  /** Hears each reply once it is drawn and stored, and whether it opened a screen. */
  onReply = () => {};

  /** The address on screen, without the key of a game that only this device has. */
  get address() {
    return location.hash.replace(/([?&])save=[^&]*&?/, "$1").replace(/[?&]$/, "");
  }

  /** Shows the screen that the address names. */
  open() {
    this.#serial += 1;
    return this.#enqueue(() => this.#open());
  }

  /** After a change of language. */
  redraw() {
    if (document.getElementById("table")) this.send({ do: "draw" });
    else this.open();
  }

  /** `stillValid` is asked when the request's turn comes, since the screen may have changed by then. */
  send(request, stillValid = () => true) {
    if (!this.#python) return null;
    setState("thinking");
    this.#unanswered += 1;
    return this.#enqueue(async () => {
      this.#unanswered -= 1;
      const asked = stillValid() ? request : { do: "draw" };
      if (this.#python) await this.#apply(await this.#call(asked));
    });
  }

  /** That of the board on screen, if there is one, for picture.js. Asking changes nothing. */
  figure() {
    return this.#enqueue(async () => this.#python && (await this.#call({ do: "picture" })).figure);
  }

  /** A request that changes nothing. It is left out of reports, and a fault in it leaves the screen alone. */
  ask(request) {
    const whole = { ...request, lang: preferences.values.lang, paced: false };
    const onFault = (error) =>
      error instanceof WorkerCrashed ? Promise.reject(error) : console.error(error);
    return this.#enqueue(() => this.#python?.call(whole).catch(onFault));
  }

  /** It goes on for as long as the screen lasts. */
  think(job) {
    this.#printJob = job;
    return this.#thinker.think(job);
  }

  /** That of any address. It owes nothing to the screen, so it need not wait its turn. */
  #figureAt = async (address, lang) =>
    (await this.#call({ do: "picture", address, lang, today: today() }, patience(10 * address.length)))
      .figure;

  /** `kind` is the request: "import" for a saved game, or "import-lesson". */
  importFile(file, limit, kind) {
    return this.#enqueue(async () => {
      const content = file.size > limit ? "" : await readBytes(file).catch(() => null);
      if (content === null) return notify("import", say("unreadable"), { alarm: true, local: true });
      const reply = await this.#call({ do: kind, size: file.size, content }, patience(content.length));
      const action = reply.mend && [say("mend"), () => goTo(reply.mend)];
      if (reply.refused) return notify("import", reply.refused, { alarm: true, local: true, action });
      dismiss("import");
      if (!reply.draft) return this.#openAsNew(reply);
      const draft = new Draft();
      await draft.write(reply.draft);
      goTo(`${reply.address}&draft=${draft.id}`);
    });
  }

  async #openAsNew({ save: content, address, notice }) {
    const save = new Save();
    await this.#store(save, save.write(content));
    goTo(`${address}?save=${save.id}`);
    if (notice) notify("new-game", notice, { brief: true });
  }

  #enqueue(work) {
    this.#queue = this.#queue.then(work).catch((error) => this.#recover(error));
    return this.#queue;
  }

  async #call(request, options) {
    const whole = { lang: preferences.values.lang, ...request, paced: pace() > 0 };
    this.#trail.add(whole);
    const reply = await this.#python.call(whole, options);
    if (reply.save?.changes) {
      this.#sections = reply.save.changes.map(
        ([kept, added], n) => (kept ? this.#sections[n].slice(0, kept) : "") + added,
      );
      reply.save.record = this.#sections.join("");
    }
    return reply;
  }

  /** `resumed` is the game that was on screen when a worker crashed. */
  async #open(resumed = null) {
    if (!this.#python) {
      setState("loading");
      this.#python = await startPython({ onProgress: showProgress }).finally(() => showProgress(null));
      dismiss("failed");
    }
    setState("loading");
    if (!resumed) forgetTold();
    await this.#storeRefused();
    const address = location.hash;
    const { save, ...stored } = await fetchStored(address, resumed);
    this.save = save;
    this.#draft = new Draft(savedAt(address, "draft"));
    Object.assign(stored, await this.#draft.read());
    this.#aside = this.#printJob = this.printable = null;
    this.screens += 1;
    const reply = await this.#call(
      {
        do: "open",
        address,
        record: save?.record ?? null,
        names: save?.about.summary?.names,
        today: today(),
        ...stored,
      },
      patience(save?.record.length),
    );
    // If the reader has gone elsewhere meanwhile, the next request opens that, and needs a skeleton.
    if (location.hash !== address) return render({ ...reply, state: "thinking" }, 0);
    if (reply.save && !this.save) {
      this.save = new Save();
      this.#showId();
    }
    if (save?.failure) tellUnstored(save);
    const hasProgress = /^#\/(puzzle|daily|example|lesson)/.test(address);
    if (hasProgress && progressUnread === "lost") tellUnread(progressUnread, () => this.open());
    await this.#apply(reply, true);
  }

  async #apply(reply, isOpening = false) {
    const serial = ++this.#serial;
    const writes = [
      reply.save && this.#store(this.save, this.save.write(reply.save)),
      reply.draft && this.#keepDraft(reply.draft),
      reply.progress && this.#noteProgress(reply.progress),
    ].filter(Boolean);
    if (reply.save) this.#trail.saved(reply.save.record);
    if (reply.keep) await this.#keepSet(reply.keep);
    this.printable = reply.printable ?? this.printable;
    render(reply, pace());
    if (reply.print || reply.printable) this.#print(reply.print);
    if (reply.address) setParameters(reply.address);
    if (reply.visit) goTo(reply.visit);
    if (reply.notice) notify("said", reply.notice, { brief: true });
    if (reply.file) saveFile(reply.file.name, "application/toml", reply.file.text);
    if (reply.zip) saveZip(reply.zip);
    if (reply.download) exportGame(reply.download);
    if (reply.copy) copy(absolute(reply.copy));
    if (reply.share) await offerLink(reply.share);
    if (reply.embed) await offerSnippet(reply.embed, this.#figureAt);
    if (reply.figure) await offerFigure(reply.figure);
    if (reply.branch) await this.#openAsNew(reply.branch);
    if (reply.aside) this.#workAside(reply.aside);
    else if (reply.aside === null) this.#aside = null;
    this.#thinker.keepOnly(reply.next?.job, this.#aside, this.#printJob);
    if (writes.length) {
      await Promise.all(writes);
      this.#crashes = 0;
    }
    if (reply.save && this.save.counted) await this.#showHonours(this.save);
    if (serial === this.#serial && !this.#unanswered) setState(reply.state);
    this.onReply(reply, isOpening);
    if (serial !== this.#serial) return;
    if (reply.next) this.#plan(reply, serial);
    else if (reply.bots) this.#thinker.warmUp();
  }

  /** Without an address, it only gets ready for the browser's own Print. */
  async #print(address) {
    const printing = await import("./print.js").catch(() => null);
    printing?.watch(this);
    if (address && printing) printing.printSheets(address);
    else if (address) notify("print", say("print_failed"), { alarm: true, local: true });
  }

  /** A record or a streak can only be told from the other results, which no table reads until it ends. */
  async #showHonours({ counted: id, about }) {
    const { results } = await listResults(about.summary.game);
    renderParts((await this.#call({ do: "counted", id, results })).parts);
  }

  async #plan({ next, motion }, serial) {
    const isCurrent = () => serial === this.#serial;
    const rest = pause(((motion?.length ?? 0) + next.wait) * pace());
    try {
      const [answer] = await Promise.all([next.job && this.#thinker.think(next.job), rest]);
      if (isCurrent()) this.send(answer ? { do: "answer", ...answer } : { do: "step" }, isCurrent);
    } catch (error) {
      if (isCurrent()) this.#fail(error, next.job);
    }
  }

  async #workAside(job) {
    this.#aside = job;
    const isCurrent = () => this.#aside === job;
    try {
      const answer = await this.#thinker.think(job);
      if (isCurrent()) this.send({ do: "aside", ...answer }, isCurrent);
    } catch (error) {
      if (isCurrent()) this.#fail(error, job);
    }
  }

  /** `writing` is the promise of one of the game's methods. */
  async #store(save, writing) {
    const { id, failure } = save;
    const news = await writing;
    if (save !== this.save) return;
    if (news && savedAt(location.hash) === id) this.#showId();
    if (news) tellFate(news);
    if (save.failure !== failure) tellUnstored(save);
    // The answer is quick unless the browser asks the person. Its notice then comes before their next press.
    if (!save.failure && !save.about.untouched) await Promise.race([askToPersist(), pause(100)]);
  }

  /** Tries again whatever storage has refused. */
  storeRefused() {
    return this.#enqueue(() => this.#storeRefused());
  }

  async #storeRefused() {
    for (const save of refusedSaves()) await this.#store(save, save.store());
    if (!(await keep())) tellUnkept();
  }

  async #noteProgress(entries) {
    const failure = await writeProgress(entries);
    tellUnkept("progress_unsaved", failure);
    if (!failure && Object.keys(entries).some((key) => key.startsWith("solved:"))) askToPersist();
  }

  /** With its id in the address, a reload resumes it. */
  async #keepDraft(content) {
    const { hash } = location;
    const { failure, isCopied } = await this.#draft.write(content);
    const { id } = this.#draft;
    const isOnScreen = location.hash.split("?")[0] === hash.split("?")[0];
    if (isOnScreen && savedAt(location.hash, "draft") !== id)
      setParameters({ draft: id, from: null, note: null, intro: null });
    if (isCopied) notify("forked", say("draft_copied"), { local: true });
    tellUnkept("draft_unsaved", failure);
    if (!failure) askToPersist();
  }

  async #keepSet(set) {
    const failure = await keepSet(set);
    tellUnkept("set_unsaved", failure);
    if (!failure) askToPersist();
  }

  /** With the save's id in the address, a reload resumes the game. */
  #showId() {
    setParameters({ save: this.save.id });
  }

  async #recover(error) {
    this.#serial += 1;
    this.#python?.terminate();
    this.#python = null;
    if (!(error instanceof WorkerCrashed) || ++this.#crashes >= MOST_CRASHES) return this.#fail(error);
    try {
      await this.#open(this.save);
      notify("restarted", say("restarted"), { brief: true });
    } catch (again) {
      await this.#recover(again);
    }
  }

  #fail(error, job) {
    setState("error");
    const reopen = () => {
      this.#crashes = 0;
      this.#enqueue(() => this.#open(this.save));
    };
    explainFailure(error, { reopen, save: this.save, report: () => this.#trail.report(error, job) });
  }
}
