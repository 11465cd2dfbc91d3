// The box itself: its OLED, and its keys with their legends.

import { AnimalIcon, Icon, PresetIcon, pictures } from "../shared/icons.js";
import { nameOf } from "../shared/people.js";
import { classes, html, useLayoutEffect, useRef } from "../shared/ui.js";
import { has, t } from "../shared/words.js";
import { useFrame } from "./bench.js";

export const KEYS = [1, 2, 3, 4, 5, 6];
export const IDLE = { idle: true };
export const TICK = html`<${Icon} name="check-bold" />`;
export const animalName = (key) => t(`animal.${Object.keys(pictures.animals)[key - 1]}`);

/** What a number key does on a screen that no game has explained. */
function keyOf({ screen, actions }, menu, key) {
  const onKey = (things) => things.find((thing) => thing.key === key);
  if (screen.kind === "Home" && onKey(screen.tiles)) {
    const { preset } = onKey(screen.tiles);
    return { legend: t(`preset.${preset}`), badge: html`<${PresetIcon} preset=${preset} />` };
  }
  if (onKey(menu)) {
    const { label, picture } = onKey(menu);
    return { legend: label, badge: picture && html`<${Icon} name=${picture} />` };
  }
  if (screen.kind === "Lobby") {
    const player = onKey(screen.players);
    return player ? { legend: nameOf(player), badge: TICK } : { legend: animalName(key) };
  }
  const action = actions.find(({ button }) => button === String(key));
  if (action) return { legend: t(action.label) };
  return ["SelfTest", "Teach"].includes(screen.kind) ? {} : IDLE;
}

export function Panel({ shown, menu, view }) {
  const { scene, hands } = shown;
  const meaning = (button) => view?.keyOf?.(shown, button);
  const key = (button, { idle, class: className } = {}, shortcuts, cap, legend) =>
    html`<button
      class=${classes("key", { idle, down: hands.down === String(button) }, className)}
      data-button=${button}
      aria-keyshortcuts=${shortcuts}
      style=${KEYS.includes(button) ? { "--colour": `var(--animal-${button})` } : null}
      onClick=${() => hands.press(String(button))}
    >
      <span class="cap">${cap}</span>
      ${legend !== undefined && html`<span class="legend">${legend}</span>`}
    </button>`;
  const number = (button) => {
    const look = meaning(button) ?? keyOf(scene, menu, button);
    const cap = html`${look.picture ?? html`<${AnimalIcon} number=${button} />`}<b>${button}</b>
      ${look.badge && html`<i>${look.badge}</i>`}`;
    return key(button, look, button, cap, look.legend ?? "");
  };
  const icon = (name) => html`<${Icon} name=${name} />`;
  return html`<section id="box" aria-label=${t("page.sim.box")}>
    <div id="bezel"><${Oled} bench=${hands.bench} hint=${`hint.${scene.hint}`} /></div>
    <div id="keys">${KEYS.map(number)}</div>
    <div id="big-keys">
      ${key("undo", meaning("undo"), "U", icon("undo-variant"), t("page.sim.undo"))}
      ${key("go", meaning("go"), "Space G", t("page.sim.go"))}
      ${key("stop", meaning("stop"), "S", icon("hand-back-right"), t("page.sim.stop"))}
    </div>
  </section>`;
}

function Oled({ bench, hint }) {
  const canvas = useRef();
  const pixels = useFrame(bench, ({ oled }) => oled);
  useLayoutEffect(() => paint(canvas.current, pixels), [pixels]);
  const label = has(hint) ? t(hint) : "OLED";
  return html`<canvas ref=${canvas} id="oled" width="768" height="384" role="img" aria-label=${label} />`;
}

/** `pixels` is base64 of 64 rows of 16 bytes. Each is drawn large, to stay even at any size. */
function paint(canvas, pixels) {
  const pen = canvas.getContext("2d");
  const size = canvas.width / 128;
  const bytes = atob(pixels);
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#dff6ff";
  for (let bit = 0; bit < bytes.length * 8; bit++) {
    if (bytes.charCodeAt(bit >> 3) & (0x80 >> (bit % 8))) {
      pen.fillRect((bit % 128) * size, (bit >> 7) * size, size, size);
    }
  }
}
