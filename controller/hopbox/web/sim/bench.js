// The link to the bench: what the mock pins say, and the routes that work them.

import { useLayoutEffect, useState } from "../shared/ui.js";

const RETRY_MS = 1000;

export class Bench {
  /** The latest `{lit, oled, face, matrix, hourglass, plugged, buzzer}`. */
  frame = { lit: [], oled: "", face: null, hourglass: null, plugged: { die: true, oled: true } };
  shakes = 0;
  #watchers = new Set();
  #source = null;
  #retry = 0;
  #queue = Promise.resolve();

  constructor() {
    this.#listen();
    // A browser has six connections to a host for all its tabs, so a hidden tab lets this one go.
    document.addEventListener("visibilitychange", () => this.#listen());
  }

  /** `watcher` gets each new frame, and null when the link is gone. Returns the way to stop. */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** The die is shaken, whether or not it answers. */
  jolt() {
    this.shakes += 1;
    this.#tell({ ...this.frame, buzzer: [] });
  }

  /**
   * Post to `/api/bench/<route>`, one at a time and in order, like one pair of hands. A `body` that
   * is a function is asked when its turn comes. Resolves to a refusal's words, or null.
   */
  send(route, body) {
    const text = () => JSON.stringify(body instanceof Function ? body() : body);
    this.#queue = this.#queue
      .then(() => fetch(`/api/bench/${route}`, { method: "POST", body: text() }))
      .then(async (answer) => (await answer.json()).error ?? null)
      .catch(() => null); // The page already says that the box has stopped.
    return this.#queue;
  }

  #tell(frame) {
    this.frame = frame ?? this.frame;
    for (const watcher of this.#watchers) watcher(frame);
  }

  #listen() {
    clearTimeout(this.#retry);
    this.#source?.close();
    this.#tell(null);
    if (document.hidden) return;
    this.#source = new EventSource("/api/bench/events");
    this.#source.onmessage = ({ data }) => this.#tell(JSON.parse(data));
    this.#source.onerror = () => {
      this.#source.close();
      this.#tell(null);
      this.#retry = setTimeout(() => this.#listen(), RETRY_MS);
    };
  }
}

/** `pick(frame)`. Frames come many times a second, so its user is redrawn only when that changes. */
export function useFrame(bench, pick) {
  const read = () => JSON.stringify(pick(bench.frame) ?? null);
  const [picked, setPicked] = useState(read);
  useLayoutEffect(() => bench.watch(() => setPicked(read())), []);
  return JSON.parse(picked);
}
