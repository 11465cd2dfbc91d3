// The cards under the mat: the games to choose from, who may join, or the scores.

import { Fit } from "../shared/fit.js";
import { AnimalIcon, Icon, PresetIcon, pictures } from "../shared/icons.js";
import { Animal, Name, colourOf, extrasOf, nameOf } from "../shared/people.js";
import { classes, html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { KEYS, TICK, animalName } from "./panel.js";

const MOST_CARDS = 40; // The big screen is the place for a whole school.
const SIZES = Object.entries({ few: 3, some: 6, many: 12, crowd: Infinity });

/** Every card is in sight: they get plainer and smaller as they get more. */
export function Shelf({ scene, cards, class: className }) {
  const more = cards.length - MOST_CARDS;
  const [size] = SIZES.find(([, most]) => cards.length <= most);
  // Under a menu the number keys mean something else.
  return html`<section
    id="shelf"
    class=${className ?? size}
    aria-label=${t("page.sim.shelf")}
    inert=${Boolean(scene.behind)}
  >
    <${Fit}>
      ${cards.slice(0, MOST_CARDS)}
      ${more > 0 && html`<p class="card more">${t("page.more", { count: more })}</p>`}
    <//>
  </section>`;
}

/** `count` stays in sight when there is no room for the children. */
export const PlayerCard = ({ player, count, current, children }) =>
  html`<div
    class=${classes("card passport", { current })}
    data-player=${player.id}
    style=${{ "--colour": colourOf(player) }}
  >
    <p>
      <${Animal} player=${player} /><${Name} player=${player} />
      <b>${count}</b>
    </p>
    ${children}
  </div>`;

export const ScoreCard = ({ score, picture, ...props }) =>
  html`<${PlayerCard} count=${html`<span class="spare">${score}</span>`} ...${props}>
    <div class="turns">${picture}${score}</div>
  <//>`;

/** A card that stands for a number key presses that key. */
const KeyCard = ({ hands, number, class: className, picture, title, children, ...props }) =>
  html`<button
    class="card ${className}"
    style=${{ "--colour": `var(--animal-${number})` }}
    onClick=${() => hands.press(String(number))}
    ...${props}
  >
    <span class="medal">${picture}</span>
    <span class="words"><b>${title}</b><small>${children}</small></span>
  </button>`;

function Home({ scene, screen, hands }) {
  const card = ({ key, preset, minutes }) =>
    html`<${KeyCard}
      key=${preset}
      hands=${hands}
      number=${key}
      class="game"
      data-once
      picture=${html`<${PresetIcon} preset=${preset} />`}
      title=${t(`preset.${preset}`)}
    >
      ${t("page.sim.minutes", { count: minutes })}
    <//>`;
  return html`<${Shelf} scene=${scene} class="keys" cards=${screen.tiles.map(card)} />`;
}

function Lobby({ scene, screen: { players }, hands }) {
  if (players.some(({ key }) => !key)) {
    const card = (player) =>
      html`<${PlayerCard} key=${player.id} player=${player} count=${extrasOf(player)} />`;
    return html`<${Shelf} scene=${scene} cards=${players.map(card)} />`;
  }
  const seat = (number) => {
    const player = players.find(({ key }) => key === number);
    return html`<${KeyCard}
      hands=${hands}
      number=${number}
      class=${classes("seat", { free: !player })}
      picture=${html`<${AnimalIcon} number=${number} />`}
      title=${player ? nameOf(player) : animalName(number)}
    >
      ${player ? TICK : html`<${Icon} name="plus-thick" />`}
      ${player ? extrasOf(player) || t("page.sim.joined") : t("page.sim.join")}
    <//>`;
  };
  return html`<${Shelf} scene=${scene} class="keys" cards=${KEYS.map(seat)} />`;
}

function Winners({ scene, screen: { standings, winners } }) {
  const card = ({ player, score }) => {
    const won = winners.some(({ id }) => id === player.id);
    const picture = won && html`<${Icon} glyph=${pictures.trophy} />`;
    return html`<${ScoreCard} key=${player.id} current=${won} ...${{ player, score, picture }} />`;
  };
  return html`<${Shelf} scene=${scene} cards=${standings.map(card)} />`;
}

export const SHELVES = { Home, Lobby, Winners };

export function PlainShelf({ scene }) {
  const card = ({ player, score }) =>
    html`<${ScoreCard} key=${player.id} player=${player} score=${score} />`;
  return html`<${Shelf} scene=${scene} cards=${scene.standings.map(card)} />`;
}
