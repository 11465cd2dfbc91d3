// On the floor the box does not know where anyone stands, so there the pawns are the page's own.
// They act out the box's calls: caught pawns fly to the airport, move up and come back.

import { gameOf } from "/static/shared/follow.js";
import { AT_SEA, SKIP_1, SKIP_3 } from "/static/shared/map.js";

class Floor {
  #places = new Map(); // by player id
  #beforeRoll = new Map();
  #history = new Map(); // where the pawns stood when each turn ended, for UNDO
  #turn = "";
  #moment = null;

  /** While a roll is a secret, nobody has flown yet. */
  at(player, secret = false) {
    return (secret ? this.#beforeRoll : this.#places).get(player.id) ?? AT_SEA;
  }

  move(id, place) {
    this.#places.set(id, place);
    this.#beforeRoll.set(id, place);
  }

  follow(scene) {
    const { id, event } = scene.moment;
    const moment = `${scene.version.boot} ${id}`;
    if (moment === this.#moment) return;
    this.#moment = moment;
    // Express declares ISLAND HOP without a roll, so the count of rolls alone is no turn's name.
    const { rolls, phase, airport_turns = 3 } = gameOf(scene);
    const turn = `${rolls} ${phase}`;
    const turned = turn !== this.#turn;
    this.#beforeRoll = new Map(this.#places);
    if (event.kind === "Begun") {
      this.#places.clear();
      this.#history.clear();
    } else if (event.kind === "Undone") {
      if (turned) this.#places = new Map(this.#history.get(turn) ?? this.#places);
    } else {
      if (turned) this.#history.set(this.#turn, new Map(this.#places));
      if (event.kind === "Rolled" && ["airport", "freeze"].includes(event.outcome)) {
        this.#fly(event.pair, SKIP_1 + 1 - airport_turns);
      }
      if (event.kind === "Settled" && event.then === "tie-break" && turned) this.#places.clear();
    }
    this.#turn = turn;
  }

  #fly(pair, gate) {
    for (const [id, place] of this.#places) {
      if (place >= SKIP_3) this.#places.set(id, place === SKIP_1 ? AT_SEA : place + 1);
      else if (pair.includes(place)) this.#places.set(id, gate);
    }
  }
}

export const floor = new Floor();
