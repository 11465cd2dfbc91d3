// What the big screen and the virtual box's page have in common around their views.

import { html, render, useLayoutEffect } from "./ui.js";
import { has, t } from "./words.js";

/** Draw `<Page>` into `#page`, or say why there is nothing to draw. */
export function drawPage(Page, state) {
  if (!state.scene && state.linked) return;
  document.querySelector("body > .waiting")?.remove();
  const lost = html`<p class="waiting" role="alert">${t("page.no-link")}</p>`;
  render(state.scene ? html`<${Page} ...${state} />` : lost, document.getElementById("page"));
}

/** Name the scene on show in `<body data-…>`, for the style sheets. */
export function useBodyData({ screen, mode, hint, moment }) {
  useLayoutEffect(() => {
    Object.assign(document.body.dataset, { screen: screen.kind, mode, hint, moment: moment.id });
  });
}

export const gameTitle = (game) => t(has(`game.${game}`) ? `game.${game}` : `preset.${game}`);
