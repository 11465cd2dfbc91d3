// The sea with the scene's places: the oval of islands, the airport beside them, and any pawns.
// Link map.css too, and give `#map` a width and a height: the map fills it.
//
// Places are numbered like the markers: 1 to 10 are the islands, and 11, 12 and 13 are Skip 3, 2
// and 1. AT_SEA is for a pawn on no island.

import { Face, Icon, IslandIcon, pictures } from "./icons.js";
import { PawnArt, airportArt, islandArt } from "./island-art.js";
import { Animal, colourOf, lookOf, nameOf } from "./people.js";
import { ThingIcon } from "./theme.js";
import { classes, html, useMemo } from "./ui.js";
import { t } from "./words.js";

export const AT_SEA = 0;
export const ISLANDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const SKIP_3 = 11;
export const SKIP_1 = 13;

export const ISLAND_COLOURS = pictures.island_colours;

// x, y, dx and dy, as map.css reads them. As on the floor plan, the islands run clockwise and the
// airport closes the oval between 10 and 1.
const PLACES = [
  [0.5, 1, 0, -0.8],
  [1, 0.74], [0.78, 0.98], [0.5, 1], [0.22, 0.98], [0, 0.74],
  [0, 0.26], [0.22, 0.02], [0.5, 0], [0.78, 0.02], [1, 0.26],
  [1, 0.2, 1.08, 0.1], [1, 0.59, 1.08, 0.05], [1, 0.98, 1.08, 0],
];
// Round the edge first, so that the marker's picture stays in sight.
const SEATS = [
  [-0.35, 0.02], [0.35, 0.02], [-0.21, -0.28], [0.21, -0.28], [-0.12, 0.1], [0.14, 0.1],
  [-0.44, -0.22], [0.44, -0.22], [0, -0.14],
];
const SEATS_AT_SEA = 6;

const turnsAt = (place) => SKIP_1 + 1 - place;

export function placeName(scene, place) {
  if (place === AT_SEA) return t("page.sim.at-sea");
  const { label } = scene.places.find(({ marker }) => marker === place) ?? {};
  return label ? t(label) : scene.theme.islands[place - 1].name;
}

export const IslandMedal = ({ island }) =>
  html`<span class="medal island" style=${{ "--colour": ISLAND_COLOURS[island - 1] }}>
    <${IslandIcon} island=${island} />
  </span>`;

function position(place, [aside, below] = [0, 0]) {
  const [x, y, dx = 0, dy = 0] = PLACES[place];
  return { "--x": x, "--y": y, "--dx": dx + aside, "--dy": dy + below };
}

function seat(place, index, crowd) {
  if (place === AT_SEA) return [0.45 * (index - (Math.min(crowd, SEATS_AT_SEA) - 1) / 2), 0];
  const closer = place >= SKIP_3 ? 0.72 : 1;
  return SEATS[index].map((step) => step * closer);
}

function Spot({ tag, own, name, face, lit, glow, sign, class: className, ...props }) {
  const { marker: place, aside: airport, colour, icon } = own;
  const art = useMemo(() => (airport ? airportArt() : islandArt(place)), [place, airport]);
  const style = { ...position(place), "--colour": airport ? "#a8322a" : colour };
  if (lit && glow) Object.assign(style, { "--bulb": glow, "--glow": glow, "--rim": glow });
  const picture = icon ? html`<${ThingIcon} thing=${own} />` : html`<${IslandIcon} island=${place} />`;
  return html`<${tag}
    class=${classes("map-spot", { airport, lit }, className)}
    data-place=${place}
    style=${style}
    ...${props}
  >
    ${art}
    <span class="map-picture" aria-hidden="true">${airport ? turnsAt(place) : picture}</span>
    <span class="map-name">${face > 0 && html`<${Face} face=${face} />`}<span>${name}</span></span>
    ${sign}
  <//>`;
}

function Pawn({ tag, player, at, step, crowd, class: className, style, children, ...props }) {
  const size = crowd > 4 && at !== AT_SEA ? 0.8 : 1;
  const picture = lookOf(player)
    ? html`<${Animal} player=${player} />`
    : html`<span class="letters">${[...player.name].slice(0, 2).join("")}</span>`;
  return html`<${tag}
    class=${classes("map-pawn", { behind: step[1] < 0 }, className)}
    data-player=${player.id}
    data-at=${at}
    role=${tag === "button" ? null : "img"}
    title=${nameOf(player)}
    aria-label=${nameOf(player)}
    style=${{ ...position(at, step), "--size": size, "--colour": colourOf(player), ...style }}
    ...${props}
  >
    <${PawnArt} /><span class="map-picture">${picture}</span>${children}
  <//>`;
}

/** Those who do not fit on a place are shown as "+n". */
function Pawns({ tag, pawns }) {
  const room = (place) => (place === AT_SEA ? SEATS_AT_SEA : SEATS.length);
  const crowds = PLACES.map((_, place) => pawns.filter(({ at }) => at === place));
  const draw = (pawn) => {
    const { length } = crowds[pawn.at];
    const index = crowds[pawn.at].indexOf(pawn);
    if (index >= room(pawn.at)) return null;
    const step = seat(pawn.at, index, length);
    return html`<${Pawn} key=${pawn.player.id} tag=${tag} step=${step} crowd=${length} ...${pawn} />`;
  };
  const more = ({ length }, place) =>
    length > room(place) &&
    html`<span class="map-more" style=${position(place, place === AT_SEA ? [1.55, 0] : [0, -0.44])}>
      +${length - room(place)}
    </span>`;
  return [pawns.map(draw), crowds.map(more)];
}

/**
 * `lit` lists the lit markers, which glow gold unless `colours` has each marker's. `pairs` is the
 * islands on each face of the die. `pawns` is a list
 * of `{player, at}`, with any other props for that pawn; `spot(place)` gives more props for a
 * marker. With `tag="button"` all of them can be tapped. The children lie in the open water.
 */
export function IslandMap({ scene, lit, colours, pairs = [], pawns = [], spot, tag = "div", children, ...props }) {
  const marker = (own, place = own.marker) =>
    html`<${Spot}
      key=${place}
      tag=${tag}
      own=${own}
      glow=${colours?.[place - 1]}
      name=${placeName(scene, place)}
      face=${pairs.findIndex((pair) => pair.includes(place)) + 1}
      lit=${lit.includes(place)}
      ...${spot?.(place)}
    />`;
  const airport = scene.places.some(({ aside }) => aside);
  return html`<div id="map" class="map" data-airport=${airport} ...${props}>
    <div class="map-route" />
    ${airport && html`<div class="map-runway"><${Icon} glyph=${pictures.airport} /></div>`}
    ${scene.places.map((own) => marker(own))}
    <div class="map-centre">${children}</div>
    <${Pawns} tag=${tag} pawns=${pawns} />
  </div>`;
}
