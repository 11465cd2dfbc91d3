// Before a game: who plays, and by which rules.

import { Agenda, Journey } from "../shared/agenda.js";
import { PresetIcon } from "../shared/icons.js";
import { OwnLists, listLabel } from "../shared/own-lists.js";
import { headCount } from "../shared/people.js";
import { html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { ClassListButton } from "./class-list.js";
import { Options, OwnOptions } from "./options.js";
import { ActionButton, Button, Card, Headline, Person } from "./parts.js";
import { Sheet } from "./sheet.js";
import { ThemesButton } from "./themes.js";

const MOST_CHIPS = 8;

const ListsSheet = ({ agent, kind }) =>
  html`<${Sheet} agent=${agent} title=${t(`page.lists.${kind}`)}>
    <${OwnLists} scene=${agent.scene} kind=${kind} under="/api" tap=${(intent) => agent.tap(intent)} done=${() => agent.close()} />
  <//>`;

export function Lobby({ agent, screen }) {
  const { preset, players, minutes, paper } = screen;
  const more = players.length - MOST_CHIPS;
  const chips = html`<ul class="chips">
    ${players.slice(0, MOST_CHIPS).map((player) => html`<li><${Person} player=${player} /></li>`)}
    ${more > 0 && html`<li class="more">${t("page.more", { count: more })}</li>`}
  </ul>`;
  const nobody = html`<p class="quiet">${t(paper ? "page.lobby.paper" : "page.lobby.empty")}</p>`;
  return html`
    <${Headline} title=${t(`preset.${preset}`)} detail=${t("page.minutes", { count: minutes })}>
      <${PresetIcon} preset=${preset} />
    <//>
    <${Card} title=${players.length ? headCount(players) : t("page.lobby.who")}>
      <div class="pair">
        <${ClassListButton} agent=${agent} />
        <${Button} icon="plus" onClick=${() => agent.turnTo("players")}>${t("page.lobby.add")}<//>
      </div>
      ${players.length ? chips : nobody}
      <${ActionButton} agent=${agent} action=${agent.actionFor({ do: "teams" })} />
      <${ActionButton} agent=${agent} action=${agent.actionFor({ do: "otherplayers" })} />
    <//>
    ${screen.lists &&
    html`<${Button} icon="format-list-bulleted" onClick=${() => agent.open(ListsSheet, { kind: screen.lists })}>
      ${listLabel(screen)}
    <//>`}
    ${agent.scene.agenda.length > 0 &&
    html`<${Card}><${Journey} reached=${screen.journey} /><${Agenda} slots=${agent.scene.agenda} /><//>`}
    <${ThemesButton} agent=${agent} named />
    <${Options} agent=${agent} />
    <${OwnOptions} agent=${agent} lobby=${screen} />
  `;
}
