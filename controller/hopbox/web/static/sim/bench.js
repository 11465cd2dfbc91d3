// The link to the bench: what the mock pins say, and the hands that work them.

const RETRY_MS = 1000;

export class Bench {
  #onFrame;
  #source = null;
  #retry = 0;
  #queue = Promise.resolve();

  /** `onFrame` gets `{lit, oled, face, hourglass, plugged, buzzer}` at each change, or null. */
  constructor(onFrame) {
    this.#onFrame = onFrame;
    this.#listen();
    // A browser has six connections to a host for all its tabs, so a hidden tab lets this one go.
    document.addEventListener("visibilitychange", () => this.#listen());
  }

  press(button) {
    return this.#send("press", () => ({ button }));
  }

  shake() {
    return this.#send("shake", () => ({}));
  }

  plug(part, plugged) {
    return this.#send("plug", () => ({ part, plugged }));
  }

  /** `seen()` is asked when the tap's turn comes, after the presses that went before it. */
  tap(intent, seen) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return this.#send("tap", () => ({ id, seen: seen(), intent }));
  }

  #listen() {
    clearTimeout(this.#retry);
    this.#source?.close();
    this.#onFrame(null);
    if (document.hidden) return;
    this.#source = new EventSource("/api/bench/events");
    this.#source.onmessage = ({ data }) => this.#onFrame(JSON.parse(data));
    this.#source.onerror = () => {
      this.#source.close();
      this.#onFrame(null);
      this.#retry = setTimeout(() => this.#listen(), RETRY_MS);
    };
  }

  /** One at a time and in order, like one pair of hands. Resolves to a refusal's words, or null. */
  #send(route, body) {
    this.#queue = this.#queue
      .then(() => fetch(`/api/bench/${route}`, { method: "POST", body: JSON.stringify(body()) }))
      .then(async (answer) => (await answer.json()).error ?? null)
      .catch(() => null); // The page already says that the box has stopped.
    return this.#queue;
  }
}
