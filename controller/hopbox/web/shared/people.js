// Players, as every page shows them.

import { ColourIcon, pictures } from "./icons.js";
import { classes, html } from "./ui.js";
import { playerName, t } from "./words.js";

const LONG_WORD = /[^\s-]{17}/; // may be broken anywhere

export const nameOf = (player) => (player.own_name ? player.name : playerName(player.name));

/** The `{glyph, colour}` of a player's animal. In an old game only those with a key have one. */
export const lookOf = ({ animal, key }) =>
  pictures.looks[animal?.split(" ")[0]] ?? Object.values(pictures.looks)[key - 1];

export const colourOf = (player) =>
  lookOf(player)?.colour ?? `var(--animal-${(player.id % 6) + 1})`;

export const Animal = ({ player }) =>
  lookOf(player) ? html`<${ColourIcon} glyph=${lookOf(player).glyph} backed />` : null;

/** What a player has of their own in a lobby, such as "+15". */
export const extrasOf = ({ own = [] }) =>
  own.map(([option, value]) => t(`value.${option}.${value}`)).join(" ");

/** `bdi`, so that a name written from right to left does not carry its neighbours along. */
export function Name({ player }) {
  const name = nameOf(player);
  return html`<bdi class=${classes("name", { long: LONG_WORD.test(name) })}>${name}</bdi>`;
}

/** A player's animal, or else the name's first letter. */
export function Badge({ player }) {
  const initial = player.name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "•";
  return html`<span
    class="badge"
    style=${{ "--colour": colourOf(player) }}
    data-initial=${lookOf(player) ? null : initial}
    aria-hidden="true"
    ><${Animal} player=${player} /></span
  >`;
}

export const headCount = (players) =>
  t(players.every(({ members }) => members.length) ? "page.teams" : "page.players", {
    count: players.length,
  });
