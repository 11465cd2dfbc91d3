// To a page, a card reader is the keyboard. So what is typed is held back in runs, until it is
// clear that a finger pressed it or a code is whole. The box then says what a run means.

import { currentPin } from "../agent/access.js";
import { askForPin, lastAccess } from "./door.js";

const MOST_CHANGES = 600;
const LONG_RUN = 6; // No person lets go of this many keys as quickly as a reader does.
const STALE_MS = 2000; // A press that has waited this long would no longer mean what was seen.
const ANSWER_MS = 10_000;
const PAGE = crypto.getRandomValues(new Uint32Array(2)).join("-");

const isEnter = ({ code }) => code === "Enter" || code === "NumpadEnter";

/** The part of a keyboard event that a run keeps. `at` is in seconds. */
export function changeOf({ code, key, type, timeStamp }) {
  return { code, key, down: type === "keydown", at: timeStamp / 1000 };
}

let sending = Promise.resolve();

export function sendKeys(run) {
  const asked = performance.now();
  const post = async () => {
    if (performance.now() - asked > STALE_MS) return;
    const changes = run.map(({ code, down, at }) => [code, down, at]);
    const body = JSON.stringify({ page: PAGE, changes });
    const headers = { "Hopbox-Pin": currentPin() };
    const signal = AbortSignal.timeout?.(ANSWER_MS);
    const answer = await fetch("/api/keys", { method: "POST", body, headers, signal });
    if (answer.status === 401) await askForPin(); // A cookie is enough to watch, not to press.
  };
  sending = sending.then(post).catch(() => {}); // The page already says that the link is lost.
}

/**
 * Takes characters and Enter away from the rest of the page. A run that may be a reader's goes to
 * the box, and any other to `onKeys(run)`.
 */
export function holdTyping(onKeys) {
  let run = [];
  let timer = 0;
  let codeAt = -Infinity;
  const downs = () => run.filter(({ down }) => down);
  const followsACode = ({ at }) => at - codeAt < lastAccess.seconds.stall;

  function end(isCode = downs().length >= LONG_RUN) {
    clearTimeout(timer);
    const whole = run;
    run = [];
    if (!whole.length) return;
    if (isCode) codeAt = whole.at(-1).at;
    if (isCode || (whole.every(isEnter) && followsACode(whole[0]))) sendKeys(whole);
    else onKeys(whole);
  }

  function take(event) {
    if (!lastAccess || event.metaKey || event.altKey) return;
    if (event.target.closest?.("dialog, input, select, textarea")) return;
    if (document.querySelector("dialog[open]")) return;
    const { keys, seconds } = lastAccess;
    const change = changeOf(event);
    const hasTyped = downs().some((one) => !isEnter(one));
    if (event.ctrlKey) {
      // Some readers end a code with Ctrl+J, which would open the browser's downloads.
      if (change.code !== "KeyJ" && change.code !== "KeyM") return;
      event.preventDefault();
      if (!hasTyped || !change.down) return;
      change.code = "Enter";
    }
    if (!keys[change.code] && !isEnter(change)) return change.down && change.code in keys && end();
    if (!change.down && !run.length) return;
    const works = isEnter(change) ? "button, a" : change.code === "Space" && "button";
    if (works && event.target.closest?.(works) && !run.length && !followsACode(change)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    run.push(change);
    if ((change.down && isEnter(change) && hasTyped) || run.length >= MOST_CHANGES) return end(true);
    const wasAFinger = change.at - run[0].at >= seconds.finger;
    const wasASuffix = isEnter(run[0]) && followsACode(run[0]);
    if (run.length === 2 && !change.down && (wasAFinger || wasASuffix)) return end();
    const untilNext = downs().length >= LONG_RUN ? seconds.stall : seconds.pause;
    // Twice a finger's time, so that a busy page still sees a reader's key come up first.
    const wait = run.length === 1 ? 2 * seconds.finger : untilNext;
    clearTimeout(timer);
    timer = setTimeout(() => end(), wait * 1000);
  }

  for (const type of ["keydown", "keyup"]) addEventListener(type, take, { capture: true });
}
