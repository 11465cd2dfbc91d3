// The guided game's hand. It shows the next step, so that nobody has to read.

import { byId, calm, middleOf } from "./parts.js";

const CARRY = [
  [
    { offsetDistance: "0%", opacity: 0 },
    { offsetDistance: "0%", opacity: 1, offset: 0.2, easing: "ease-in-out" },
    { offsetDistance: "100%", opacity: 1, offset: 0.8 },
    { offsetDistance: "100%", opacity: 0 },
  ],
  { duration: 1900, iterations: Infinity },
];
const TAP = [
  { offsetDistance: ["0%", "100%"] },
  { duration: 450, iterations: Infinity, direction: "alternate", easing: "ease-in" },
];

export class Pointer {
  #map;
  #go;
  #step = null;
  #gesture = null;

  constructor(map, go) {
    this.#map = map;
    this.#go = go;
    addEventListener("resize", () => this.#draw());
    // The trail starts at a pawn, which may still have been on its way.
    byId("map").addEventListener("transitionend", ({ target, propertyName }) => {
      const pawn = map.pawns.get(this.#step?.hopper);
      if (target === pawn && ["left", "top"].includes(propertyName)) this.#draw();
    });
  }

  /** `step` is `{hopper, island}`, with nulls for GO; or null when nothing is pointed at. */
  show(step) {
    if (JSON.stringify(step) === JSON.stringify(this.#step)) return;
    this.#step = step;
    this.#draw();
  }

  #draw() {
    const step = this.#step;
    const pawn = this.#map.pawns.get(step?.hopper);
    const goal = step && (this.#map.spots.get(step.island) ?? this.#go);
    for (const node of document.querySelectorAll(".pointed")) node.classList.remove("pointed");
    this.#gesture?.cancel();
    byId("pointer").hidden = !step;
    if (!step) return;
    goal.classList.add("pointed");
    pawn?.classList.add("pointed");

    const [from, to] = [pawn ?? goal, goal].map((node) => {
      const { x, y } = middleOf(node);
      return { x: x + scrollX, y: y + scrollY };
    });
    const lift = Math.hypot(to.x - from.x, to.y - from.y) / 4;
    const bend = [(from.x + to.x) / 2, (from.y + to.y) / 2 - lift];
    const arc = `M${from.x} ${from.y}Q${bend} ${to.x} ${to.y}`;
    const aside = middleOf(goal).width / 7; // so that the finger leaves the word GO in sight
    const path = pawn ? arc : `M${to.x + 1.4 * aside} ${to.y + 2 * aside}l${-aside / 2} ${-aside}`;
    byId("trail").firstChild.setAttribute("d", pawn ? arc : "");
    byId("hand").style.offsetPath = `path("${path}")`;
    if (!calm()) this.#gesture = byId("hand").animate(...(pawn ? CARRY : TAP));
  }
}
