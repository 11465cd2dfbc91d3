// The fourth tab: past games, what can be printed from them, and erasing it all.

import { Icon, PresetIcon, pictures } from "../shared/icons.js";
import { html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { download } from "./access.js";
import { useFetched } from "./fetched.js";
import { Button, Card, someOf, wordsIfAny } from "./parts.js";
import { Sheet } from "./sheet.js";

const FILES = {
  "results.csv": ["table", "page.past.results"],
  "passports.pdf": ["printer", "page.past.passports"],
  "certificate.pdf": ["certificate", "page.past.certificate"],
};

export function ResultsTab({ agent }) {
  const games = useFetched(agent, "/api/games")?.games;
  if (!games) return null;
  return html`
    ${!games.length && html`<${Card}><p class="quiet">${t("page.past.none")}</p><//>`}
    ${games.map((game) => html`<${PastGame} key=${game.id} agent=${agent} ...${game} />`)}
    <${Button} class="danger" icon="delete" onClick=${() => agent.open(EraseSheet)}>
      ${t("page.erase")}
    <//>
  `;
}

function PastGame({ agent, id, game, preset, class_name, who, date, finished, seconds, players, teams, on_paper, winners, hard, files }) {
  const title = wordsIfAny(`preset.${preset}`) || wordsIfAny(`preset.${game}`) || game;
  const day = new Date(`${date}T12:00`);
  const facts = [
    date && day.toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" }),
    !class_name && who,
    players > 0 && t(teams || on_paper ? "page.class.children" : "page.players", { count: players }),
    teams > 0 && t("page.teams", { count: teams }),
    on_paper && t("page.paper"),
    t("page.past.minutes", { count: Math.max(1, Math.round(seconds / 60)) }),
    !finished && t("page.past.unfinished"),
  ];
  const file = (name) => {
    const [icon, words] = FILES[name];
    const get = () => agent.attempt(() => download(`/api/games/${id}/${name}`));
    return html`<${Button} icon=${icon} onClick=${get}>${t(words)}<//>`;
  };
  const reopen = () => agent.play({ do: "reopen", game: id });
  const correct = async () => (await agent.tap({ do: "reopen", game: id })) && agent.turnTo("players");
  return html`<section class="card past">
    <div class="preset">
      <span class="emblem"><${PresetIcon} preset=${preset} /></span>
      <div>
        <h2>${class_name && html`<bdi>${class_name}</bdi> · `}${title}</h2>
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </div>
    </div>
    ${winners.length > 0 &&
    html`<p class="won"><${Icon} glyph=${pictures.trophy} /><span>${someOf(winners)}</span></p>`}
    ${hard.length > 0 && html`<h3>${t("page.past.hard")}</h3><ul class="rows hard">${hard.map(Hard)}</ul>`}
    ${!finished &&
    html`<${Button} class="strong" icon="play" onClick=${reopen}>${t("page.past.reopen")}<//>`}
    ${finished && players > 0 &&
    html`<${Button} icon="pencil" onClick=${correct}>${t("page.past.correct")}<//>`}
    ${files.length > 0 && html`<div class="files">${files.map(file)}</div>`}
  </section>`;
}

const Hard = ({ question, answer, right, of }) =>
  html`<li class="line">
    <span><bdi>${question}</bdi> <b><bdi>${answer}</bdi></b></span>
    ${of > 0 && html`<small>${t("page.past.right", { right, of })}</small>`}
  </li>`;

function EraseSheet({ agent }) {
  const hasOwn = useFetched(agent, "/api/themes")?.has_own;
  const button = (themes, words) => {
    function erase() {
      agent.close();
      agent.tap({ do: "erase", themes });
    }
    return html`<${Button} class="danger" icon="delete" onClick=${erase}>${t(words)}<//>`;
  };
  return html`<${Sheet} agent=${agent} title=${t("page.erase.title")}>
    <p>${t("page.erase.warning")}</p>
    ${button(false, hasOwn ? "page.erase.keep-themes" : "page.erase.yes")}
    ${hasOwn && button(true, "page.erase.with-themes")}
    <${Button} onClick=${() => agent.close()}>${t("page.cancel")}<//>
  <//>`;
}
