// The play mat, and the parts that a game's view lays in its open water.

import { Minutes, Seconds } from "../shared/clock.js";
import { Icon, PresetIcon, pictures } from "../shared/icons.js";
import { IslandMap } from "../shared/map.js";
import { calm, classes, html, useLayoutEffect, useRef } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { useFrame } from "./bench.js";

/** Takes the props of `IslandMap`. The markers show their pins. */
export function Mat({ hands, ...props }) {
  const lit = useFrame(hands.bench, (frame) => frame.lit);
  return html`<section id="mat" aria-label=${t("page.sim.mat")}>
    <${IslandMap} lit=${lit} ...${props} />
  </section>`;
}

export const Stage = ({ class: className, children }) =>
  html`<div class=${classes("stage", className)}>${children}</div>`;

export const Plate = ({ children }) => html`<p class="plate">${children}</p>`;

export const PresetPlate = ({ preset }) =>
  html`<${Plate}><span class="medal"><${PresetIcon} preset=${preset} /></span>${t(`preset.${preset}`)}<//>`;

/** Play `keyframes` on the element whenever `value` changes from one thing to another. */
export function useMotion(value, keyframes, duration) {
  const element = useRef();
  const before = useRef(value);
  useLayoutEffect(() => {
    const moved = before.current !== null && before.current !== value;
    if (moved && !calm()) element.current?.animate(keyframes, { duration, easing: "ease-out" });
    before.current = value;
  }, [value]);
  return element;
}

const FIVE = [0, 6, 27, 48, 54].flatMap((at) => [at, at + 1, at + 8, at + 9]);

/** The die's 8 x 8 LEDs. The real ones are dim but glow, so here each is at full brightness. */
function Matrix({ bench }) {
  const bytes = atob(useFrame(bench, (now) => now.matrix) ?? "");
  const led = (_, at) => {
    const rgb = [0, 1, 2].map((part) => bytes.charCodeAt(at * 3 + part));
    const most = Math.max(...rgb);
    const color = most ? `rgb(${rgb.map((part) => Math.round((part * 255) / most))})` : "";
    return html`<i class=${classes({ lit: most, five: FIVE.includes(at) })} style=${{ color }} />`;
  };
  return html`<span class="matrix">${Array.from({ length: 64 }, led)}</span>`;
}

export function Die({ hands }) {
  const { bench } = hands;
  const [face, plugged, shakes] = useFrame(bench, (now) => [now.face, now.plugged.die, bench.shakes]);
  const side = face % 2 ? 1 : -1;
  const transform = [`translate(${side * 9}%, -14%) rotate(${side * 32}deg)`, "none"];
  return html`<button
    ref=${useMotion(`${face} ${shakes}`, { transform }, 260)}
    class=${classes("die", { unplugged: !plugged })}
    data-face=${face ?? ""}
    title=${t("page.sim.shake")}
    aria-label=${t("page.sim.shake")}
    aria-keyshortcuts="D"
    onClick=${() => hands.shake()}
  >
    <${Matrix} bench=${bench} />
  </button>`;
}

/** The seconds left on auto pace or in the hourglass, and the game's time limit. */
export function Clock({ scene: { countdown, time_limit: limit }, hands: { live } }) {
  return html`<p class="clock" role="timer">
    ${countdown && html`<b><${Seconds} live=${live} countdown=${countdown} /></b>`}
    ${limit &&
    html`<span><${Icon} glyph=${pictures.hourglass} /><${Minutes} live=${live} countdown=${limit} /></span>`}
  </p>`;
}

export const Clues = ({ clues }) =>
  clues.length > 0 &&
  html`<div class="plates clues">${clues.map((clue) => html`<${Plate}><bdi>${clue}</bdi><//>`)}</div>`;
