// A card that lies over the table.

import { html, useLayoutEffect, useRef } from "../shared/ui.js";
import { t } from "../shared/words.js";

/** While it is open, no click or key reaches the box behind it. */
export function Sheet({ id, close, children }) {
  const dialog = useRef();
  const pressed = useRef(); // Selecting text may end outside, and that is no click on the table.
  useLayoutEffect(() => dialog.current.showModal(), []);
  return html`<dialog
    ref=${dialog}
    id=${id}
    class="sheet"
    aria-label=${t(`page.sim.${id}`)}
    onClose=${close}
    onMouseDown=${({ target }) => (pressed.current = target)}
    onClick=${({ target }) => target === dialog.current && pressed.current === target && close()}
  >
    <div>${children}</div>
  </dialog>`;
}
