// The box itself: its OLED, its keys with their legends, and the keyboard that stands in for them.

import { animalIcon, pictures, presetIcon, tokenIcon } from "../shared/pictures.js";
import { has, playerName, t } from "../shared/words.js";
import { byId, coloured, make, refill, sign } from "./parts.js";

const KEYS = [1, 2, 3, 4, 5, 6];
const SHORTCUTS = { g: "go", s: "stop", u: "undo", backspace: "undo", h: "hourglass" };
const PRESSED_MS = 130;

/** What a number key does on this screen: its legend, and a picture if not its animal. */
function meaning({ screen }, key) {
  const animal = { legend: playerName(Object.keys(pictures.animals)[key - 1]) };
  const signed = (...names) => {
    const name = names[key - 1];
    return name ? { legend: t(`page.sim.${name}`), badge: () => sign(name) } : { idle: true };
  };
  switch (screen.kind) {
    case "Home": {
      const preset = screen.tiles.find((tile) => tile.key === key)?.preset;
      if (!preset) return { idle: true };
      return { legend: t(`preset.${preset}`), badge: () => presetIcon(preset) };
    }
    case "Menu": {
      const item = screen.items.find((line) => line.key === key);
      if (!item) return { idle: true };
      return { legend: item.player ? playerName(item.player.name) : t(`menu.${item.label}`) };
    }
    case "Lobby": {
      const player = screen.players.find((joined) => joined.key === key);
      return player ? { legend: playerName(player.name), badge: () => sign("yes") } : animal;
    }
    case "Islands": {
      if (screen.wants_face) return { legend: String(key) };
      const passport = screen.passports.find(({ player }) => player.key === key);
      if (!passport) return { idle: true };
      const badge = passport.claimed ? () => sign("yes") : undefined;
      return { legend: playerName(passport.player.name), badge };
    }
    case "Row": {
      const token = screen.choices[key - 1];
      if (token) return { legend: t(`token.${token}`), picture: () => tokenIcon(token) };
      return screen.right === null ? { idle: true } : signed("yes", "no");
    }
    case "ScoreFix":
      return key < 3 ? signed("minus", "plus") : {};
    default:
      return {};
  }
}

export class Panel {
  #press;
  #pixels = null;

  constructor(press, shake) {
    this.#press = press;
    for (const key of KEYS) {
      const button = make("button", "key", make("span", "cap"), make("span", "legend"));
      button.dataset.button = key;
      byId("keys").append(coloured(button, `var(--animal-${key})`));
    }
    document.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-button]")?.dataset.button;
      if (button) this.press(button);
    });
    // A clicked button must not take the focus, or the space bar would press it and not GO.
    document.addEventListener("mousedown", (event) => {
      if (!event.target.closest("button")) return;
      event.preventDefault();
      document.activeElement.blur();
    });
    document.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const action = this.#shortcut(event, shake);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) action();
    });
  }

  press(button) {
    const key = this.key(button);
    key?.classList.add("down");
    setTimeout(() => key?.classList.remove("down"), PRESSED_MS);
    this.#press(button);
  }

  key(button) {
    return byId("box").querySelector(`[data-button="${button}"]`);
  }

  /** `suggested` are the animal keys that the pawns on the mat would answer with. */
  show(scene, suggested) {
    byId("oled").ariaLabel = has(`hint.${scene.hint}`) ? t(`hint.${scene.hint}`) : "OLED";
    for (const key of KEYS) {
      const button = this.key(key);
      const { legend = "", idle = false, picture, badge } = meaning(scene, key);
      button.classList.toggle("idle", idle);
      button.classList.toggle("suggested", suggested.includes(key));
      button.lastChild.textContent = legend;
      refill(button.firstChild, [legend, Boolean(picture), Boolean(badge)], () => [
        picture?.() ?? animalIcon(key),
        make("b", "", String(key)),
        badge ? make("i", "", badge()) : null,
      ]);
    }
  }

  /** `pixels` is base64 of 64 rows of 16 bytes. Each is drawn large, to stay even at any size. */
  paint(pixels) {
    if (pixels === this.#pixels) return;
    this.#pixels = pixels;
    const canvas = byId("oled");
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

  #shortcut({ key, code, target }, shake) {
    // By position too: on a French keyboard the digits need Shift.
    const digit = /^[1-6]$/.exec(key)?.[0] ?? /^Digit([1-6])$/.exec(code)?.[1];
    const isOwnKey = target.closest(key === "Enter" ? "button, a" : "button");
    const go = [" ", "Enter"].includes(key) && !isOwnKey ? "go" : undefined;
    const button = digit ?? go ?? SHORTCUTS[key.toLowerCase()];
    if (button) return () => this.press(button);
    return key.toLowerCase() === "d" ? shake : null;
  }
}
