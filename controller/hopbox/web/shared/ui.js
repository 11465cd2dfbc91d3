// Preact with htm, which every page draws with. A string in a template is always text.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { Fragment, render } from "../vendor/preact.js";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";

export const html = htm.bind(h);

/** `classes("key", { idle: true, down: false })` is "key idle". */
export const classes = (...parts) =>
  parts
    .flatMap((part) => (part instanceof Object ? Object.keys(part).filter((k) => part[k]) : part))
    .filter(Boolean)
    .join(" ");

export const calm = () =>
  document.documentElement.classList.contains("calm") ||
  matchMedia("(prefers-reduced-motion: reduce)").matches;
