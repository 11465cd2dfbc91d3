// What every view of the agent's page can do: tap, give a notice, open a sheet, ask for a redraw.

import { h, show } from "../shared/dom.js";
import { symbol } from "../shared/symbols.js";
import { has, t } from "../shared/words.js";
import { Refusal, currentPin } from "./access.js";

const DOUBLE_TAP_MS = 500;
const REACTION_MS = 300;
const NOTICE_MS = 6000;

export class Desk {
  scene = null;
  tab = "play";
  #live;
  #onChange;
  #onLockedOut;
  #dialog = document.querySelector("dialog");
  #sheet = null;
  #last = { control: "", at: -Infinity };
  #replaced = { version: null, at: -Infinity };
  #noticeTimer = 0;

  constructor(live, onChange, onLockedOut) {
    this.#live = live;
    this.#onChange = onChange;
    this.#onLockedOut = onLockedOut;
  }

  show(scene) {
    const before = this.scene;
    if (before && before.version.question !== scene.version.question) {
      this.#replaced = { version: before.version, at: Date.now() };
    }
    this.scene = scene;
    this.redraw();
    const subject = ({ screen }) => `${screen.kind} ${screen.asking}`;
    if (before && this.tab === "play" && subject(before) !== subject(scene)) this.turnTo("play");
  }

  redraw() {
    this.#onChange();
    if (!this.#dialog.open) return;
    const sheet = this.#sheet();
    if (!sheet) return this.close();
    const close = { "aria-label": t("page.close"), onclick: () => this.close() };
    const title = h("h2", { id: "sheet-title" }, sheet.title);
    const head = h(".sheet-head", title, h("button.round", close, symbol("close")));
    show(this.#dialog.firstElementChild, head, sheet.body);
  }

  turnTo(tab) {
    this.tab = tab;
    this.redraw();
    document.querySelector("main").scrollTo(0, 0);
  }

  /** Resolves to whether the box did it. `repeats` is for a control that is meant to be drummed. */
  async tap(intent, { repeats = false } = {}) {
    const within = (ms, { at }) => !repeats && Math.abs(Date.now() - at) < ms;
    // On a quick network the second half of a double tap already sees the next scene, so the box
    // could not tell it from a real one.
    const control = JSON.stringify({ ...intent, stands: null });
    if (control === this.#last.control && within(DOUBLE_TAP_MS, this.#last)) return false;
    this.#last = { control, at: Date.now() };
    // A finger that was already on its way was answering the question before.
    const seen = within(REACTION_MS, this.#replaced) ? this.#replaced.version : this.scene.version;
    this.notify("");
    const reason = await this.#live.tap(intent, currentPin(), seen);
    if (reason === "pin" || reason === "wait") this.#onLockedOut();
    else if (reason) {
      const keys = [`page.refused.${reason}`, `refused.${reason}`, "page.refused.other"];
      this.notify(t(keys.find(has)));
    }
    return !reason;
  }

  /** Run a request, and show why if it is refused. */
  async attempt(work) {
    this.notify("");
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.reason === "pin" || error.reason === "wait") this.#onLockedOut();
      else this.notify(error.message, { stays: true });
    }
    this.redraw();
  }

  notify(text, { stays = false } = {}) {
    clearTimeout(this.#noticeTimer);
    for (const node of document.querySelectorAll(".notice")) {
      node.textContent = this.#dialog.contains(node) === this.#dialog.open ? text : "";
    }
    if (text && !stays) this.#noticeTimer = setTimeout(() => this.notify(""), NOTICE_MS);
  }

  /** `view()` gives `{title, body}` at each redraw, or null once its subject has gone. */
  open(view) {
    this.#sheet = view;
    this.#dialog.firstElementChild.replaceChildren();
    this.notify("");
    if (!this.#dialog.open) this.#dialog.showModal();
    this.redraw();
    this.#dialog.querySelector("button")?.focus();
  }

  close() {
    this.#dialog.close();
    this.#dialog.firstElementChild.replaceChildren();
  }
}
