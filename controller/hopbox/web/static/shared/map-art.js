// The map's drawings: an island with its marker, a pawn and a die's face. See map.js.

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const BULBS = 9; // as on a real floor marker

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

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
  const bulbs = Array.from({ length: BULBS }, (_, i) =>
    svg("circle", {
      class: "map-bulb",
      cy: 4 - radius,
      r: 2.7,
      transform: `rotate(${(360 / BULBS) * i})`,
    }),
  );
  return [
    svg("circle", { class: "map-rim", r: radius }),
    svg("circle", { class: "map-top", r: radius - 8 }),
    ...bulbs,
  ];
}

/** A leaning palm, with its foot at 0 0. */
function palm(transform) {
  const fronds = [-165, -120, -65, -20, 25, 155].map((angle) =>
    svg("path", {
      class: "map-frond",
      d: "M0 0Q7-7 16 0Q8 3 0 0",
      transform: `translate(6 -21) rotate(${angle})`,
    }),
  );
  const trunk = svg("path", { class: "map-trunk", d: "M0 0Q0-12 6-21" });
  return svg("g", { transform }, trunk, ...fronds);
}

const art = (...parts) =>
  svg("svg", { class: "map-art", viewBox: "-50 -50 100 100", "aria-hidden": true }, ...parts);

export function islandArt(island) {
  return art(
    svg("path", { class: "map-shallows", d: coast(island, 52) }),
    svg("path", { class: "map-shore", d: coast(island, 44), transform: "translate(0 3.5)" }),
    svg("path", { class: "map-sand", d: coast(island, 44) }),
    palm(`scale(${island % 2 ? -1 : 1} 1) translate(31 -13) scale(${0.85 + (island % 3) / 10})`),
    ...marker(32),
  );
}

export const airportArt = () => art(...marker(39));

export function pawnArt() {
  return svg(
    "svg",
    { viewBox: "0 0 50 60", "aria-hidden": true },
    svg("ellipse", { cx: 25, cy: 58, rx: 21, ry: 5 }),
    svg("path", { d: "M15 40A20.5 20.5 0 1 1 35 40L42 53Q42 58 25 58T8 53Z" }),
  );
}

/** A die's face, 1 to 6; blank for null. */
export function faceArt(face) {
  const pips = (PIPS[face - 1] ?? []).map((pip) =>
    svg("circle", { cx: 26 + 24 * (pip % 3), cy: 26 + 24 * Math.floor(pip / 3), r: 9.5 }),
  );
  const body = svg("rect", { width: 100, height: 100, rx: 22 });
  return svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, body, ...pips);
}
