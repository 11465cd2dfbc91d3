// What a party or a lesson holds, and how far a class's journey has come.

import { Picture } from "./cue.js";
import { ISLANDS, IslandMedal } from "./map.js";
import { classes, html } from "./ui.js";
import { t } from "./words.js";

export const Agenda = ({ slots }) =>
  slots.length > 0 &&
  html`<ol class="agenda">
    ${slots.map(({ label, icon }) => html`<li><${Picture} icon=${icon} /><span>${t(label)}</span></li>`)}
  </ol>`;

/** `reached` is a number of islands, or null for an entry that has no journey. */
export function Journey({ reached }) {
  if (reached === null) return null;
  const stop = (island) =>
    html`<li class=${classes({ today: island === reached + 1, ahead: island > reached + 1 })}>
      <${IslandMedal} island=${island} />
    </li>`;
  return html`<div class="journey">
    <p>${reached ? t("page.journey", { count: reached }) : t("page.journey.first")}</p>
    <ol aria-hidden="true">${ISLANDS.map(stop)}</ol>
  </div>`;
}
