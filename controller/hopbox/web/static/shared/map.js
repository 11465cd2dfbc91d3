// The sea with its oval of ten islands, the airport beside them, and the hoppers' pawns.
// Link map.css too, and give the element a width and a height: the map fills it.
//
//   const map = new IslandMap(element);       // or (element, "button") to make everything tappable
//   map.label(scene.islands, screen.pairs);   // again in a new language; pairs are optional
//   map.light([3, 4, 11]);                    // exactly these are lit
//   map.place([{ player, at: placeOf(passport) }]);   // every hopper who has a pawn
//   map.mark("asked", [3]);                   // a class of your own, on exactly these spots
//   map.centre.append(die);                   // the open water inside the oval is yours
//
// Places are numbered like the markers: 1 to 10 are the islands, and 11, 12 and 13 are Skip 3, 2
// and 1. AT_SEA is for a hopper on no island. `map.spots` and `map.pawns` give the elements, by
// place and by player id.

import { airportArt, faceArt, islandArt, pawnArt } from "./map-art.js";
import { animalIcon, icon, islandIcon, pictures } from "./pictures.js";
import { islandName, playerName, t } from "./words.js";

export const AT_SEA = 0;
export const SKIP_3 = 11;
export const ISLAND_COLOURS = [
  "#e0532f", "#a8419c", "#3568d4", "#0b8f9c", "#c92d45",
  "#2b86c5", "#2f8f3c", "#7252cc", "#c9700a", "#d43d84",
];

// x, y, dx and dy, as map.css reads them.
const PLACES = [
  [0.5, 1, 0, -0.8],
  [0.115, 0.135], [0.365, 0], [0.635, 0], [0.885, 0.135], [1, 0.5],
  [0.885, 0.865], [0.635, 1], [0.365, 1], [0.115, 0.865], [0, 0.5],
  [1, 0.2, 1.08, 0.1], [1, 0.59, 1.08, 0.05], [1, 0.98, 1.08, 0],
];
// Round the edge first, so that the marker's picture stays in sight.
const SEATS = [
  [-0.35, 0.02], [0.35, 0.02], [-0.21, -0.28], [0.21, -0.28], [-0.12, 0.1], [0.14, 0.1],
  [-0.44, -0.22], [0.44, -0.22], [0, -0.14],
];
const SEATS_AT_SEA = 8;

/** Where a passport's hopper stands. The box knows only at the table. */
export const placeOf = ({ airport, island }) =>
  airport ? SKIP_3 + 3 - airport : (island ?? AT_SEA);

export const colourOf = ({ key, id }) => `var(--animal-${key ?? (id % 6) + 1})`;

/** A hopper's animal, or else the first letters of their name. */
export function badgeOf({ key, name }) {
  return key ? animalIcon(key) : part("span", "letters", [...name].slice(0, 2).join(""));
}

function part(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function put(node, place, [aside, below] = [0, 0]) {
  const [x, y, dx = 0, dy = 0] = PLACES[place];
  const values = { x, y, dx: dx + aside, dy: dy + below };
  for (const [name, value] of Object.entries(values)) node.style.setProperty(`--${name}`, value);
}

function seat(place, index, crowd) {
  if (place === AT_SEA) return [0.45 * (index - (Math.min(crowd, SEATS_AT_SEA) - 1) / 2), 0];
  const closer = place >= SKIP_3 ? 0.72 : 1;
  return SEATS[index].map((step) => step * closer);
}

export class IslandMap {
  centre = part("div", "map-centre");
  spots = new Map();
  pawns = new Map();
  #element;
  #tag;
  #labels = "";

  constructor(element, tag = "div") {
    this.#element = element;
    this.#tag = tag;
    element.classList.add("map");
    element.append(part("div", "map-route"), part("div", "map-runway", icon(pictures.airport)));
    for (let place = 1; place < PLACES.length; place++) this.#addSpot(place);
    element.append(this.centre);
  }

  label(names, pairs = []) {
    const texts = [...names.map(islandName), ...[3, 2, 1].map((n) => t("page.sim.skip", { n }))];
    const labels = JSON.stringify([texts, pairs]);
    if (labels === this.#labels) return;
    this.#labels = labels;
    for (const [place, spot] of this.spots) {
      const face = pairs.findIndex((pair) => pair.includes(place)) + 1;
      const name = part("span", "", texts[place - 1] ?? "");
      spot.querySelector(".map-name").replaceChildren(...(face ? [faceArt(face)] : []), name);
    }
  }

  light(places) {
    this.mark("lit", places);
  }

  mark(className, places) {
    const chosen = new Set(places);
    for (const [place, spot] of this.spots) spot.classList.toggle(className, chosen.has(place));
  }

  /** `hoppers` is a list of `{player, at}`. Those who do not fit on a place are shown as "+n". */
  place(hoppers) {
    const shown = new Set();
    for (const more of this.#element.querySelectorAll(".map-more")) more.remove();
    for (let place = 0; place < PLACES.length; place++) {
      const crowd = hoppers.filter(({ at }) => at === place);
      const room = place === AT_SEA ? SEATS_AT_SEA : SEATS.length;
      crowd.slice(0, room).forEach(({ player }, index) => {
        const pawn = this.#pawn(player);
        pawn.dataset.at = place;
        pawn.style.setProperty("--size", crowd.length > 4 && place !== AT_SEA ? 0.8 : 1);
        const step = seat(place, index, crowd.length);
        pawn.classList.toggle("behind", step[1] < 0);
        put(pawn, place, step);
        shown.add(player.id);
      });
      if (crowd.length > room) {
        const more = part("span", "map-more", `+${crowd.length - room}`);
        put(more, place, place === AT_SEA ? [2, 0] : [0, -0.44]);
        this.#element.append(more);
      }
    }
    for (const [id, pawn] of this.pawns) {
      if (shown.has(id)) continue;
      pawn.remove();
      this.pawns.delete(id);
    }
  }

  #addSpot(place) {
    const inAirport = place >= SKIP_3;
    const turns = part("span", "", String(SKIP_3 + 3 - place));
    const picture = part("span", "map-picture", inAirport ? turns : islandIcon(place));
    const art = inAirport ? airportArt() : islandArt(place);
    const spot = part(this.#tag, "map-spot", art, picture, part("span", "map-name"));
    turns.ariaHidden = "true";
    spot.classList.toggle("airport", inAirport);
    spot.dataset.place = place;
    spot.style.setProperty("--colour", ISLAND_COLOURS[place - 1] ?? "#a8322a");
    put(spot, place);
    this.spots.set(place, spot);
    this.#element.append(spot);
  }

  #pawn(player) {
    let pawn = this.pawns.get(player.id);
    if (!pawn) {
      pawn = part(this.#tag, "map-pawn", pawnArt(), part("span", "map-picture"));
      pawn.dataset.player = player.id;
      if (this.#tag !== "button") pawn.setAttribute("role", "img");
      this.pawns.set(player.id, pawn);
      this.#element.append(pawn);
    }
    const look = `${player.key} ${player.name}`;
    if (pawn.dataset.look !== look) pawn.lastChild.replaceChildren(badgeOf(player));
    pawn.dataset.look = look;
    pawn.title = pawn.ariaLabel = playerName(player.name);
    pawn.style.setProperty("--colour", colourOf(player));
    return pawn;
  }
}
