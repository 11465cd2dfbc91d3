// All that someone at the page can do to the box, by mouse, finger or keyboard.

import { holdTyping, sendKeys } from "../shared/typing.js";
import { t } from "../shared/words.js";
import { Bench } from "./bench.js";
import { Party } from "./party.js";

const NOTICE_MS = 3500;
const PRESSED_MS = 130;
const SCENE_WAIT_MS = 1000;
const SHORTCUTS = { " ": "go", enter: "go", g: "go", s: "stop", 0: "stop", u: "undo", h: "hourglass" };
// A clicker's keys come here when the TV's window has lost the focus.
const CLICKER = { PageDown: "go", PageUp: "undo", Backspace: "undo" };
const BLANKS = ["KeyB", "Period"]; // a clicker's third key

export class Hands {
  bench = new Bench();
  notice = "";
  down = null; // the key that is drawn as pressed
  #timers = { notice: 0, down: 0 };
  #waiting = [];
  #clicked = null;

  constructor(live, redraw) {
    this.live = live;
    this.redraw = redraw;
    this.party = new Party(redraw);
    holdTyping((run) => {
      if (run.some(({ code }) => BLANKS.includes(code))) return sendKeys(run);
      run.forEach((change) => change.down && this.#use(change));
    });
    document.addEventListener("keydown", (event) => this.#key(event));
    document.addEventListener("click", (event) => this.#dropStrayClick(event), { capture: true });
    // A clicked button must not take the focus, or the space bar would press it and not GO.
    document.addEventListener("mousedown", (event) => {
      if (!event.target.closest("button")) return;
      event.preventDefault();
      document.activeElement.blur();
    });
  }

  /** A script's press waits out the box's guard. A person's does not, as on the real box. */
  press(button) {
    this.#show("down", button, null, PRESSED_MS);
    this.bench.send("press", { button, wait: false });
  }

  shake() {
    if (this.bench.frame.plugged.die) this.bench.send("shake", { wait: false });
    else this.say(t("page.sim.unplugged"));
    this.bench.jolt();
  }

  say(text) {
    this.#show("notice", text, "", NOTICE_MS);
  }

  /**
   * Ask for an intent on the scene `seen`, or else on the scene that the presses before it lead
   * to. Resolves once the page shows what came of it: the answer can overtake the scene.
   */
  async tap(intent, seen) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const body = () => ({ id, seen: (seen ??= this.live.scene).version, intent });
    const refusal = await this.bench.send("tap", body);
    if (refusal) return this.say(refusal);
    if (this.live.scene !== seen) return;
    await new Promise((resolve) => {
      this.#waiting.push(resolve);
      setTimeout(resolve, SCENE_WAIT_MS);
    });
  }

  sceneIsShown() {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #show(what, value, after, ms) {
    const set = (to) => {
      this[what] = to;
      this.redraw();
    };
    clearTimeout(this.#timers[what]);
    this.#timers[what] = setTimeout(() => set(after), ms);
    set(value);
  }

  /** The second half of a double click must not land on whatever the first half uncovered. */
  #dropStrayClick(event) {
    const control = event.target.closest("button, a");
    const choseOrClosed = this.#clicked?.closest("[data-once], dialog");
    if (event.detail > 1 && choseOrClosed) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      this.#clicked = control ?? event.target;
    }
  }

  /** The keys that `holdTyping` leaves: those that type nothing. */
  #key(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select")) return;
    if (document.querySelector("dialog[open]") || !(key in CLICKER)) return;
    event.preventDefault();
    if (!event.repeat) this.press(CLICKER[key]);
  }

  #use({ key, code }) {
    // By position too: on a French keyboard the digits need Shift.
    const digit = /^[1-6]$/.exec(key)?.[0] ?? /^Digit([1-6])$/.exec(code)?.[1];
    const button = digit ?? SHORTCUTS[key.toLowerCase()];
    if (button) this.press(button);
    else if (key.toLowerCase() === "d") this.shake();
  }
}
