// The link to the box: a stream of scenes that mends itself, the box's clock, and taps.

const SILENCE_MS = 25_000; // the box sends a beat every ten seconds
const RETRY_MS = [250, 500, 1000, 2000];
const ANSWER_MS = 5000;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const ownClock = () => performance.now() / 1000;

/**
 * `new Live(onScene, onLink)` follows the box until the page closes.
 * `onScene({scene, now, ...})` gets each new scene, and the current one on connecting.
 * `onLink(up)` says when the link is lost and when it is back.
 * `onLights(colours)`, if given, gets the 13 markers' colours at each change.
 */
export class Live {
  scene = null;
  #onScene;
  #onLink;
  #onLights;
  #up = null;
  #source = null;
  #timer = 0;
  #failures = 0;
  #offset = 0;
  #taps = Promise.resolve();

  constructor(onScene, onLink = () => {}, onLights = null) {
    this.#onLights = onLights;
    this.#onScene = onScene;
    this.#onLink = onLink;
    this.#connect();
    // A browser has six connections to a host for all its tabs, so a hidden tab lets go of its own.
    document.addEventListener("visibilitychange", () => this.#connect());
    addEventListener("online", () => this.#connect());
    addEventListener("offline", () => this.#lost());
  }

  get up() {
    return this.#up === true;
  }

  /** Seconds on the box's clock, which `moment.at` and `countdown.ends_at` are on. */
  now() {
    return ownClock() + this.#offset;
  }

  /**
   * Ask for an intent, such as `{do: "go"}`, on the scene that `seen` names. Resolves to null when
   * it is done, or else to a reason: the box's own, "pin", "wait" or "offline".
   */
  tap(intent, pin, seen = this.scene.version) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const body = JSON.stringify({ id, seen, intent });
    // One at a time, so that GO cannot overtake the stamps that were tapped before it.
    this.#taps = this.#taps.then(() => send(body, pin));
    return this.#taps;
  }

  #connect() {
    this.#source?.close();
    clearTimeout(this.#timer);
    if (document.hidden) return;
    this.#source = new EventSource(this.#onLights ? "/api/scenes?lights" : "/api/scenes");
    let first = true;
    const heard = (now) => {
      // The message that was least delayed gives the best guess at the box's clock.
      this.#offset = Math.max(now - ownClock(), first ? -Infinity : this.#offset);
      first = false;
      this.#failures = 0;
      this.#after(SILENCE_MS, () => this.#lost());
      this.#link(true);
    };
    this.#source.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.scene = message.scene;
      heard(message.now);
      this.#onScene(message);
    };
    this.#source.addEventListener("beat", ({ data }) => heard(Number(data)));
    this.#source.addEventListener("lights", ({ data }) => this.#onLights(JSON.parse(data)));
    this.#source.onerror = () => this.#lost();
    this.#after(ANSWER_MS, () => this.#lost());
  }

  // A browser's own retry gives up for good on some failures, and never notices silence.
  #lost() {
    this.#source?.close();
    this.#link(false);
    this.#after(RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1), () => this.#connect());
  }

  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #link(up) {
    if (up === this.#up) return;
    this.#up = up;
    this.#onLink(up);
  }
}

// Sending again is safe: the box acts on an id once.
async function send(body, pin) {
  for (const wait of RETRY_MS.slice(0, 3)) {
    try {
      const answer = await fetch("/api/tap", {
        method: "POST",
        headers: { "Content-Type": "application/json", "Hopbox-Pin": pin },
        body,
        signal: AbortSignal.timeout?.(ANSWER_MS),
      });
      return answer.ok ? null : (await answer.json()).reason;
    } catch {
      await pause(wait);
    }
  }
  return "offline";
}
