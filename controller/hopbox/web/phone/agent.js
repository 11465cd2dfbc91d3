// What every view of the page is handed: the scene, and the ways to tap, notify and open a sheet.

import { has, t } from "../shared/words.js";
import { Refusal, currentPin } from "./access.js";
import { ClassList } from "./class-list.js";
import { Taps } from "./taps.js";

const NOTICE_MS = 6000;
const PIN_REFUSALS = ["pin", "wait"]; // The page then starts again, and asks for the PIN.

export class Agent {
  // As `follow` gives them.
  live = null;
  scene = null;
  update = null;
  view = null;
  linked = true;

  tab = "play";
  sheet = null;
  notice = "";
  #taps = new Taps();
  #tying = false;
  #noticeTimer = null; // a notice with no timer stays as long as its tab or sheet

  constructor(redraw) {
    this.redraw = redraw;
  }

  show(state) {
    const before = this.scene;
    Object.assign(this, state);
    const { scene } = this;
    if (scene !== before) {
      this.#taps.saw(scene);
      if (this.#tying && before.screen.kind === "CardWanted" && scene.screen.kind !== "CardWanted") {
        this.turnTo("players");
      }
    }
    this.redraw();
  }

  /** The scene that a tap which lands now was aimed at: just after a change, the one before. */
  get aimedAt() {
    return this.#taps.aimedAt;
  }

  /** The action that the box offers on "go", "stop", "undo" or "1" to "6", if any. */
  actionOn(button, scene = this.scene) {
    return scene.actions.find((action) => action.button === button);
  }

  /** The action with this intent, if the box offers it now. */
  actionFor(wanted) {
    const fields = Object.entries(wanted);
    return this.scene.actions.find(({ intent }) => fields.every(([k, v]) => intent[k] === v));
  }

  /** Resolves to whether the box did it. `control` names what was tapped, if its intent may vary. */
  async tap(intent, control = JSON.stringify(intent)) {
    this.notify("");
    const send = (seen) => this.live.tap(intent, currentPin(), seen);
    const { done, reason } = await this.#taps.make(intent, control, send);
    if (PIN_REFUSALS.includes(reason)) location.reload();
    else if (reason) {
      this.notify(
        t([`page.refused.${reason}`, `refused.${reason}`, "page.refused.other"].find(has)),
      );
    }
    return done;
  }

  /** Tap, and turn to the first tab, where the outcome is. */
  async play(intent, control) {
    const done = await this.tap(intent, control);
    if (done) this.turnTo("play");
    return done;
  }

  /** Run a request, and show why if it is refused. */
  async attempt(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (PIN_REFUSALS.includes(error.reason)) location.reload();
      else this.notify(error.message, { stays: true });
    }
  }

  notify(text, { stays = false } = {}) {
    if (!text && !this.notice) return;
    clearTimeout(this.#noticeTimer);
    this.notice = text;
    this.#noticeTimer = text && !stays ? setTimeout(() => this.notify(""), NOTICE_MS) : null;
    this.redraw();
  }

  turnTo(tab) {
    if (tab !== this.tab && this.#noticeTimer === null) this.notice = "";
    this.tab = tab;
    this.#tying = false;
    this.redraw();
  }

  /** Show that a card is wanted, and then go back to the players, for the next child's. */
  awaitCard() {
    this.turnTo("play");
    this.#tying = true;
  }

  /** `View` is a component that draws a `Sheet`. It gets `agent` and `props`. */
  open(View, props = {}) {
    this.sheet = { View, props };
    this.notice = "";
    this.redraw();
  }

  /** For the sheets that the class list opens, which lead back to it. */
  openClassList(props) {
    this.open(ClassList, props);
  }

  close() {
    this.sheet = null;
    this.notice = "";
    this.redraw();
  }
}
