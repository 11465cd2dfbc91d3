// Hop to It from the phone: whose turn it is, the verdict and the scores.

import { ActionButton, Button, Card, Headline } from "/static/agent/parts.js";
import { Standings } from "/static/agent/plain.js";
import { useValue } from "/static/agent/taps.js";
import { Icon, pictures } from "/static/shared/icons.js";
import { nameOf } from "/static/shared/people.js";
import { html } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";
import { Token, tokenName } from "./tokens.js";

export const screens = { Row, Picture };

const Named = ({ token }) =>
  html`<p class="token">
    <${Token} token=${token} /><span aria-hidden="true">${tokenName(token)}</span>
  </p>`;

function Picture({ screen: { token } }) {
  return html`<${Headline} title=${tokenName(token)}><${Token} token=${token} /><//>`;
}

function Row({ agent, screen }) {
  const { phase, current, round, rounds, score } = screen;
  const Phase = {
    studying: Study,
    running: screen.choices.length ? Picks : Lifted,
    verdict: Verdict,
  }[phase];
  return html`
    <${Headline}
      title=${t(`page.turn.${phase}`, { name: nameOf(current) })}
      detail=${phase === "studying"
        ? t("page.round", { round, rounds })
        : t("page.right", { count: score })}
    >
      <${Icon} glyph=${pictures.hourglass} />
    <//>
    <${Phase} agent=${agent} screen=${screen} />
    <${Standings} agent=${agent} />
  `;
}

const lastLifted = ({ tokens, lifted }) => tokens[lifted - 1];

function Study({ screen: { tokens, discs } }) {
  const named = (token) => html`<${Named} token=${token} />`;
  return (
    tokens[0] &&
    html`<${Card} title=${t("page.remember")}>
      <div class="pair">${tokens.slice(0, discs).map(named)}</div>
    <//>`
  );
}

/** The picture that the next disc will cover. Whoever plays from the phone sees it nowhere else. */
function Next({ screen: { tokens, lifted, discs } }) {
  const token = tokens[lifted + discs];
  return html`<div class="next" aria-live="polite">
    ${token && html`<span>${t("page.coming")}</span><${Named} token=${token} />`}
  </div>`;
}

function Picks({ agent, screen }) {
  const pick = (token, index) =>
    html`<button
      aria-label=${tokenName(token)}
      onClick=${() => agent.tap({ do: "number", key: index + 1 })}
    >
      <${Token} token=${token} />
    </button>`;
  return html`<section class="card picks">
    <${Next} screen=${screen} />
    <h2>${t("page.what-is-under")}</h2>
    <div class="six">${screen.choices.map(pick)}</div>
  </section>`;
}

function Lifted({ agent, screen }) {
  const last = lastLifted(screen);
  if (screen.way === "tokens") return html`<p class="quiet">${t("page.judge.help")}</p>`;
  return html`<${Card} title=${t(last ? "page.last-lifted" : "page.name-it")}>
    ${last &&
    html`<div class="lifted">
      <${Named} token=${last} />
      <${ActionButton}
        agent=${agent}
        action=${agent.actionFor({ do: "endturn", last_counts: false })}
        class="danger"
        icon="close"
      />
    </div>`}
    <${Next} screen=${screen} />
  <//>`;
}

function Verdict({ agent, screen }) {
  const last = lastLifted(screen);
  const answer = (key, icon, words) =>
    html`<${Button}
      icon=${icon}
      aria-pressed=${screen.right === (key === 1)}
      onClick=${() => agent.tap({ do: "number", key })}
      >${t(words)}<//
    >`;
  // Redo wipes the turn, so it is on the far side of the question from Yes and No.
  return html`
    <${ActionButton} agent=${agent} action=${agent.actionFor({ do: "redo" })} icon="history" />
    ${screen.way === "tokens" &&
    html`<ul class="card rows">
      <${Stepper}
        label=${t("page.how-many")}
        score=${screen.score}
        send=${(score) => agent.tap({ do: "count", score })}
      />
    </ul>`}
    ${screen.right !== null &&
    html`<section class="card verdict">
      <h2>${t("page.was-it-right")}</h2>
      ${last && html`<${Named} token=${last} />`}
      <div class="switch">
        ${answer(1, "check-bold", "menu.yes")}${answer(2, "close", "menu.no")}
      </div>
    </section>`}
  `;
}

export function Marks({ agent, standing: { player, marks } }) {
  const row = (score, turn) =>
    html`<${Stepper}
      label=${t("page.turn", { turn: turn + 1 })}
      score=${score}
      send=${(next) => agent.tap({ do: "score", player: player.id, turn, score: next })}
    />`;
  return (
    marks.length > 0 &&
    html`<ul class="rows">
      ${marks.map(row)}
    </ul>`
  );
}

/** Each tap sends the whole score, so quick taps all count and none counts twice. */
function Stepper({ label, score: held, send }) {
  const [score, change] = useValue(held, send);
  const step = (by, icon, words) =>
    html`<${Button}
      class="round"
      icon=${icon}
      aria-label=${t(words)}
      disabled=${score + by < 0 || score + by > pictures.tokens.length}
      onClick=${() => change(score + by)}
    />`;
  return html`<li>
    <div class="line" role="group" aria-label=${label}>
      <span>${label}</span>
      ${step(-1, "minus", "page.less")}<output>${score}</output>${step(1, "plus", "page.one-more")}
    </div>
  </li>`;
}
