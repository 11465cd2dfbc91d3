// The virtual controller's rings, in the colours that its own decoder made of the box's packets.

import { html } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";
import { useFrame } from "/static/sim/bench.js";

export const title = "page.lights.title";
export const icon = "led-strip-variant";

export function Twin({ bench }) {
  const rings = useFrame(bench, (frame) => frame?.rings) ?? [];
  const plugged = rings.length > 0;
  const ring = (colour, place) => html`<li style=${{ "--colour": colour }}>${place + 1}</li>`;
  return html`<div class="lights-twin">
    <button class="chip" onClick=${() => bench.send("plug", { part: "lights", plugged: !plugged })}>
      ${t(plugged ? "page.lights.unplug" : "page.lights.plug")}
    </button>
    ${plugged && html`<ol aria-label=${t("page.lights.rings")}>${rings.map(ring)}</ol>`}
  </div>`;
}
