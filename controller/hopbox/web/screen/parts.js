// Parts of the big screen that a game's view may use too.

import { Face } from "../shared/icons.js";
import { Badge, Name, extrasOf } from "../shared/people.js";
import { classes, html } from "../shared/ui.js";
import { t } from "../shared/words.js";

const MOST_NAMES = 60; // More would be too small to read.
const MOST_BADGES = 36;

const member = (name, index, all) =>
  html`<bdi>${name}${index < all.length - 1 && ","}</bdi>${" "}`;

/** Names as chips, and a team's with its children. Put it in a `Fit`. */
export function Names({ players, newest }) {
  const more = players.length - MOST_NAMES;
  const chip = (player) =>
    html`<li key=${player.id} class=${classes({ newest: player.id === newest?.id })}>
      <div class="who">
        <${Badge} player=${player} /><${Name} player=${player} />
        ${extrasOf(player) && html`<small>${extrasOf(player)}</small>`}
      </div>
      ${player.members.length > 0 && html`<p>${player.members.map(member)}</p>`}
    </li>`;
  const teams = players.some(({ members }) => members.length);
  return html`
    <ul class=${classes("names", { teams, crowd: players.length > MOST_BADGES })}>
      ${players.slice(0, MOST_NAMES).map(chip)}
    </ul>
    ${more > 0 && html`<p class="more">${t("page.more", { count: more })}</p>`}
  `;
}

/** A line of `[{player, score}]`. Put it in a `Fit`. */
export const Board = ({ rows, current }) =>
  html`<ol class="board">
    ${rows.map(
      ({ player, score }) =>
        html`<li key=${player.id} class=${classes({ current: player.id === current?.id })}>
          <${Badge} player=${player} /><${Name} player=${player} /><b>${score}</b>
        </li>`,
    )}
  </ol>`;

/** With no face, it tumbles. */
export const Die = ({ face }) =>
  html`<div class=${classes("die", { tumbling: !face })}>
    <${Face} face=${face} />${!face && html`<b aria-hidden="true">?</b>`}
  </div>`;
