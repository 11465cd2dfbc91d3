// Moving the pawns: drag one, tap it and then an island, or use the arrow keys.

import { AT_SEA, SKIP_3, placeOf } from "../shared/map.js";
import { icon, pictures } from "../shared/pictures.js";
import { islandName, playerName, t } from "../shared/words.js";
import { gameOf } from "../shared/players.js";
import { calm, make, middleOf } from "./parts.js";

const DRAG_PIXELS = 6;
const CHEER_MS = 2200;
const REACH = 0.8; // of an island's width, from its middle
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class Pawns {
  #map;
  #floor;
  #hop;
  #scene = null;
  #picked = null; // a player's id
  #dropped = new Map(); // where each pawn waits for the box's answer
  #dragged = false;

  /** `hop(id, island)` asks the box, and resolves when the scene that it led to is on show. */
  constructor(element, map, floor, hop) {
    this.#map = map;
    this.#floor = floor;
    this.#hop = hop;
    element.addEventListener("pointerdown", (event) => this.#drag(event));
    element.addEventListener("click", (event) => this.#click(event));
    element.addEventListener("keydown", (event) => this.#key(event));
    // Chromium takes a flicked pawn for a fling, in spite of `touch-action`, and spends the next
    // tap on stopping it. A cancelled move starts none.
    const noFling = (event) => event.target.closest(".map-pawn") && event.preventDefault();
    element.addEventListener("touchmove", noFling, { passive: false });
  }

  show(scene) {
    const earlier = this.#game?.passports ?? [];
    this.#scene = scene;
    const hoppers = this.#hoppers();
    const before = new Map([...this.#map.pawns].map(([id, pawn]) => [id, pawn.dataset.at]));
    if (!hoppers.some(({ player }) => player.id === this.#picked)) this.#picked = null;
    this.#map.place(hoppers);
    for (const { player, at } of hoppers) {
      const pawn = this.#map.pawns.get(player.id);
      if (!pawn) continue;
      pawn.ariaLabel = `${playerName(player.name)}, ${this.#placeName(at)}`;
      pawn.ariaPressed = player.id === this.#picked;
      pawn.disabled = !this.#game;
      if (before.get(player.id) !== String(at) && !calm()) {
        const transform = ["none", "translateY(-55%) scale(1.2)", "none"];
        pawn.animate({ transform }, { duration: 550, easing: "ease-in-out" });
      }
    }
    this.#cheer(earlier);
    const held = this.#game?.passports.find(({ player }) => player.id === this.#picked);
    this.#map.mark("stamped", held?.stamps ?? []);
    for (const [place, spot] of this.#map.spots) {
      spot.tabIndex = held && this.#isTarget(place) ? 0 : -1;
    }
  }

  /** The animal keys of the pawns that stand on the island that the box is asking about. */
  answers() {
    const game = this.#game;
    if (!game?.asking) return [];
    return game.passports
      .filter(({ player, claimed }) => !claimed && this.#floor.at(player) === game.asking)
      .filter(({ tied }) => tied || game.phase !== "tie-break")
      .map(({ player }) => player.key);
  }

  get #game() {
    return this.#scene?.screen.kind === "Islands" ? this.#scene.screen : null;
  }

  #hoppers() {
    const screen = gameOf(this.#scene);
    if (screen.kind === "Lobby" && screen.game === "island-hop") {
      return screen.players.map((player) => ({ player, at: AT_SEA }));
    }
    if (screen.kind !== "Islands") return [];
    const known = screen.tracking === "positions";
    return screen.passports
      .filter(({ tied }) => tied || screen.phase !== "tie-break")
      .map((passport) => {
        const { player } = passport;
        const at = known ? placeOf(passport) : this.#floor.at(player);
        return { player, at: this.#dropped.get(player.id) ?? at };
      });
  }

  /** A stamp rises from the pawn of each hopper who has just earned one. */
  #cheer(earlier) {
    const counts = new Map(earlier.map(({ player, stamps }) => [player.id, stamps.length]));
    for (const { player, stamps } of this.#game?.passports ?? []) {
      if (!(stamps.length > counts.get(player.id))) continue;
      const cheer = make("span", "cheer", icon(pictures.stamp));
      this.#map.pawns.get(player.id)?.prepend(cheer);
      setTimeout(() => cheer.remove(), CHEER_MS);
    }
  }

  #placeName(place) {
    if (place === AT_SEA) return t("page.sim.at-sea");
    if (place >= SKIP_3) return t("page.sim.skip", { n: SKIP_3 + 3 - place });
    return islandName(this.#scene.islands[place - 1]);
  }

  // At the table only the box sends anyone to the airport.
  #isTarget(place) {
    return place < SKIP_3 || this.#game?.tracking !== "positions";
  }

  #pick(id) {
    this.#picked = id;
    this.show(this.#scene);
  }

  async #move(id, place) {
    if (this.#game?.tracking !== "positions") {
      this.#picked = null;
      return this.#floor.move(id, place);
    }
    this.#dropped.set(id, place);
    this.#pick(null);
    await this.#hop(id, place);
    if (this.#dropped.get(id) === place) this.#dropped.delete(id);
    this.show(this.#scene);
  }

  #click({ target, detail }) {
    const byKeyboard = detail === 0;
    if (!this.#game || (this.#dragged && !byKeyboard)) return;
    const pawn = target.closest(".map-pawn");
    if (pawn) {
      const id = Number(pawn.dataset.player);
      this.#pick(id === this.#picked ? null : id);
      if (byKeyboard && this.#picked !== null) this.#map.spots.get(1).focus();
      return;
    }
    const place = Number(target.closest(".map-spot")?.dataset.place);
    const waiting = this.#hoppers().find(({ at }) => at === AT_SEA)?.player.id;
    const id = this.#picked ?? this.#game.pointer?.hopper ?? waiting;
    if (!place || id === undefined || !this.#isTarget(place)) return this.#pick(null);
    this.#move(id, place);
    if (byKeyboard) this.#map.pawns.get(id)?.focus();
  }

  #key(event) {
    if (event.key === "Escape") return this.#pick(null);
    const pawn = event.target.closest(".map-pawn");
    const step = ARROWS[event.key];
    if (!pawn || !step || !this.#game) return;
    event.preventDefault();
    const id = Number(pawn.dataset.player);
    const at = Number(pawn.dataset.at);
    const { pointer } = this.#game;
    const next = at === AT_SEA || at >= SKIP_3 ? 1 : ((at + step + 9) % 10) + 1;
    this.#move(id, pointer?.hopper === id ? pointer.island : next);
  }

  #drag(down) {
    this.#dragged = false;
    const pawn = down.target.closest(".map-pawn");
    if (!pawn || !this.#game || down.button) return;
    const id = Number(pawn.dataset.player);
    const held = new AbortController();
    const on = (type, listener) => pawn.addEventListener(type, listener, { signal: held.signal });
    let moved = false;
    let over = null;
    pawn.setPointerCapture(down.pointerId);
    on("pointermove", ({ clientX: x, clientY: y }) => {
      if (!moved && Math.hypot(x - down.clientX, y - down.clientY) < DRAG_PIXELS) return;
      if (!moved) this.#pick(id);
      moved = this.#dragged = true;
      const sea = pawn.parentElement.getBoundingClientRect();
      pawn.classList.add("dragged");
      pawn.style.left = `${Math.min(Math.max(x - sea.left, 0), sea.width)}px`;
      pawn.style.top = `${Math.min(Math.max(y - sea.top, 0), sea.height)}px`;
      over = this.#placeNear(x, y);
      this.#map.mark("over", [over]);
    });
    const letGo = ({ type }) => {
      held.abort();
      if (!moved) return;
      pawn.classList.remove("dragged");
      pawn.style.left = pawn.style.top = "";
      this.#map.mark("over", []);
      const stays = type !== "pointerup" || !over || over === Number(pawn.dataset.at);
      if (stays) this.#pick(null);
      else this.#move(id, over);
    };
    on("pointerup", letGo);
    on("pointercancel", letGo);
  }

  #placeNear(x, y) {
    let nearest = { place: null, distance: REACH };
    for (const [place, spot] of this.#map.spots) {
      const middle = middleOf(spot);
      const distance = Math.hypot(x - middle.x, y - middle.y) / middle.width;
      if (distance < nearest.distance && this.#isTarget(place)) nearest = { place, distance };
    }
    return nearest.place;
  }
}
