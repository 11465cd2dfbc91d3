// The guided game's hand. It shows the next step, so that nobody has to read.

import { calm, html, useEffect, useRef } from "/static/shared/ui.js";
import { middleOf } from "./sim-drag.js";

const CARRY = [
  [
    { offsetDistance: "0%", opacity: 0 },
    { offsetDistance: "0%", opacity: 1, offset: 0.2, easing: "ease-in-out" },
    { offsetDistance: "100%", opacity: 1, offset: 0.8 },
    { offsetDistance: "100%", opacity: 0 },
  ],
  { duration: 1900, iterations: Infinity },
];
const TAP = [
  { offsetDistance: ["0%", "100%"] },
  { duration: 450, iterations: Infinity, direction: "alternate", easing: "ease-in" },
];
const PALM =
  "M12 7a5 5 0 0 1 10 0v14a4.3 4.3 0 0 1 8 2a4.3 4.3 0 0 1 8 2a4.2 4.2 0 0 1 8 3v12c0 7-3 10-4 17H18C16 50 7 44 3 35c-2-5 4-8 9 0z";

/** `{hopper, island}`, with nulls for GO; or null. The hand waits while a roll is on show. */
export function stepOf({ scene, secret, fresh }) {
  const step = scene.screen.pointer ?? null;
  return secret || (fresh && step?.island) ? null : step;
}

function onPage(selector) {
  const { x, y, width } = middleOf(document.querySelector(selector));
  return { x: x + scrollX, y: y + scrollY, width };
}

function carry({ hopper, island }) {
  const from = onPage(`.map-pawn[data-player="${hopper}"]`);
  const to = onPage(`.map-spot[data-place="${island}"]`);
  const lift = Math.hypot(to.x - from.x, to.y - from.y) / 4;
  const bend = [(from.x + to.x) / 2, (from.y + to.y) / 2 - lift];
  const path = `M${from.x} ${from.y}Q${bend} ${to.x} ${to.y}`;
  return { path, trail: path, gesture: CARRY, tilt: "" };
}

/** The hand comes from above where STOP lies under GO, and leaves the word GO in sight. */
function pressGo() {
  const [go, stop] = ["go", "stop"].map((key) => onPage(`.key[data-button="${key}"]`));
  const above = stop.y > go.y + go.width / 4;
  const aside = (above ? -1 : 1) * (document.querySelector('[data-button="go"] .cap').offsetWidth / 6);
  const path = `M${go.x + 1.1 * aside} ${go.y + 2 * aside}l${-aside / 2} ${-aside}`;
  return { path, trail: "", gesture: TAP, tilt: above ? "166deg" : "" };
}

export function Pointer({ step }) {
  const [hand, trail] = [useRef(), useRef()];
  useEffect(() => {
    if (!step) return;
    let moving = null;
    const draw = () => {
      const plan = step.island ? carry(step) : pressGo();
      trail.current.setAttribute("d", plan.trail);
      const style = { offsetPath: `path("${plan.path}")`, offsetRotate: plan.tilt };
      Object.assign(hand.current.style, style, { visibility: "visible" });
      moving?.cancel();
      moving = calm() ? null : hand.current.animate(...plan.gesture);
    };
    // The trail starts at a pawn, which may still have been on its way.
    const arrived = ({ target, propertyName }) =>
      target.matches(".map-pawn.pointed") && ["left", "top"].includes(propertyName) && draw();
    const over = new AbortController();
    addEventListener("resize", draw, over);
    addEventListener("transitionend", arrived, over);
    draw();
    return () => over.abort();
  }, [step?.hopper, step?.island]);
  if (!step) return null;
  return html`<div id="pointer" aria-hidden="true" key="${step.hopper} ${step.island}">
    <svg id="trail"><path ref=${trail} /></svg>
    <svg id="hand" ref=${hand} viewBox="0 0 48 60">
      <path d=${PALM} /><path d="M22 21v9M30 23v8M38 25v7" />
    </svg>
  </div>`;
}
