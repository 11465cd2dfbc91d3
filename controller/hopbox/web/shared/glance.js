// A glance: a stamp or a passport, shown for a moment beside the call. It takes no taps.

import { Icon } from "./icons.js";
import { IslandMedal, placeName } from "./map.js";
import { Badge, Name } from "./people.js";
import { classes, html, useLayoutEffect, useState } from "./ui.js";
import { t } from "./words.js";

const Stamped = ({ island }) => html`<${Icon} name="stamper" /><${IslandMedal} island=${island} />`;

function PassportShown({ scene, needs, named }) {
  const island = (number) =>
    html`<li class=${classes({ named: number === named })} aria-label=${placeName(scene, number)}>
      <${IslandMedal} island=${number} />
    </li>`;
  if (!needs.length) return html`<span>${t("page.has-them-all")}</span><${Icon} name="star" />`;
  return html`<span>${t("page.still-needs")}</span>
    <ul>${needs.map(island)}</ul>`;
}

const KINDS = { Stamped, PassportShown };

export function Glance({ live, update }) {
  const [, redraw] = useState();
  const left = update?.glance ? update.glance.until - live.now() : 0;
  useLayoutEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(() => redraw({}), 1000 * left);
    return () => clearTimeout(timer);
  });
  if (left <= 0) return null;
  const { scene } = update;
  const { at, event } = scene.glance;
  const Body = KINDS[event.kind];
  return (
    Body &&
    html`<div class="glance" role="status" key=${at}>
      <${Badge} player=${event.player} /><${Name} player=${event.player} />
      <${Body} scene=${scene} ...${event} />
    </div>`
  );
}
