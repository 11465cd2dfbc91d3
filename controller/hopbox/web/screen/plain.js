// For a game that brings no view of its own: the markers, what comes next and the scores.

import { Seconds } from "../shared/clock.js";
import { Fit } from "../shared/fit.js";
import { topLevels } from "../shared/levels.js";
import { IslandMap } from "../shared/map.js";
import { gameTitle } from "../shared/page.js";
import { calm, html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Board, Die } from "./parts.js";

const MOST_SCORES = 12;

function scores(standings) {
  if (standings.length <= MOST_SCORES) return standings;
  const top = topLevels(standings, MOST_SCORES, 2 * MOST_SCORES);
  return top.flatMap(({ score, players }) => players.map((player) => ({ player, score })));
}

export function Plain({ scene, secret, lit, colours, live }) {
  if (secret) return html`<${Suspense} scene=${scene} lit=${lit} />`;
  const { game, hint, standings, countdown } = scene;
  return html`<section class="plain-game">
    <${IslandMap} scene=${scene} lit=${lit} colours=${colours}>
      <${Fit} class="notice">
        <h2>${gameTitle(game)}</h2>
        <p>${t(`hint.${hint}`)}</p>
        ${countdown && html`<b role="timer"><${Seconds} live=${live} countdown=${countdown} /></b>`}
      <//>
    <//>
    <${Fit} class="scores"><${Board} rows=${scores(standings)} /><//>
  </section>`;
}

/** The outcome is still a secret. */
export const Suspense = ({ scene, lit, clues = [] }) =>
  html`<${IslandMap} scene=${scene} lit=${calm() ? [] : lit}>
    <${Fit} class="notice">
      ${clues.length ? clues.map((clue) => html`<h2><bdi>${clue}</bdi></h2>`) : html`<${Die} />`}
    <//>
  <//>`;
