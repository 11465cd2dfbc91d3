// Dragging a pawn over the map.

const DRAG_PIXELS = 6;
const REACH = 0.8; // of an island's width, from its middle

export function middleOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}

function placeNear(map, x, y, isTarget) {
  let nearest = { place: null, distance: REACH };
  for (const spot of map.querySelectorAll(".map-spot")) {
    const place = Number(spot.dataset.place);
    const middle = middleOf(spot);
    const distance = Math.hypot(x - middle.x, y - middle.y) / middle.width;
    if (distance < nearest.distance && isTarget(place)) nearest = { place, distance };
  }
  return nearest.place;
}

/**
 * Follow the pointer that went `down` on a pawn. `onMove({left, top, over})` is called once it is
 * more than a tap, and then `onDrop(place)`, with null for open water.
 */
export function drag(down, { isTarget, onMove, onDrop }) {
  const pawn = down.currentTarget;
  const map = pawn.closest(".map");
  const held = new AbortController();
  const on = (type, listener) => pawn.addEventListener(type, listener, { signal: held.signal });
  const within = (value, size) => `${Math.min(Math.max(value, 0), size)}px`;
  let moved = false;
  let over = null;
  pawn.setPointerCapture(down.pointerId);
  on("pointermove", ({ clientX: x, clientY: y }) => {
    moved ||= Math.hypot(x - down.clientX, y - down.clientY) >= DRAG_PIXELS;
    if (!moved) return;
    const sea = map.getBoundingClientRect();
    over = placeNear(map, x, y, isTarget);
    onMove({ left: within(x - sea.left, sea.width), top: within(y - sea.top, sea.height), over });
  });
  const letGo = ({ type }) => {
    held.abort();
    if (moved) onDrop(type === "pointerup" ? over : null);
  };
  on("pointerup", letGo);
  on("pointercancel", letGo);
}
