// What lies on the mat around any game, and in a game that brings no view of its own.

import { Picture, labelOf, signsOf, wordsOf } from "../shared/cue.js";
import { Fit } from "../shared/fit.js";
import { AnimalIcon, Icon, pictures } from "../shared/icons.js";
import { OwnLists, listLabel } from "../shared/own-lists.js";
import { gameTitle } from "../shared/page.js";
import { Badge, nameOf } from "../shared/people.js";
import { calm, html, useState } from "../shared/ui.js";
import { listOf, t } from "../shared/words.js";
import { Clock, Die, Mat, PresetPlate, Stage } from "./mat.js";
import { Sheet } from "./sheet.js";

const CONFETTI = 36;
const MOST_NAMED = 12;

const OnMat = ({ scene, hands, children }) =>
  html`<${Mat} scene=${scene} hands=${hands}><${Stage}>${children}<//><//>`;

const Home = ({ scene, hands }) =>
  html`<${OnMat} scene=${scene} hands=${hands}>
    <${Die} hands=${hands} />
    <div class="starts">
      <button class="party-start" data-once onClick=${() => hands.party.show()}>
        <${Icon} name="party-popper" /><span>${t("page.sim.party")}</span>
      </button>
      <button class="start" data-once onClick=${() => hands.tap({ do: "guide" }, scene)}>
        <${Icon} name="play" /><span>${t("page.sim.guide")}</span>
      </button>
    </div>
  <//>`;

function Lobby({ scene, screen, hands }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`<${OnMat} scene=${scene} hands=${hands}>
    <div class="lobby">
      <${PresetPlate} preset=${screen.preset} />
      ${screen.lists &&
      html`<button class="chip" data-once onClick=${() => setOpen(true)}>
        <${Icon} name="format-list-bulleted" /><span>${listLabel(screen)}</span>
      </button>`}
    </div>
  <//>
  ${open && screen.lists &&
  html`<${Sheet} id="lists" close=${close}>
    <h2>${t(`page.lists.${screen.lists}`)}</h2>
    <${OwnLists} scene=${scene} kind=${screen.lists} under="/api/bench" tap=${(intent) => hands.tap(intent)} done=${close} />
    <button class="chip" onClick=${close}>${t("page.sim.close")}</button>
  <//>`}`;
}

function scrap(_, n) {
  const style = {
    "--colour": `var(--animal-${(n % 6) + 1})`,
    "--angle": `${n * 137.5}deg`,
    "--reach": 0.5 + (n % 7) / 8,
  };
  return html`<i class="confetti" style=${style} />`;
}

function Winners({ scene, screen: { winners, together, best, crew }, hands }) {
  const count = winners.length;
  const names = count > MOST_NAMED ? t("page.players", { count }) : listOf(winners.map(nameOf));
  const words = together ? t("page.all-win") : t("page.sim.wins", { names, count });
  return html`<${OnMat} scene=${scene} hands=${hands}>
    <${Fit} class="winners">
      <div class="podium">
        ${count ? html`<${Icon} glyph=${pictures.trophy} />` : html`<${Icon} name="party-popper" />`}
        ${count <= MOST_NAMED && winners.map((player) => html`<${Badge} player=${player} />`)}
      </div>
      <p>${count ? words : t(crew ? "page.landed" : "page.sim.well-played")}</p>
    <//>
    ${Array.from({ length: calm() || (best != null && !count) ? 0 : CONFETTI }, scrap)}
  <//>`;
}

const Cue = ({ scene, screen, hands }) =>
  html`<${Mat} scene=${scene} hands=${hands} spot=${signsOf(screen, scene)}>
    <${Stage}>
      <${Fit} class="cue">
        <${Picture} icon=${screen.picture} />
        <h2><bdi>${wordsOf(screen.heading, scene)}</bdi></h2>
      <//>
      <${Clock} scene=${scene} hands=${hands} />
    <//>
  <//>`;

export const MATS = { Home, Lobby, Winners, Cue };

/** The box's keys show their own actions, so only GO's and those with no key are laid out here. */
export function PlainMat({ scene, hands, secret }) {
  const offered = scene.actions.filter(({ button }) => !button || button === "go");
  const action = (one) =>
    html`<button class="plate" disabled=${!one.enabled || secret} onClick=${() => hands.tap(one.intent, scene)}>
      ${labelOf(one)}
    </button>`;
  return html`<${OnMat} scene=${scene} hands=${hands}>
    ${scene.game &&
    html`<${Die} hands=${hands} />
      <div class="plain-game"><h2>${gameTitle(scene.game)}</h2>${offered.map(action)}</div>
      <${Clock} scene=${scene} hands=${hands} />`}
  <//>`;
}

/** The OLED's menu, large. Each line presses its key. */
export function MenuCard({ scene: { screen, hint }, menu, hands }) {
  const line = (item) =>
    html`<button
      data-once=${!item.value || null}
      aria-current=${item.key === screen.pointed || null}
      style=${{ "--colour": `var(--animal-${item.key})` }}
      onClick=${() => hands.press(String(item.key))}
    >
      <span class="medal"><${AnimalIcon} number=${item.key} /></span>
      ${item.picture && html`<${Icon} name=${item.picture} />`}
      <span>${item.label}</span>
      <b>${item.value}</b>
    </button>`;
  const pages = screen.pages > 1 && html`<small>${screen.page}/${screen.pages}</small>`;
  return html`<section id="menu" aria-labelledby="menu-title">
    <${Fit}>
      <div class="menu-card">
        <h2 id="menu-title">${t(`title.${screen.title}`)}${pages}</h2>
        ${menu.map(line)}
        <p>${t(`hint.${hint}`)}</p>
      </div>
    <//>
  </section>`;
}
