// An outcome is saved, and sent to the pages, before the room may know it. The feed says when it
// is revealed, and how long it then stays on show.

import { gameOf } from "./follow.js";
import { useLayoutEffect, useRef, useState } from "./ui.js";

/**
 * What to draw now: `{scene, event, secret, fresh, clues}`.
 *
 * While the outcome is `secret`, `scene` is the one before and `event` is null; only its
 * `clues` may be shown. While it is `fresh`, the winners still wait, so that the room sees how
 * they won. A page that opens at such a time has no scene from before, and gets null.
 */
export function useReveal(live, update) {
  const before = useRef(null);
  const [, redraw] = useState();
  const { scene, reveal_at, shown_until } = update;
  const now = live.now();
  const secret = now < reveal_at && reveal_at > scene.moment.at;
  const fresh = !secret && now < shown_until && shown_until > scene.moment.at;

  useLayoutEffect(() => {
    if (!secret && !fresh) return;
    const timer = setTimeout(() => redraw({}), 1000 * ((secret ? reveal_at : shown_until) - now));
    return () => clearTimeout(timer);
  });

  const waits = secret || (fresh && gameOf(scene).kind === "Winners");
  if (!waits) before.current = scene;
  const shown = before.current?.game === scene.game ? before.current : null;
  const { event } = scene.moment;
  const clues = (secret && event.clues) || [];
  return { scene: shown, event: secret ? null : event, secret, fresh, clues };
}
