// The map's drawings: an island with its marker, an airport marker and a pawn. See map.js.

import { html } from "./ui.js";

const BULBS = 9; // as on a real floor marker
const FRONDS = [-165, -120, -65, -20, 25, 155];

/** A smooth, closed coast. Each island's number gives it a shape of its own. */
function coast(island, radius) {
  const points = Array.from({ length: 11 }, (_, i) => {
    const angle = (i / 11) * 2 * Math.PI;
    const reach = radius + 4.6 * Math.sin(i * 2.3 + island * 1.7) * Math.cos(i * 0.8 + island);
    return [1.08 * reach * Math.cos(angle), 0.96 * reach * Math.sin(angle)];
  });
  const between = (i) => points[i].map((v, axis) => (v + points[(i + 1) % 11][axis]) / 2);
  return `M${between(10)}${points.map((point, i) => `Q${point} ${between(i)}`).join("")}`;
}

function marker(radius) {
  const bulb = (_, i) =>
    html`<circle class="map-bulb" cy=${4 - radius} r="2.7" transform="rotate(${(360 / BULBS) * i})" />`;
  return html`<circle class="map-rim" r=${radius} />
    <circle class="map-top" r=${radius - 8} />
    ${Array.from({ length: BULBS }, bulb)}`;
}

/** A leaning palm, with its foot at 0 0. */
function palm(transform) {
  const frond = (angle) =>
    html`<path class="map-frond" d="M0 0Q7-7 16 0Q8 3 0 0" transform="translate(6 -21) rotate(${angle})" />`;
  return html`<g transform=${transform}>
    <path class="map-trunk" d="M0 0Q0-12 6-21" />${FRONDS.map(frond)}
  </g>`;
}

const art = (parts) =>
  html`<svg class="map-art" viewBox="-50 -50 100 100" aria-hidden="true">${parts}</svg>`;

export const islandArt = (island) =>
  art(html`
    <path class="map-shallows" d=${coast(island, 52)} />
    <path class="map-shore" d=${coast(island, 44)} transform="translate(0 3.5)" />
    <path class="map-sand" d=${coast(island, 44)} />
    ${palm(`scale(${island % 2 ? -1 : 1} 1) translate(31 -13) scale(${0.85 + (island % 3) / 10})`)}
    ${marker(32)}
  `);

export const airportArt = () => art(marker(39));

export const PawnArt = () =>
  html`<svg viewBox="0 0 50 60" aria-hidden="true">
    <ellipse cx="25" cy="58" rx="21" ry="5" />
    <path d="M15 40A20.5 20.5 0 1 1 35 40L42 53Q42 58 25 58T8 53Z" />
  </svg>`;
