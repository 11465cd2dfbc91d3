// Which scene a tap was meant for. The box refuses an answer to a question that has gone, but it
// cannot know that a finger was already on its way when the page changed under it.

import { useLayoutEffect, useRef, useState } from "../shared/ui.js";

// Only the page can tell a double tap on a drummed control from two that the network has bunched.
const BOUNCE_MS = 350;
const DOUBLE_TAP_MS = 500;
// People notice a change sooner when they have asked for it themselves.
const EXPECTED_MS = 300;
const UNEXPECTED_MS = 800;
const SCENE_FOLLOWS_MS = 2000; // after the answer to a tap, at the latest

const within = (ms, at) => Math.abs(Date.now() - at) < ms;

/** A handler that passes over the second half of a double tap, which may land on a new button. */
export const once = (handle) => (click) => click.detail < 2 && handle();

export class Taps {
  #scene = null;
  #replaced = { scene: null, at: -Infinity, ms: 0 };
  #last = { control: "", asked: "", at: -Infinity, seen: null };
  #onTheirWay = 0;
  #answeredAt = -Infinity;

  saw(scene) {
    const before = this.#scene;
    this.#scene = scene;
    if (!before || before.version.question === scene.version.question) return;
    const expected = this.#onTheirWay > 0 || within(DOUBLE_TAP_MS, this.#answeredAt);
    const ms = expected ? EXPECTED_MS : UNEXPECTED_MS;
    this.#replaced = { scene: before, at: Date.now(), ms };
  }

  /** Resolves to `{done, reason}`, with no reason for a slip that is best passed over in silence. */
  async make(intent, control, send) {
    const last = this.#last;
    // The second half of a double tap is for the same scene as the first, so the box refuses it,
    // unless the control is one that is meant to be drummed.
    const asked = JSON.stringify(intent);
    const twice = control === last.control && within(DOUBLE_TAP_MS, last.at);
    if (twice && (asked !== last.asked || within(BOUNCE_MS, last.at))) return { done: false };
    const seen = twice ? last.seen : this.aimedAt.version;
    this.#last = { control, asked, at: Date.now(), seen };

    const mayMoveOn = !("player" in intent);
    if (mayMoveOn) this.#onTheirWay += 1;
    const reason = await send(seen);
    if (mayMoveOn) this.#onTheirWay -= 1;
    if (mayMoveOn && !reason) this.#answeredAt = Date.now();
    return { done: !reason, reason: twice && reason !== "offline" ? null : reason };
  }

  /** The scene that a tap which lands now was aimed at. */
  get aimedAt() {
    const { scene, at, ms } = this.#replaced;
    return within(ms, at) ? scene : this.#scene;
  }
}

/**
 * A value that the box holds and that `send(value)` changes. Gives `[shown, change]`: a change is
 * shown at once, so that the next tap builds on it however slow the network is.
 */
export function useValue(held, send) {
  const [wish, setWish] = useState(null);
  const drop = (old) => setWish((latest) => (latest?.id === old.id ? null : latest));
  useLayoutEffect(() => {
    if (!wish?.done) return;
    if (wish.value === held) return void drop(wish);
    const timer = setTimeout(drop, SCENE_FOLLOWS_MS, wish);
    return () => clearTimeout(timer);
  }, [wish, held]);

  async function change(value) {
    const asked = { id: Symbol(), value };
    setWish(asked);
    if (!(await send(value))) return drop(asked);
    setWish((latest) => (latest === asked ? { ...asked, done: true } : latest));
  }
  return [wish ? wish.value : held, change];
}

/**
 * `useValue` for on and off: `[shown, flip]`. A tap just after it has flipped does nothing, since
 * it is the other half of a double tap, or asks for what another phone has just done.
 */
export function useSwitch(held, send) {
  const [shown, change] = useValue(held, send);
  const flipped = useRef({ to: shown, at: -Infinity, ms: 0 });
  if (flipped.current.to !== shown) {
    flipped.current = { to: shown, at: Date.now(), ms: UNEXPECTED_MS };
  }

  async function flip() {
    if (within(flipped.current.ms, flipped.current.at)) return;
    flipped.current = { to: !shown, at: Date.now(), ms: DOUBLE_TAP_MS };
    await change(!shown);
  }
  return [shown, flip];
}
