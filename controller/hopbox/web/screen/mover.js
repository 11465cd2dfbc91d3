// A jointed child who does a move, for the room to copy. The moves are in motions.js.
//
// Each joint is given its transform in every frame, as --0 to --16, and mover.css plays them. So
// whatever stops the page's animations holds the figure still.

import { pictureUrl } from "../shared/glyphs.js";
import { html, useMemo } from "../shared/ui.js";
import { MOTIONS } from "./motions.js";

const FRAMES = 16; // as in mover.css
// `seen` is the share of a bend that goes sideways, and `bends` the angle that an elbow or knee prefers.
const ARM = { from: [19, -46], bone: 33, seen: 0.7, bends: 55 };
const LEG = { from: [11, 0], bone: 35.5, seen: 0.6, bends: 0 };
const STANDING = { hands: [[[34, 16]], [[34, 16]]], feet: [[[15, 70]], [[15, 70]]], hips: [[0, 0]], lean: [0], nod: [0], knees: LEG.seen };
// The skin, the hair and the shirt. Each move keeps one child, so that all of them come up.
const CHILDREN = [
  ["#f4c29b", "#7a4419", "#f0483e"],
  ["#9a6240", "#24160f", "#ffb400", "bunches"],
  ["#dda574", "#33221a", "#9b59e0"],
  ["#f8d2b6", "#d9822b", "#12a5c9", "bunches"],
];

const isOverhead = ([x, y]) => x < 24 && y < -98;
const degrees = (radians) => (radians * 180) / Math.PI;
const blend = (a, b, share) => (Array.isArray(a) ? a.map((v, i) => blend(v, b[i], share)) : a + (b - a) * share);

/** Where a track is in each frame. It eases between a few points, and runs evenly through many. */
const framesOf = (track) =>
  Array.from({ length: FRAMES + 1 }, (_, frame) => {
    const at = (frame / FRAMES) * track.length;
    const share = track.length > 2 ? at % 1 : (1 - Math.cos((at % 1) * Math.PI)) / 2;
    return blend(track[Math.floor(at) % track.length], track[Math.ceil(at) % track.length], share);
  });

const joint = (transforms) => Object.fromEntries(transforms.map((each, frame) => [`--${frame}`, each]));
const turning = (angles) => joint(angles.map((angle) => `rotate(${angle.toFixed(1)}deg)`));
const sliding = (points) => joint(points.map(([x, y]) => `translate(${x}px, ${y}px)`));

/**
 * The angles and the length of a limb's two bones that bring its end to each point, bending one
 * `way` or the other. Part of a bend points at the room, so a bent limb looks shorter.
 */
function reach({ from, seen, ...limb }, points, way) {
  let last;
  return points.map(([x, y]) => {
    const [across, down] = [x - from[0], y - from[1]];
    const bone = limb.bone * (isOverhead([x, y]) ? 1.3 : 1); // to clear so large a head
    const half = Math.min(bone, Math.hypot(across, down) / 2);
    const aside = seen * Math.sqrt(bone ** 2 - half ** 2);
    const bend = way * degrees(Math.atan2(aside, half));
    let aim = degrees(Math.atan2(down, across));
    // From 179 to -179 degrees is a small turn, not a whole swing back.
    aim += 360 * Math.round(((last ?? aim) - aim) / 360);
    last = aim;
    return { upper: aim + bend, lower: -2 * bend, length: Math.hypot(half, aside) };
  });
}

function Limb({ limb, points, side, kind, children }) {
  const ease = (frames) => frames.reduce((sum, { upper }) => sum + Math.cos(((upper - limb.bends) * Math.PI) / 180), 0);
  const [frames] = [1, -1].map((way) => reach(limb, points, way)).sort((a, b) => ease(b) - ease(a));
  const next = (angle) => joint(frames.map((at) => `translate(${at.length}px) rotate(${angle(at)}deg)`));
  const shortened = joint(frames.map(({ length }) => `scaleX(${length / limb.bone})`));
  const bone = (...layers) =>
    html`<g class="joint" style=${shortened}>
      ${layers.map((layer) => html`<path class=${layer} d="M0 0H${layer === "sleeve" ? 15 : limb.bone}" />`)}
    </g>`;
  return html`<g class=${kind} transform="scale(${side} 1) translate(${limb.from})">
    <g class="joint" style=${turning(frames.map(({ upper }) => upper))}>
      ${bone("edge")}
      <g class="joint" style=${next(({ lower }) => lower)}>
        ${bone("edge", "skin")}
        <g class="joint" style=${next(({ upper, lower }) => -upper - lower)}>${children}</g>
      </g>
      ${bone("skin", "sleeve")}
    </g>
  </g>`;
}

const prop = ([name, x, y, size] = []) =>
  name && html`<image href=${pictureUrl(name)} x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} />`;

const head = (face, bunches) => html`
  ${bunches && html`<circle class="hair" cx="-25" cy="-39" r="10" /><circle class="hair" cx="25" cy="-39" r="10" />`}
  <circle class="bare" cx="-24" cy="-20" r="5" /><circle class="bare" cx="24" cy="-20" r="5" />
  <circle class="bare" cy="-22" r="24" />
  <path class="hair" d="M-25-22C-31-56 31-56 25-22Q22-32 13-36Q-4-27-19-33Q-23-29-25-22" />
  <circle class="cheek" cx="-15" cy="-13" r="4" /><circle class="cheek" cx="15" cy="-13" r="4" />
  ${face === "calm"
    ? html`<path class="line" d="M-13-22q4 4 8 0M5-22q4 4 8 0" />`
    : html`<circle class="eye" cx="-9" cy="-22" r="3.2" /><circle class="eye" cx="9" cy="-22" r="3.2" />`}
  ${face === "open" ? html`<path class="mouth" d="M-8-14H8a8 9 0 0 1-16 0" />` : html`<path class="line" d="M-7-12q7 7 14 0" />`}
`;

const CHAIR = html`<g class="chair">
  <rect x="-29" y="-36" width="58" height="62" rx="8" />
  <ellipse cx="-43" cy="38" rx="10" ry="38" transform="rotate(7 -43 38)" />
  <ellipse cx="43" cy="38" rx="10" ry="38" transform="rotate(-7 43 38)" />
  <path d="M-42 38H42M-28 20V68H28V20" />
</g>`;
const SEATED = { feet: [[[12, 60]], [[12, 60]]], hips: [[0, 8]], knees: 0.1, toes: false, floor: undefined };

function draw(move, seated) {
  const motion = { ...STANDING, ...MOTIONS[move], ...(seated && SEATED) };
  const [skin, hair, shirt, bunches] = CHILDREN[motion.child ?? Object.keys(MOTIONS).indexOf(move) % CHILDREN.length];
  const hips = framesOf(motion.hips);
  const leg = (side, index) => {
    const points = framesOf(motion.feet[index]).map(([x, y], frame) => [x - side * hips[frame][0], y - hips[frame][1]]);
    return html`<${Limb} kind="leg" limb=${{ ...LEG, seen: motion.knees }} points=${points} side=${side}>
      <path class="shoe" d="M-7-3Q0-8 7-3Q18-1 17 7H-7Z" transform=${motion.toes ? "rotate(50)" : null} />
    <//>`;
  };
  const arm = (side, index) =>
    html`<${Limb} kind="arm" limb=${ARM} points=${framesOf(motion.hands[index])} side=${side}>
      ${index === 0 && prop(motion.holds)}<circle class="bare" r="7.5" />
    <//>`;
  // Arms that meet above the head go behind it, so that the face is never hidden.
  const overhead = motion.hands.flat().some(isOverhead);
  const nodding = html`<g transform="translate(0 -52)">
    <g class="joint" style=${turning(framesOf(motion.nod))}>${head(motion.face, bunches)}</g>
  </g>`;
  const style = { "--beat": `${motion.beat}s`, "--skin": skin, "--hair": hair, "--shirt": shirt };
  return html`<svg class="mover" data-move=${move} viewBox="-105 -140 210 225" style=${style} aria-hidden="true">
    <ellipse class="shadow" cy="77" rx="62" ry="7" />
    ${seated && CHAIR}
    <g class="joint" style=${sliding(hips)}>
      ${[1, -1].map(leg)}
      <rect class="shorts" x="-20" y="-10" width="40" height="19" rx="8" />
      <g class="joint" style=${turning(framesOf(motion.lean))}>
        <path class="shirt" d="M-20-2V-42q0-11 11-11H9q11 0 11 11V-2q-20 5-40 0Z" />
        ${!overhead && nodding}
        ${prop(motion.with)}
        ${motion.keys && html`<path class="keys" d="M-54-12H54V10H-54Z" /><path class="sharps" d="M-46-5H50" />`}
        ${[1, -1].map(arm)} ${overhead && nodding}
      </g>
    </g>
    ${prop(motion.floor)}
  </svg>`;
}

export const canShow = (move) => Object.hasOwn(MOTIONS, move);

export const Mover = ({ move, seated }) => useMemo(() => draw(move, seated), [move, seated]);
