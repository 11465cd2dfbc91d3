// Time that runs down on the box's clock.

import { html, useEffect, useState } from "./ui.js";

const TICK_MS = 100;

/** The seconds left of a Scene's countdown, or null for none. Redraws its user while it runs. */
export function useLeft(live, countdown) {
  const [, setNow] = useState(0);
  useEffect(() => {
    if (!countdown) return;
    const timer = setInterval(() => setNow(Math.min(live.now(), countdown.ends_at)), TICK_MS);
    return () => clearInterval(timer);
  }, [countdown?.ends_at]);
  if (!countdown) return null;
  return Math.min(countdown.seconds, Math.max(0, countdown.ends_at - live.now()));
}

/** "4:05" */
export function clockFace(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export const Seconds = ({ live, countdown }) => html`${Math.ceil(useLeft(live, countdown))}`;
export const Minutes = ({ live, countdown }) => html`${clockFace(useLeft(live, countdown))}`;
