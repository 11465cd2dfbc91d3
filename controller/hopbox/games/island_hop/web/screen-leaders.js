// Beside the map: what each child of a party still needs, or the leaders of a class.

import { Fit } from "/static/shared/fit.js";
import { Icon, IslandIcon, pictures } from "/static/shared/icons.js";
import { topLevels } from "/static/shared/levels.js";
import { ISLANDS, ISLAND_COLOURS, placeName } from "/static/shared/map.js";
import { Animal, Badge, Name } from "/static/shared/people.js";
import { classes, html } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";
import { Stamps } from "./places.js";

const FULL_PASSPORTS = 6;
const MOST_ROWS = 12;
const ENOUGH_LEADERS = 6;
const MOST_LEADERS = 14;
const MOST_IN_FIRST_PLACE = 30;

export function Leaders({ scene, screen: { passports, stamps_to_win } }) {
  const few = passports.length <= FULL_PASSPORTS;
  const many = passports.length > MOST_ROWS;
  const row = ({ player, stamps, claimed, airport }) =>
    html`<li key=${player.id} class=${classes({ fresh: claimed })}>
      <div class="who">
        <${Badge} player=${player} /><${Name} player=${player} />
        ${airport > 0 && html`<${Icon} glyph=${pictures.airport} />`}<b>${stamps.length}</b>
      </div>
      <${Needs} scene=${scene} stamps=${stamps} />
    </li>`;
  // Equals keep their order of joining, so that rows do not jump about.
  const rows = few ? passports : [...passports].sort((a, b) => b.stamps.length - a.stamps.length);
  return html`<section class="leaders">
    <h2>${t(many ? "page.leaders" : "page.needs")}</h2>
    <${Fit}>
      ${many
        ? html`<${Levels} passports=${passports} />`
        : html`<ol class=${classes({ few })}>${rows.map(row)}</ol>`}
    <//>
    ${many && html`<${Everyone} passports=${passports} target=${stamps_to_win} />`}
  </section>`;
}

/** The islands to head for keep their colours and their places. A stamp leaves a tick. */
function Needs({ scene, stamps }) {
  const needed = ISLANDS.filter((island) => !stamps.includes(island));
  const slot = (island) =>
    needed.includes(island)
      ? html`<span class="slot needed" style=${{ "--colour": ISLAND_COLOURS[island - 1] }}>
          <${IslandIcon} island=${island} />
        </span>`
      : html`<span class="slot done"><${Icon} name="check-bold" /></span>`;
  const names = needed.map((island) => placeName(scene, island)).join(", ");
  return html`<div class="slots" role="img" aria-label="${t("page.needs")}: ${names}">
    ${ISLANDS.map(slot)}
  </div>`;
}

/** Playing together, nobody leads. */
export const OurPassport = ({ scene, screen: { shared, stamps_to_win } }) =>
  html`<section class="leaders ours">
    <h2>${t("page.our-passport")}</h2>
    <${Fit}><b>${shared.length}/${stamps_to_win}</b><${Stamps} scene=${scene} stamps=${shared} /><//>
  </section>`;

function Levels({ passports }) {
  const standings = passports.map(({ player, stamps }) => ({ player, score: stamps.length }));
  if (!standings.some(({ score }) => score)) return html`<p>${t("page.sim.no-stamps")}</p>`;
  const usual = topLevels(standings, ENOUGH_LEADERS, MOST_LEADERS);
  const levels = usual.length ? usual : topLevels(standings, 1, Infinity);
  const chip = (player) =>
    html`<span class="who" key=${player.id}><${Animal} player=${player} /><${Name} player=${player} /></span>`;
  const level = ({ score, players }) =>
    html`<li key=${score}>
      <b>${score}</b>
      <div>
        ${players.length > MOST_IN_FIRST_PLACE
          ? t("page.players", { count: players.length })
          : players.map(chip)}
      </div>
    </li>`;
  return html`<ol class="levels">${levels.map(level)}</ol>`;
}

/** How many hoppers hold each number of stamps, so that those not named find themselves too. */
function Everyone({ passports, target }) {
  const counts = Array(target + 1).fill(0);
  for (const { stamps } of passports) counts[Math.min(stamps.length, target)] += 1;
  const tallest = Math.max(...counts);
  const column = (count, stamps) =>
    html`<div style=${{ "--share": count / tallest }}>
      <small>${count || ""}</small><i /><b>${stamps}</b>
    </div>`;
  return html`<div class="everyone">
    <h3>${t("page.everyone", { count: passports.length })}</h3>
    <div class="columns">${counts.map(column)}</div>
  </div>`;
}
