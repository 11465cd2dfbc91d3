// "Start a party": what has been set up so far, and each thing that the sheet can ask for.

import { download, requestJson } from "../agent/access.js";
import { t } from "../shared/words.js";

const NEVER_STALE = { boot: "", question: 0, revision: 0 }; // as no change to the guests is
const WATCH_MS = 2000;
const KEPT = "party-choices";
const EITHER = { markers: "large-markers", "large-markers": "markers" };

const post = (route, body) => requestJson(`/api/bench/${route}`, JSON.stringify(body));

export class Party {
  open = false;
  plan = null; // {preset, options, guests, can_tap, parts, finished}
  leftOut = []; // of the names that were added last
  phones = { on: false };
  phonesSince = 0;
  typed = ""; // names that are not on the list yet
  ticks = {}; // by part, where the host has overruled what this party needs
  options = {}; // likewise, its minutes and its age
  onPaper = true;
  onTheTv = false;
  changes = []; // to the guests, each with its words, for Undo
  undone = "";
  blocked = false; // the TV's window, by the browser
  busy = "";
  problems = {}; // by step
  #tv = null;
  #saving = Promise.resolve();
  #watch = 0;

  constructor(redraw) {
    this.redraw = redraw;
    Object.assign(this, JSON.parse(sessionStorage.getItem(KEPT) ?? "{}"));
    document.addEventListener("visibilitychange", () => document.hidden || this.look());
  }

  set(changes) {
    Object.assign(this, changes);
    const { typed, ticks, options, onPaper, onTheTv } = this;
    sessionStorage.setItem(KEPT, JSON.stringify({ typed, ticks, options, onPaper, onTheTv }));
    this.redraw();
  }

  async show() {
    this.set({ open: true, undone: "", leftOut: [], problems: {} });
    this.look();
    await this.#step("guests", async () => {
      await this.#saving;
      this.plan = await requestJson("/api/bench/party");
    });
  }

  close() {
    this.addNames();
    this.set({ open: false });
  }

  /** At the phones and the TV, and again every so often while either may change. */
  async look() {
    clearTimeout(this.#watch);
    if (this.onTheTv && !(await this.#tvIsOpen())) this.set({ onTheTv: false });
    this.#setPhones(await requestJson("/api/bench/phones").catch(() => this.phones));
    clearTimeout(this.#watch);
    if (this.open || this.onTheTv) this.#watch = setTimeout(() => this.look(), WATCH_MS);
  }

  /** What has been typed goes on the list. If it is refused, it stays in the field. */
  addNames() {
    const text = this.typed;
    if (!text.trim()) return this.#saving;
    this.set({ typed: "" });
    return this.#inTurn(async () => {
      const edit = crypto.randomUUID();
      const before = this.plan?.guests.children.length ?? 0;
      try {
        ({ left_out: this.leftOut, ...this.plan } = await post("party/guests", { text, edit }));
      } catch (error) {
        this.typed = [text, this.typed].filter(Boolean).join("\n");
        throw error;
      }
      const count = this.plan.guests.children.length - before;
      this.changes.push({ edit, words: t("page.class.imported", { count }) });
      // An age that was chosen before there were guests becomes theirs.
      const { age, ...options } = this.options;
      if (!age) return;
      await this.#tap({ do: "changeclass", class_id: this.plan.guests.id, age });
      this.set({ options });
    });
  }

  /** `intent` is a change to the guests, and `words` say what it does. */
  change(intent, words) {
    const edit = crypto.randomUUID();
    return this.#inTurn(async () => {
      await this.#tap({ ...intent, edit });
      this.changes.push({ edit, words });
    });
  }

  undo() {
    const { edit, words } = this.changes.pop();
    return this.#inTurn(async () => {
      await this.#tap({ do: "undoclass", edit });
      this.undone = t("page.class.undone", { change: words });
    });
  }

  /** Also after a change from a phone. */
  refresh() {
    const load = async () => this.set({ plan: await requestJson("/api/bench/party") });
    this.#saving = this.#saving.then(load).catch(() => {});
  }

  /** The names of those that will be printed. */
  get parts() {
    return this.plan.parts.filter(({ name, usual }) => this.ticks[name] ?? usual).map(({ name }) => name);
  }

  choose(part, wanted) {
    const other = EITHER[part] && { [EITHER[part]]: false };
    this.set({ ticks: { ...this.ticks, ...other, [part]: wanted } });
  }

  print() {
    return this.#withNames("print", () =>
      download("/api/bench/party/kit.pdf", JSON.stringify({ parts: this.parts, minutes: this.options.minutes })),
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
    this.set({ blocked: !this.#tv, onTheTv: Boolean(this.#tv) });
  }

  usePhones(on) {
    return this.#step("phone", async () => this.#setPhones(await post("phones", { on })));
  }

  play() {
    return this.#withNames("play", async () => {
      await post("party/start", { on_paper: this.onPaper, options: this.options });
      this.open = false;
      this.#tv?.focus(); // so that a clicker's keys go there
    });
  }

  #setPhones(phones) {
    if (JSON.stringify(phones) === JSON.stringify(this.phones)) return;
    this.set({ phones, phonesSince: this.phones.on ? this.phonesSince : Date.now() });
  }

  /** After a reload this page no longer has the window, but the window still has its lock. */
  async #tvIsOpen() {
    if (this.#tv) return !this.#tv.closed;
    const { held } = await navigator.locks.query();
    return held.some(({ name }) => name === "hopbox-tv");
  }

  async #tap(intent) {
    try {
      await post("tap", { id: crypto.randomUUID(), seen: NEVER_STALE, intent });
    } finally {
      this.plan = await requestJson("/api/bench/party");
    }
  }

  #inTurn(work) {
    this.undone = "";
    return (this.#saving = this.#saving.then(() => this.#step("guests", work)));
  }

  /** One at a time, so that a second click does nothing. Names that were refused stop it. */
  async #withNames(step, work) {
    if (this.busy) return;
    this.set({ busy: step });
    await this.addNames();
    if (!this.typed.trim()) await this.#step(step, work);
    this.set({ busy: "" });
  }

  async #step(step, work) {
    const problem = await work().then(() => "", (error) => error.message);
    this.set({ problems: { ...this.problems, [step]: problem } });
  }
}
