// Hop to It on the virtual box: the discs on their row, and the scores.

import { Fit } from "/static/shared/fit.js";
import { Icon } from "/static/shared/icons.js";
import { Badge, Name } from "/static/shared/people.js";
import { classes, html } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";
import { Clock, Mat, Plate, Stage } from "/static/sim/mat.js";
import { IDLE, KEYS } from "/static/sim/panel.js";
import { ScoreCard, Shelf } from "/static/sim/shelf.js";
import { COUNT_KEYS, TokenIcon, tokenName } from "./tokens.js";

/** The places around the discs: the token just lifted, the covered ones, and the next. */
function Places({ phase, tokens, covered, lifted, discs }) {
  const last = lifted + { studying: discs - 1, running: discs, verdict: -1 }[phase];
  const draw = (token, place) => {
    if (place < lifted - 1 || place > last) return null;
    const disc = covered.includes(place);
    const look = { disc, "face-down": !disc && !token, lifted: place < lifted };
    return html`<span
      key=${place}
      class=${classes("token", look, { next: disc && place === lifted })}
      role=${token && "img"}
      aria-label=${token && tokenName(token)}
    >
      ${token && html`<${TokenIcon} token=${token} />`}
    </span>`;
  };
  return html`<div class="row">${tokens.map(draw)}</div>`;
}

function Row({ scene, screen, hands }) {
  const { current, score, way } = screen;
  return html`<${Mat} scene=${scene} hands=${hands}>
    <${Stage} class="turn">
      <${Fit}>
        <${Plate}><${Badge} player=${current} /><${Name} player=${current} /><b>${score}</b><//>
      <//>
      ${way !== "tokens" && html`<${Places} ...${screen} />`}
      <${Clock} scene=${scene} hands=${hands} />
    <//>
  <//>`;
}

const Picture = ({ scene, screen: { token }, hands }) =>
  html`<${Mat} scene=${scene} hands=${hands}>
    <${Stage}>
      <span class="token"><${TokenIcon} token=${token} /></span><${Plate}>${tokenName(token)}<//>
    <//>
  <//>`;

export const mats = { Row, Picture };

function Scores({ scene, screen: { board, current } }) {
  const card = ({ player, scores, total }) =>
    html`<${ScoreCard}
      key=${player.id}
      player=${player}
      score=${scores.length ? total : "–"}
      current=${player.id === current.id}
    />`;
  return html`<${Shelf} scene=${scene} cards=${board.map(card)} />`;
}

export const shelves = { Row: Scores };

export const sand = ({ screen, countdown }) => (screen.kind === "Row" ? countdown : null);

export function keyOf({ scene: { screen } }, key) {
  if (screen.kind !== "Row" || !KEYS.includes(key)) return undefined;
  const token = screen.choices[key - 1];
  if (token) return { legend: tokenName(token), picture: html`<${TokenIcon} token=${token} />` };
  const counting = screen.way === "tokens" && screen.phase === "verdict";
  if (counting && COUNT_KEYS[key - 1]) return { legend: COUNT_KEYS[key - 1] };
  const mayBeWrong = screen.way === "screen" && screen.phase === "running" && screen.lifted > 0;
  if (key > 2 || (screen.right === null && !(mayBeWrong && key === 2))) return IDLE;
  const [word, icon] = key === 1 ? ["page.sim.yes", "check-bold"] : ["page.sim.no", "close-thick"];
  return { legend: t(word), badge: html`<${Icon} name=${icon} />` };
}
