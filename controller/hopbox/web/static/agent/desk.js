// What every view of the agent's page can do: tap, give a notice, open a sheet, ask for a redraw.

import { h, show } from "../shared/dom.js";
import { symbol } from "../shared/symbols.js";
import { has, t } from "../shared/words.js";
import { Refusal, currentPin } from "./access.js";

const DOUBLE_TAP_MS = 500;
const NOTICE_MS = 6000;

export class Desk {
  scene = null; // the one on show, which is what a tap answers
  tab = "play";
  #live;
  #onChange;
  #onLockedOut;
  #dialog = document.querySelector("dialog");
  #sheet = null;
  #last = { control: "", at: -Infinity };
  #noticeTimer = 0;

  constructor(live, onChange, onLockedOut) {
    this.#live = live;
    this.#onChange = onChange;
    this.#onLockedOut = onLockedOut;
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

  /**
   * Resolves to whether the box did it. On a quick network, the second half of a double tap would
   * already see the next scene, so the box could not tell it from a real one.
   */
  async tap(intent, { repeats = false } = {}) {
    const control = JSON.stringify({ ...intent, stands: null });
    const { control: before, at } = this.#last;
    if (!repeats && control === before && performance.now() - at < DOUBLE_TAP_MS) {
      return false;
    }
    this.#last = { control, at: performance.now() };
    this.notify("");
    const reason = await this.#live.tap(intent, currentPin(), this.scene.version);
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
