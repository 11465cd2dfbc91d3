// A sheet that rises over the page.

import { html, useLayoutEffect, useRef } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Notice, UnseenQuestion } from "./notices.js";
import { Button } from "./parts.js";

/** `onClose` is for a sheet that has something to finish first. It must then close the sheet. */
export function Sheet({ agent, title, titleId = "sheet-title", onClose = () => agent.close(), children }) {
  const dialog = useRef();
  useLayoutEffect(() => {
    const opened = dialog.current;
    opened.showModal();
    return () => opened.close(); // which gives the focus back
  }, []);
  function cancel(event) {
    if (event.target !== dialog.current) return; // a file chooser was dismissed
    event.preventDefault();
    onClose();
  }
  // A browser closes the dialog on a second Back, whatever `cancel` has said.
  const closed = ({ target }) => target.isConnected && agent.close();
  return html`<dialog
    ref=${dialog}
    aria-labelledby=${titleId}
    onCancel=${cancel}
    onClose=${closed}
  >
    <${UnseenQuestion} agent=${agent} leave=${onClose} />
    <div class="sheet">
      <div class="sheet-head">
        <h2 id=${titleId}>${title}</h2>
        <${Button} class="round" icon="close" aria-label=${t("page.close")} onClick=${onClose} />
      </div>
      ${children}
    </div>
    <${Notice} text=${agent.notice} />
  </dialog>`;
}
