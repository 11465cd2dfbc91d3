// On the floor the box does not know where anyone stands, so there the pawns are the page's own.
// They act out the box's calls: caught pawns fly to the airport, move up and come back.

import { AT_SEA, SKIP_3 } from "../shared/map.js";

const SKIP_1 = SKIP_3 + 2;

export class Floor {
  #places = new Map(); // by player id
  #before = []; // the places before each roll, for UNDO
  #moment = null;

  at(player) {
    return this.#places.get(player.id) ?? AT_SEA;
  }

  move(id, place) {
    this.#places.set(id, place);
  }

  follow({ moment: { id, event }, version }) {
    const moment = `${version.boot} ${id}`;
    if (moment === this.#moment) return;
    this.#moment = moment;
    if (event.kind === "Begun") {
      this.#places.clear();
      this.#before = [];
    } else if (event.kind === "Rolled") {
      this.#before.push(new Map(this.#places));
      if (["airport", "freeze"].includes(event.outcome)) this.#fly(event.pair);
    } else if (event.kind === "Undone" && event.roll) {
      this.#places = this.#before.pop() ?? this.#places;
    } else if (event.kind === "Settled" && event.then === "tie-break") {
      this.#places.clear();
    }
  }

  #fly(pair) {
    for (const [id, place] of this.#places) {
      if (place >= SKIP_3) this.#places.set(id, place === SKIP_1 ? AT_SEA : place + 1);
      else if (pair.includes(place)) this.#places.set(id, SKIP_3);
    }
  }
}
