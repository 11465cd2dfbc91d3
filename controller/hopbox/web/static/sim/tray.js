// What lies beside the box: the hourglass, and the cables of the die and the OLED.

import { byId, calm } from "./parts.js";

export class Tray {
  #side = null;
  #glass = byId("hourglass").querySelector("svg");
  #cables = document.querySelectorAll(".cable");

  constructor(plug) {
    for (const cable of this.#cables) {
      cable.onclick = () => plug(cable.dataset.part, cable.ariaChecked !== "true");
    }
  }

  showPins({ hourglass, plugged }) {
    for (const cable of this.#cables) cable.ariaChecked = plugged[cable.dataset.part];
    if (this.#side !== null && hourglass !== this.#side && !calm()) {
      this.#glass.animate({ rotate: ["-180deg", "0deg"] }, { duration: 420, easing: "ease-out" });
    }
    this.#side = hourglass;
    byId("hourglass").dataset.side = hourglass;
  }

  /** `left` is the share of the sand that is still to fall, from 1 to 0. */
  showSand(left) {
    byId("hourglass").style.setProperty("--left", left);
    byId("hourglass").classList.toggle("running", left > 0);
  }
}
