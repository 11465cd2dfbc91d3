// A game that brings no view of its own: the box's hint, its actions and the scores.

import { PresetIcon } from "../shared/icons.js";
import { gameTitle } from "../shared/page.js";
import { html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Finder } from "./finder.js";
import { ActionButton, Card, Headline, Person } from "./parts.js";

const ON_THE_KEYS = ["go", "stop", "undo"];

export function Plain({ agent }) {
  const { game, hint, actions } = agent.scene;
  const others = actions.filter(({ button }) => !ON_THE_KEYS.includes(button));
  const offer = (action) => html`<${ActionButton} agent=${agent} action=${action} />`;
  return html`
    <${Headline} title=${t(`hint.${hint}`)} detail=${gameTitle(game)}>
      <${PresetIcon} preset=${game} />
    <//>
    ${others.length > 0 && html`<div class="actions">${others.map(offer)}</div>`}
    <${Standings} agent=${agent} />
  `;
}

/** Best first. Equals keep their order, so that rows do not jump about. */
export function Standings({ agent }) {
  const rows = [...agent.scene.standings].sort((a, b) => b.score - a.score);
  const draw = ({ player, score }) =>
    html`<div class="line"><${Person} player=${player} /><b>${score}</b></div>`;
  return (
    rows.length > 0 &&
    html`<${Card} title=${t("page.standings")}
      ><${Finder} list="ol" rows=${rows} draw=${draw}
    /><//>`
  );
}
