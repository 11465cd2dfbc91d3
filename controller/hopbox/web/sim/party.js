// "Start a party": what has been set up so far, and each thing that the sheet can ask for.

import { download, requestJson } from "../agent/access.js";

const WATCH_MS = 2000;
const SAVE_MS = 700;
const USUAL_PARTS = ["cover", "markers", "passports"];
const EITHER = { markers: "large-markers", "large-markers": "markers" };

const post = (route, body) => requestJson(`/api/bench/${route}`, JSON.stringify(body));

export class Party {
  open = false;
  plan = null; // {preset, names, parts, finished}; once names are typed, also their text and left_out
  phones = { on: false };
  phonesSince = 0;
  typed = null; // the names, from the first key that is typed until the sheet closes
  parts = new Set(USUAL_PARTS);
  onPaper = true;
  blocked = false; // the TV's window, by the browser
  busy = "";
  problems = {}; // by step
  #tv = null;
  #saving = Promise.resolve();
  #timers = { save: 0, watch: 0 };

  constructor(redraw) {
    this.redraw = redraw;
    document.addEventListener("visibilitychange", () => document.hidden || this.look());
  }

  get onTheTv() {
    return this.#tv !== null;
  }

  set(changes) {
    Object.assign(this, changes);
    this.redraw();
  }

  async show() {
    this.set({ open: true, typed: null, problems: {} });
    this.look();
    await this.#step("guests", async () => {
      await this.#saving;
      this.plan = await requestJson("/api/bench/party");
    });
  }

  close() {
    this.#saveNames();
    this.set({ open: false });
  }

  /** At the phones and the TV, and again every so often while either may change. */
  async look() {
    clearTimeout(this.#timers.watch);
    if (this.#tv?.closed) {
      this.#tv = null;
      this.redraw();
    }
    this.#setPhones(await requestJson("/api/bench/phones").catch(() => this.phones));
    clearTimeout(this.#timers.watch);
    if (this.open || this.#tv) this.#timers.watch = setTimeout(() => this.look(), WATCH_MS);
  }

  type(typed) {
    clearTimeout(this.#timers.save);
    this.#timers.save = setTimeout(() => this.#saveNames(), SAVE_MS);
    this.set({ typed });
  }

  choose(part, wanted) {
    this.parts.delete(wanted ? EITHER[part] : part);
    if (wanted) this.parts.add(part);
    this.redraw();
  }

  print() {
    return this.#withNames("print", () =>
      download("/api/bench/party/kit.pdf", JSON.stringify({ parts: [...this.parts] })),
    );
  }

  /** Resolves to why there are none, if so. */
  async certificates() {
    await this.#withNames("play", () => download("/api/bench/party/certificates.pdf"));
    return this.problems.play || this.problems.guests;
  }

  /** A window, and not a tab: that can be dragged to the TV, and is never hidden by this one. */
  openTv() {
    if (this.#tv && !this.#tv.closed) return this.#tv.focus();
    this.#tv = window.open("/screen?tv", "hopbox-tv", "popup,width=960,height=540");
    this.set({ blocked: !this.#tv });
  }

  usePhones(on) {
    return this.#step("phone", async () => this.#setPhones(await post("phones", { on })));
  }

  play() {
    return this.#withNames("play", async () => {
      await post("party/start", { on_paper: this.onPaper });
      this.open = false;
      this.#tv?.focus(); // so that a clicker's keys go there
    });
  }

  #setPhones(phones) {
    if (JSON.stringify(phones) === JSON.stringify(this.phones)) return;
    this.set({ phones, phonesSince: this.phones.on ? this.phonesSince : Date.now() });
  }

  #saveNames() {
    clearTimeout(this.#timers.save);
    const save = async () => {
      const text = this.typed;
      if (text === null || text === this.plan?.text) return;
      this.plan = { ...(await post("party/guests", { text })), text };
    };
    this.#saving = this.#saving.then(() => this.#step("guests", save));
    return this.#saving;
  }

  /** One at a time, so that a second click does nothing. Names that were refused stop it. */
  async #withNames(step, work) {
    if (this.busy) return;
    this.set({ busy: step });
    await this.#saveNames();
    if (!this.problems.guests) await this.#step(step, work);
    this.set({ busy: "" });
  }

  async #step(step, work) {
    const problem = await work().then(() => "", (error) => error.message);
    this.set({ problems: { ...this.problems, [step]: problem } });
  }
}
