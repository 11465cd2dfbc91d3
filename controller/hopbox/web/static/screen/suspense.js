// A roll is saved, and sent to the pages, before the room may know it. Until the chase of lights
// has ended, the screen keeps showing the game as it was.

import { gameOf } from "../shared/players.js";

// As in render/timing.py, so that the screen runs in step with the floor. A test compares them.
export const CHASE_STEP_ENDS = [0.09, 0.18, 0.28, 0.39, 0.51, 0.65, 0.8, 0.97, 1.17, 1.4];
export const RESULT_SECONDS = 2; // the room sees the roll before it sees who won by it
export const CHASE_SECONDS = CHASE_STEP_ENDS.at(-1);

// For a page that opens in the middle of a chase.
const EMPTY_SEA = {
  kind: "Islands",
  phase: "choosing",
  passports: [],
  pairs: [],
  airport: [false, false, false],
  stamping: [],
};

export class Suspense {
  #before = EMPTY_SEA;

  /**
   * `{screen, step, roll, until}`: the game to draw, the chase's step while it runs, the roll once
   * it may be shown, and the time at which to ask again.
   */
  view(scene, now) {
    const { event, at } = scene.moment;
    const roll = event.kind === "Rolled" ? event : null;
    const screen = scene.screen.kind === "Picture" ? scene.screen : gameOf(scene);
    const elapsed = Math.max(0, now - at);
    if (roll && !roll.declared && elapsed < CHASE_SECONDS) {
      const step = CHASE_STEP_ENDS.findIndex((end) => elapsed < end);
      return { screen: this.#before, step, until: at + CHASE_STEP_ENDS[step] };
    }
    if (roll && screen.kind === "Winners" && elapsed < CHASE_SECONDS + RESULT_SECONDS) {
      const until = at + CHASE_SECONDS + RESULT_SECONDS;
      return { screen: { ...this.#before, face: roll.face }, roll, until };
    }
    this.#before = screen.kind === "Islands" ? screen : EMPTY_SEA;
    return { screen, roll };
  }
}
