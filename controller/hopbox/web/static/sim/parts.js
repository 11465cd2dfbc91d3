// Small helpers that every part of the page uses.

import { icon } from "../shared/pictures.js";

// The page's own signs, from the same icon font as the box's pictures.
const SIGNS = {
  games: 0xf0570,
  help: 0xf02d7,
  minus: 0xf1639,
  muted: 0xf0581,
  no: 0xf1398,
  phone: 0xf011c,
  play: 0xf040a,
  plus: 0xf11ec,
  screen: 0xf0502,
  sound: 0xf057e,
  stop: 0xf0e47,
  undo: 0xf054d,
  voice: 0xf00e6,
  yes: 0xf0e1e,
};

export const sign = (name) => icon(String.fromCodePoint(SIGNS[name]));
export const byId = (id) => document.getElementById(id);
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Strings become text, never markup. */
export function make(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter((child) => child !== null));
  return node;
}

export function coloured(node, colour) {
  node.style.setProperty("--colour", colour);
  return node;
}

/** Rebuild `node` only when `what` has changed, so that focus and animations are left alone. */
export function refill(node, what, build) {
  const state = JSON.stringify([document.documentElement.lang, what]);
  if (node.drawn === state) return;
  node.drawn = state;
  node.replaceChildren(...build().filter((child) => child !== null));
}

export function middleOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}
