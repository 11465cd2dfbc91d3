// The USB parts on the virtual box's page. Each click goes through the real driver.

import { Icon } from "/static/shared/icons.js";
import { Badge, nameOf } from "/static/shared/people.js";
import { html, useRef, useState } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";

export const title = "page.usb.title";
export const icon = "card-account-details-outline";

const CARDS = Array.from({ length: 36 }, (_, index) => `00042113${index + 10}`);

// Linux's name for each key, what is printed on it, and what it is to the box.
const KEYPAD = [
  ...[1, 2, 3, 4, 5, 6].map((number) => [`KEY_KP${number}`, number]),
  ["KEY_KP0", "0", "page.sim.stop"],
  ["KEY_KPPLUS", "+", "page.sim.hourglass"],
  ["KEY_BACKSPACE", html`<${Icon} name="backspace-outline" />`, "page.sim.undo"],
  ["KEY_KPENTER", html`<${Icon} name="keyboard-return" />`, "page.sim.go"],
];
const CLICKER = [
  ["KEY_PAGEUP", html`<${Icon} name="chevron-left" />`, "page.sim.undo"],
  ["KEY_PAGEDOWN", html`<${Icon} name="chevron-right" />`, "page.sim.go"],
  ["KEY_DOT", html`<${Icon} name="pause" />`, "page.sim.stop"],
];
const ARCADE = Array.from({ length: 10 }, (_, index) => [
  `BTN_TRIGGER_HAPPY${index + 1}`,
  "ABCDEFGHIJ"[index],
]);

const KEYS = { keypad: KEYPAD, clicker: CLICKER, arcade: ARCADE };
const owners = new Map(); // Who has joined with each card, so that the tray can show them.
const identity = (player) => player.animal || player.name;
const SCENE_MS = 500; // A tap's scene can arrive a little after its answer.

export function Twin({ scene, bench }) {
  const [part, setPart] = useState("cards");
  const tab = (name) =>
    html`<button aria-pressed=${name === part} onClick=${() => setPart(name)}>
      ${t(`page.usb.${name}`)}
    </button>`;
  return html`<div class="usb">
    <div class="usb-tabs">
      ${["cards", ...Object.keys(KEYS)].map(tab)}
      <p>${t(`page.usb.${part}.help`)}</p>
    </div>
    ${part === "cards"
      ? html`<${Cards} scene=${scene} bench=${bench} />`
      : html`<${Keys} part=${part} bench=${bench} />`}
  </div>`;
}

function Keys({ part, bench }) {
  const key = ([name, cap, meaning]) =>
    html`<button data-key=${name} onClick=${() => bench.send("key", { key: name, wait: false })}>
      <b>${cap}</b>${meaning && html`<small>${t(meaning)}</small>`}
    </button>`;
  return html`<div class=${`usb-keys usb-${part}`}>${KEYS[part].map(key)}</div>`;
}

/** No scene holds a code, so a card's owner is whoever joins just after it is tapped. */
function Cards({ scene, bench }) {
  const players = (scene.behind ?? scene.screen).players ?? scene.standings.map((s) => s.player);
  const tapped = useRef([]);
  const before = useRef(players.map(identity));
  for (const player of players.filter((one) => !before.current.includes(identity(one)))) {
    if (tapped.current.length) owners.set(tapped.current.shift(), identity(player));
  }
  before.current = players.map(identity);

  async function tap(code, owner) {
    if (!owner && !tapped.current.includes(code)) tapped.current.push(code);
    await bench.send("scan", { code, wait: false });
    setTimeout(() => (tapped.current = tapped.current.filter((c) => c !== code)), SCENE_MS);
  }

  const card = (code, index) => {
    const owner = players.find((player) => identity(player) === owners.get(code));
    const label = t("page.usb.card", { number: index + 1 });
    return html`<button
      aria-label=${owner ? `${label}: ${nameOf(owner)}` : label}
      title=${owner ? nameOf(owner) : code}
      onClick=${() => tap(code, owner)}
    >
      ${owner ? html`<${Badge} player=${owner} />` : index + 1}
    </button>`;
  };
  return html`<div class="usb-cards">${CARDS.map(card)}</div>`;
}
