// Hop to It for the room: the row with its hopping discs, the sand and the scores.

import { Board } from "/static/screen/parts.js";
import { useLeft } from "/static/shared/clock.js";
import { Fit } from "/static/shared/fit.js";
import { AnimalIcon, Icon } from "/static/shared/icons.js";
import { Badge, Name } from "/static/shared/people.js";
import { classes, html } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";
import { COUNT_KEYS, Token, tokenName } from "./tokens.js";

const IN_VIEW = 6;
const MOST_SCORES = 6;

function Row({ scene, screen, live }) {
  const { way, phase, current, score, tokens } = screen;
  const count = html`<div class="count">
    <b key=${score}>${score}</b>${t("page.right.label", { count: score })}
  </div>`;
  const sand = html`<${Sand} screen=${screen} live=${live} countdown=${scene.countdown} />`;
  return html`<section class="table ${way} ${phase}">
    <div class="top">
      <div class="turn">
        <${Badge} player=${current} />
        <${Fit}><h2><${Name} player=${current} /></h2><//>
        <p>${prompt(screen)}</p>
      </div>
      ${way !== "tokens" && [count, sand]}
    </div>
    ${way === "tokens" ? html`<div class="big">${sand}${count}</div>` : html`<${Strip} ...${screen} />`}
    <div class="track" aria-hidden="true">
      ${tokens.map((_, place) => html`<i class=${classes({ done: place < score })} />`)}
    </div>
    <${Below} ...${screen} />
  </section>`;
}

function prompt({ way, phase, right }) {
  if (phase === "studying") return t("page.remember");
  if (phase === "running") return t(way === "alone" ? "page.what-is-under" : "page.name-it");
  if (way === "tokens") return t("page.how-many");
  return t(right === null ? "page.turn-over" : "page.was-it-right");
}

function Sand({ screen: { phase, board, current }, live, countdown }) {
  const whole = board.find(({ player }) => player.id === current.id)?.seconds ?? 1;
  const running = useLeft(live, phase === "running" ? countdown : null);
  const left = running ?? (phase === "verdict" ? 0 : whole);
  return html`<div class="sand" role="timer">
    <div class="frame">
      <div class="glass" style=${{ "--left": Math.min(1, left / whole) }}>
        <i class="upper" /><i class="stream" /><i class="lower" />
      </div>
    </div>
    <b>${phase === "verdict" ? "" : Math.ceil(left)}</b>
  </div>`;
}

/** The scene has no token where a disc lies, so the page has none to hide. */
function Strip({ tokens, covered, lifted, discs, phase, current, round }) {
  const first = Math.max(0, Math.min(lifted - 1, tokens.length - IN_VIEW));
  const look = (place) => (place >= lifted ? "open" : place === lifted - 1 ? "lifted" : "past");
  const tile = (token, place) =>
    html`<div class="tile ${token ? look(place) : "blank"}" style=${{ "--place": place }}>
      ${token &&
      html`<${Token} token=${token} /><span class="word" aria-hidden="true">${tokenName(token)}</span>`}
    </div>`;
  // A disc keeps its element from place to place, so it slides; its new face makes it jump.
  const disc = (place) =>
    html`<div key=${place % discs} class="disc disc-${place % discs}" style=${{ "--place": place }}>
      <b key=${place} aria-hidden="true">${place === covered[0] && phase === "running" && "?"}</b>
    </div>`;
  const inOrder = [...covered].sort((a, b) => (a % discs) - (b % discs));
  return html`<div class="window">
    <div class="strip" key="${current.id} ${round}" style=${{ "--first": first }}>
      ${tokens.map(tile)}${inOrder.map(disc)}
    </div>
  </div>`;
}

function Below({ way, phase, choices, right, board, current }) {
  if (phase === "running" && choices.length) {
    const choice = (token, index) =>
      html`<li>
        <${Token} token=${token} />
        <span class="key" style=${{ "--colour": `var(--animal-${index + 1})` }}>
          <${AnimalIcon} number=${index + 1} />${index + 1}
        </span>
      </li>`;
    return html`<ol class="choices">${choices.map(choice)}</ol>`;
  }
  if (phase === "verdict" && way === "tokens") {
    const step = (adds, index) => html`<li><kbd>${index + 1}</kbd>${adds}</li>`;
    return html`<ul class="verdict-keys">${COUNT_KEYS.map(step)}</ul>`;
  }
  if (phase === "verdict" && right !== null) {
    const answer = (key, yes) =>
      html`<li class=${classes(yes ? "yes" : "no", { chosen: yes === right })}>
        <kbd>${key}</kbd>${t(yes ? "menu.yes" : "menu.no")}
        <${Icon} name=${yes ? "check-bold" : "close"} />
      </li>`;
    return html`<ul class="verdict-keys">${answer(1, true)}${answer(2, false)}</ul>`;
  }
  const at = board.findIndex(({ player }) => player.id === current.id);
  const from = Math.max(0, Math.min(at - 1, board.length - MOST_SCORES));
  const rows = board
    .slice(from, from + MOST_SCORES)
    .map(({ player, total, scores }) => ({ player, score: scores.length ? total : "–" }));
  return html`<${Fit} class="scores"><${Board} rows=${rows} current=${current} /><//>`;
}

const Picture = ({ screen: { token } }) =>
  html`<section class="page">
    <div class="big-token"><${Token} token=${token} /></div>
    <h2>${tokenName(token)}</h2>
  </section>`;

export const screens = { Row, Picture };

export const facts = ({ round, rounds, best }) => [
  t("preset.hop-to-it"),
  rounds > 1 && t("page.round", { round, rounds }),
  best > 0 && t("page.best", { count: best }),
];

export const scoreWords = (count) => t("page.right", { count });
