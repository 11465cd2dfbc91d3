// Moving the pawns: drag one, tap it and then an island, or use the arrow keys.

import { Icon } from "/static/shared/icons.js";
import { AT_SEA, ISLANDS, SKIP_3, placeName } from "/static/shared/map.js";
import { nameOf } from "/static/shared/people.js";
import { html, useEffect, useRef, useState } from "/static/shared/ui.js";
import { useMotion } from "/static/sim/mat.js";
import { placeOf } from "./places.js";
import { drag } from "./sim-drag.js";
import { floor } from "./sim-floor.js";

const CHEER_MS = 2200;
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const HOP = { transform: ["none", "translateY(-55%) scale(1.2)", "none"] };

const focus = (selector) => document.querySelector(selector)?.focus();

/** The props that make a `Mat`'s pawns movable. `step` is where the guide points. */
export function usePawns({ scene, screen, secret, hands }, step) {
  const [picked, pick] = useState(null); // a player's id
  const [dragged, setDragged] = useState(null);
  const dropped = useRef(new Map()).current; // where each pawn waits for the box's answer
  const wasDrag = useRef(false);
  const atTable = screen.tracking === "positions";
  const covered = screen !== scene.screen;
  const hoppers = screen.passports
    .filter(({ tied }) => tied || screen.phase !== "tie-break")
    .map((passport) => {
      const at = atTable ? placeOf(passport) : floor.at(passport.player, secret);
      return { ...passport, at: dropped.get(passport.player.id) ?? at };
    });
  const held = hoppers.find(({ player }) => player.id === picked);
  // At the table only the box sends anyone to the airport.
  const isTarget = (place) => place !== AT_SEA && (place < SKIP_3 || !atTable);

  async function move(id, place) {
    pick(null);
    if (atTable) {
      dropped.set(id, place);
      hands.redraw();
      await hands.tap({ do: "hop", player: id, island: place });
      if (dropped.get(id) === place) dropped.delete(id);
    } else {
      floor.move(id, place);
    }
    hands.redraw();
  }

  function tapPawn({ player: { id }, at }, byKeyboard) {
    if (wasDrag.current && !byKeyboard) return;
    // On a small map the pawns hide their island, so with one in hand a tap on them means the island.
    if (held && !byKeyboard && at !== held.at && isTarget(at)) return move(picked, at);
    pick(id === picked ? null : id);
    if (byKeyboard && id !== picked) focus('.map-spot[data-place="1"]');
  }

  function tapSpot(place, byKeyboard) {
    const waiting = hoppers.find(({ at }) => at === AT_SEA)?.player.id;
    const id = held?.player.id ?? screen.pointer?.hopper ?? waiting;
    if (covered || id === undefined || !isTarget(place)) return pick(null);
    move(id, place);
    if (byKeyboard) focus(`.map-pawn[data-player="${id}"]`);
  }

  /** In a tie-break of up to five, each holds a face of the die, and so both of its islands. */
  function isTaken(island, id) {
    if (screen.phase !== "tie-break" || hoppers.length > screen.pairs.length) return false;
    const pair = screen.pairs.find((both) => both.includes(island));
    return hoppers.some(({ player, at }) => player.id !== id && pair.includes(at));
  }

  function stepAlong(event, { player: { id }, at }) {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const after = (island) => ((island + way + 9) % 10) + 1;
    let next = ISLANDS.includes(at) ? after(at) : 1;
    while (isTaken(next, id)) next = after(next);
    move(id, screen.pointer?.hopper === id ? screen.pointer.island : next);
  }

  function lift(down, { player: { id }, at }) {
    wasDrag.current = false;
    if (down.button || covered) return;
    const onMove = (where) => {
      wasDrag.current = true;
      pick(id);
      setDragged({ id, ...where });
    };
    const onDrop = (place) => {
      setDragged(null);
      if (place && place !== at) move(id, place);
      else pick(null);
    };
    drag(down, { isTarget, onMove, onDrop });
  }

  const pawn = (hopper) => {
    const { player, at, stamps } = hopper;
    const inAir = dragged?.id === player.id;
    return {
      player,
      at,
      class: { dragged: inAir, pointed: step?.hopper === player.id },
      style: inAir ? { left: dragged.left, top: dragged.top } : null,
      disabled: covered,
      "aria-label": `${nameOf(player)}, ${placeName(scene, at)}`,
      "aria-pressed": player.id === picked,
      onClick: ({ detail }) => tapPawn(hopper, detail === 0),
      onKeyDown: (event) => stepAlong(event, hopper),
      onPointerDown: (event) => lift(event, hopper),
      // Chromium takes a flicked pawn for a fling, in spite of `touch-action`, and spends the next
      // tap on stopping it. A cancelled move starts none.
      onTouchMove: (event) => event.preventDefault(),
      children: html`<${Antics} at=${at} stamps=${stamps.length} />`,
    };
  };
  const spot = (place) => ({
    class: {
      over: dragged?.over === place,
      stamped: held?.stamps.includes(place),
      pointed: step?.island === place,
    },
    tabindex: held && isTarget(place) ? 0 : -1,
    onClick: ({ detail }) => tapSpot(place, detail === 0),
  });
  return {
    pawns: hoppers.map(pawn),
    spot,
    onClick: ({ target }) => target.closest("button") || pick(null),
    onKeyDown: ({ key }) => key === "Escape" && pick(null),
  };
}

/** The pawn around this hops when it moves, and a stamp rises from it when it has earned one. */
function Antics({ at, stamps }) {
  const pawn = useMotion(at, HOP, 550);
  const [cheered, setCheered] = useState(stamps);
  useEffect(() => {
    const timer = setTimeout(() => setCheered(stamps), stamps > cheered ? CHEER_MS : 0);
    return () => clearTimeout(timer);
  }, [stamps]);
  return html`<span class="cheer" hidden=${stamps <= cheered} ref=${(node) => void (pawn.current = node?.parentElement)}>
    <${Icon} name="stamper" />
  </span>`;
}
