// Where hoppers stand and what they hold, for the big screen and the virtual box.

import { IslandIcon } from "/static/shared/icons.js";
import { AT_SEA, ISLANDS, ISLAND_COLOURS, SKIP_1, placeName } from "/static/shared/map.js";
import { classes, html } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";

export const ISLAND_HOP = 6;

/** The box knows only at the table. */
export const placeOf = ({ airport, island }) =>
  airport ? SKIP_1 + 1 - airport : (island ?? AT_SEA);

/** At the table the box knows when a roll has found nobody. */
export function outcomeWords({ tracking }, { outcome, hit }) {
  const missed = tracking === "positions" && !hit.length && ["stamp", "airport", "out"].includes(outcome);
  return t(missed ? `page.missed.${outcome}` : `page.outcome.${outcome}`);
}

export const playersWho = (passports, test) => passports.filter(test).map(({ player }) => player);

/** A passport's ten places for stamps. */
export function Stamps({ scene, stamps }) {
  const slot = (island) =>
    html`<span
      class=${classes("slot", { stamp: stamps.includes(island) })}
      style=${{ "--colour": ISLAND_COLOURS[island - 1] }}
    >
      <${IslandIcon} island=${island} />
    </span>`;
  const held = stamps.map((island) => placeName(scene, island)).join(", ");
  return html`<div class="slots" role="img" aria-label=${held || t("page.sim.no-stamps")}>
    ${ISLANDS.map(slot)}
  </div>`;
}
