// What makes a browser's window a TV: full screen, awake, and with sound.

import { Icon } from "../shared/icons.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";

/** "Start a party" opens the page so. A laptop has no voice but its pages'. */
export const isTv = new URLSearchParams(location.search).has("tv");

// Held until the window closes. The virtual box, reloaded, sees by it that the sound is here.
if (isTv) navigator.locks?.request("hopbox-tv", { mode: "shared" }, () => new Promise(() => {}));

/** A laptop has no GO or STOP, so there the words name the keys that it does have. */
export const withOwnKeys = (text) =>
  isTv ? text.replace(/\b(GO|STOP|UNDO)\b/g, (key) => t(`page.tv.${key.toLowerCase()}`)) : text;

export async function toggleFullScreen() {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen?.()?.catch(() => {});
  // Else a clicker's Esc would leave the full screen, and not be STOP. Holding it still leaves.
  navigator.keyboard?.lock?.(["Escape"]).catch(() => {});
}

/** Browsers allow this on the box's own computer, and take it back while the page is hidden. */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let held = Promise.resolve(null);
    const hold = async (lock) =>
      document.hidden || lock?.released === false ? lock : navigator.wakeLock.request("screen");
    const ask = () => (held = held.then(hold).catch(() => null));
    const chances = ["visibilitychange", "pointerup", "keydown"];
    for (const chance of chances) document.addEventListener(chance, ask);
    ask();
    return () => {
      for (const chance of chances) document.removeEventListener(chance, ask);
      held.then((lock) => lock?.release());
    };
  }, [wanted]);
}

/** A browser gives neither sound nor the full screen before a click in this very window. */
export function TvWelcome() {
  const [shown, setShown] = useState(isTv);
  useEffect(() => {
    const hide = () => setShown(false);
    addEventListener("keydown", hide, { once: true, capture: true });
    return () => removeEventListener("keydown", hide, true);
  }, []);
  const begin = () => {
    setShown(false);
    if (!document.fullscreenElement) toggleFullScreen();
  };
  return (
    shown &&
    html`<button class="tv-welcome" onClick=${begin}>
      <${Icon} name="television" /><b>${t("page.tv.welcome")}</b>${t("page.tv.back")}
    </button>`
  );
}
