// Names are never cut, since two children may differ only in the last letter. The type shrinks.

import { classes, html, useLayoutEffect, useRef } from "./ui.js";

const SMALLEST = 0.1;
const HALVINGS = 6;

function shrink(box) {
  const content = box.firstChild;
  const fits = (scale) => {
    content.style.fontSize = `${scale}em`;
    return content.offsetHeight <= box.clientHeight && content.scrollWidth <= content.clientWidth;
  };
  if (fits(1)) return;
  let [small, large] = [SMALLEST, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (small + large) / 2;
    if (fits(middle)) small = middle;
    else large = middle;
  }
  fits(small);
}

/** A box whose size comes from outside. What is in it is centred, and shrinks until it fits. */
export function Fit({ class: className, children, ...props }) {
  const box = useRef();
  const fitted = useRef();
  useLayoutEffect(() => {
    // Measuring is slow, and most redraws change only a light or a clock.
    const { textContent } = box.current;
    const content = `${className} ${box.current.querySelectorAll("*").length} ${textContent}`;
    if (content !== fitted.current) shrink(box.current);
    fitted.current = content;
  });
  useLayoutEffect(() => {
    const node = box.current;
    const again = () => shrink(node);
    const sizes = new ResizeObserver(again);
    sizes.observe(node);
    document.fonts.addEventListener("loadingdone", again);
    return () => {
      sizes.disconnect();
      document.fonts.removeEventListener("loadingdone", again);
    };
  }, []);
  return html`<div ref=${box} class=${classes("fit", className)} ...${props}>
    <div>${children}</div>
  </div>`;
}
