// A clicker, a keyboard or a card reader at the big screen. The box says what the keys mean: this
// only sends them in runs, so that a reader's code arrives whole.

import { currentPin } from "../agent/access.js";
import { askAccess, askForPin, lastAccess } from "../shared/door.js";
import { useEffect, useLayoutEffect } from "../shared/ui.js";

const MOST_CHANGES = 600;
const STALE_MS = 2000; // A press that has waited this long would no longer mean what was seen.
const ANSWER_MS = 10_000;
const PAGE = crypto.getRandomValues(new Uint32Array(2)).join("-");

export function useKeys(linked) {
  useEffect(() => {
    if (linked && !lastAccess) askAccess();
  }, [linked]);
  useLayoutEffect(listen, []);
}

function listen() {
  let run = [];
  let timer = 0;
  let sending = Promise.resolve();

  function send() {
    clearTimeout(timer);
    const [changes, at] = [run.splice(0), performance.now()];
    const post = async () => {
      if (performance.now() - at > STALE_MS) return;
      const body = JSON.stringify({ page: PAGE, changes });
      const headers = { "Hopbox-Pin": currentPin() };
      const signal = AbortSignal.timeout?.(ANSWER_MS);
      const answer = await fetch("/api/keys", { method: "POST", body, headers, signal });
      if (answer.status === 401) await askForPin(); // A cookie is enough to watch, not to press.
    };
    sending = sending.then(post).catch(() => {}); // The page already says that the link is lost.
  }

  function take(event) {
    const { code, target } = event;
    const { keys, pause_seconds } = lastAccess ?? {};
    const down = event.type === "keydown";
    if (!keys || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest?.("dialog")) return;
    if (code === "F5") event.preventDefault(); // A clicker sends it to start a slide show.
    if (!(code in keys) || (!down && !run.length)) return;
    if (!run.length && target.closest?.("button") && ["Enter", "Space"].includes(code)) return;
    event.preventDefault();
    if (event.repeat) return;
    run.push([code, down, event.timeStamp / 1000]);
    clearTimeout(timer);
    if ((down && !keys[code]) || run.length >= MOST_CHANGES) send();
    else timer = setTimeout(send, pause_seconds * 1000);
  }

  // A clicked button must not keep the focus, or the space bar would press it and not GO.
  const letGo = ({ detail, target }) => detail && target.closest("button")?.blur();
  const handlers = Object.entries({ keydown: take, keyup: take, click: letGo });
  for (const handler of handlers) addEventListener(...handler);
  return () => handlers.forEach((handler) => removeEventListener(...handler));
}
