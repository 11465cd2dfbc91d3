// On the floor the box does not know where anyone stands, so there the pawns are the page's own.
// They act out the box's calls: caught pawns fly to the airport, move up and come back.

import { AT_SEA, SKIP_3 } from "../shared/map.js";
import { gameOf } from "../shared/players.js";

const SKIP_1 = SKIP_3 + 2;

export class Floor {
  #places = new Map(); // by player id
  #history = []; // each turn that was played, and the places that it began with, for UNDO
  #turn = "";
  #moment = null;
  #onMove;

  constructor(onMove) {
    this.#onMove = onMove;
  }

  at(player) {
    return this.#places.get(player.id) ?? AT_SEA;
  }

  move(id, place) {
    this.#places.set(id, place);
    this.#onMove();
  }

  follow(scene) {
    const {
      moment: { id, event },
      version,
    } = scene;
    const moment = `${version.boot} ${id}`;
    if (moment === this.#moment) return;
    this.#moment = moment;
    // Express declares ISLAND HOP without a roll, so the count of rolls alone is no turn's name.
    const { rolls, phase } = gameOf(scene);
    const turn = `${rolls} ${phase}`;
    if (event.kind === "Begun") {
      this.#places.clear();
      this.#history = [];
    } else if (event.kind === "Rolled") {
      this.#history.push({ turn: this.#turn, places: new Map(this.#places) });
      if (["airport", "freeze"].includes(event.outcome)) this.#fly(event.pair);
    } else if (event.kind === "Undone" && turn === this.#history.at(-1)?.turn) {
      this.#places = this.#history.pop().places;
    } else if (event.kind === "Settled" && event.then === "tie-break") {
      this.#places.clear();
    }
    this.#turn = turn;
  }

  #fly(pair) {
    for (const [id, place] of this.#places) {
      if (place >= SKIP_3) this.#places.set(id, place === SKIP_1 ? AT_SEA : place + 1);
      else if (pair.includes(place)) this.#places.set(id, SKIP_3);
    }
  }
}
