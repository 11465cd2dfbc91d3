// Players and islands, as the big screen and the agent's page both show them.

import { h } from "./dom.js";
import { animalIcon } from "./pictures.js";
import { islandName, playerName, t } from "./words.js";

export const ISLAND_HOP = 6;
export const TEN_ISLANDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const nameOf = (player) => playerName(player.name);
export const islandOf = (scene, island) => islandName(scene.islands[island - 1]);

/** `bdi`, so that a name written from right to left does not carry its neighbours along. */
export const name = (player) => h("bdi.name", nameOf(player));

/** The animal on a player's key, or else the name's first letter. */
export function badge(player) {
  const colour = player.key ?? (player.id % 6) + 1;
  const initial = player.name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "•";
  const props = { style: `--colour: var(--animal-${colour})`, "aria-hidden": true };
  if (player.key) return h("span.badge", props, animalIcon(player.key));
  return h("span.badge", { ...props, "data-initial": initial });
}

/** The game or lobby, also when a menu covers it. */
export const gameOf = (scene) => scene.behind ?? scene.screen;

export function playersOf(screen) {
  const rows = screen.passports ?? screen.board ?? screen.standings;
  return screen.players ?? rows?.map((row) => row.player) ?? [];
}

export const headCount = (players) =>
  t(players.every(({ members }) => members.length) ? "page.teams" : "page.players", {
    count: players.length,
  });

/** The guided game's next step, in words. */
export function nextStep(scene, { pointer, passports }) {
  const passport = passports.find(({ player }) => player.id === pointer.hopper);
  if (!passport) return t("page.guide.roll");
  return t("page.guide.hop", {
    name: nameOf(passport.player),
    island: islandOf(scene, pointer.island),
  });
}

/** Most stamps first. Equals keep their order of joining, so that rows do not jump about. */
export const leadersFirst = (passports) =>
  [...passports].sort((a, b) => b.stamps.length - a.stamps.length);

/** "4:05" */
export function clockFace(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
