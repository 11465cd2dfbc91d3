// Players, as every page shows them.

import { AnimalIcon } from "./icons.js";
import { classes, html } from "./ui.js";
import { playerName, t } from "./words.js";

const LONG_WORD = /[^\s-]{17}/; // may be broken anywhere

export const nameOf = (player) => playerName(player.name);
export const colourOf = ({ key, id }) => `var(--animal-${key ?? (id % 6) + 1})`;

/** `bdi`, so that a name written from right to left does not carry its neighbours along. */
export function Name({ player }) {
  const name = nameOf(player);
  return html`<bdi class=${classes("name", { long: LONG_WORD.test(name) })}>${name}</bdi>`;
}

/** The animal on a player's key, or else the name's first letter. */
export function Badge({ player }) {
  const initial = player.name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "•";
  return html`<span
    class="badge"
    style=${{ "--colour": colourOf(player) }}
    data-initial=${player.key ? null : initial}
    aria-hidden="true"
    >${player.key && html`<${AnimalIcon} number=${player.key} />`}</span
  >`;
}

export const headCount = (players) =>
  t(players.every(({ members }) => members.length) ? "page.teams" : "page.players", {
    count: players.length,
  });
