// The second step: each light blinks in turn, and its owner says which marker it is.

import { Button } from "/static/agent/parts.js";
import { Icon, IslandIcon, pictures } from "/static/shared/icons.js";
import { html, useEffect, useState } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";

export const MARKERS = 13;
const RENEW_MS = 60_000; // The box stops a blink that nobody has asked for in two minutes.
const GRID = { display: "grid", gridTemplateColumns: "1fr 1fr", gap: "0.4rem" };

export function Matcher({ ask, islands, controllers, onDone, onBack }) {
  const [answers, setAnswers] = useState([]);
  const total = controllers.reduce((sum, { markers }) => sum + markers.length, 0);
  const at = answers.length;

  /** The controllers, with `marker(n)` for the nth light of them all. */
  function filled(marker) {
    let light = 0;
    return controllers.map((it) => ({ ...it, markers: it.markers.map(() => marker(light++)) }));
  }

  useEffect(() => {
    const lit = filled((light) => Number(light === at)).find(({ markers }) => markers.includes(1));
    const blink = () => ask("blink", { controller: lit });
    const timer = setInterval(blink, RENEW_MS);
    blink();
    return () => clearInterval(timer);
  }, [at]);
  useEffect(() => () => ask("blink", {}), []);

  function answer(marker) {
    const all = [...answers, marker];
    if (all.length === total) onDone(filled((light) => all[light]));
    else setAnswers(all);
  }

  const choice = (marker) =>
    html`<${Button} disabled=${answers.includes(marker)} onClick=${() => answer(marker)}>
      ${marker <= islands.length
        ? html`<${IslandIcon} island=${marker} />${marker} ${islands[marker - 1].name}`
        : html`<${Icon} glyph=${pictures.airport} />${t("page.skip", { count: MARKERS + 1 - marker })}`}
    <//>`;
  const inOrder = () => onDone(filled((light) => light + 1));
  return html`<p role="status"><strong>${t("page.lights.which", { n: at + 1, total })}</strong></p>
    <div style=${GRID}>
      ${Array.from({ length: MARKERS }, (_, place) => choice(place + 1))}
      <${Button} onClick=${() => answer(0)}>${t("page.lights.no-marker")}<//>
    </div>
    ${total === MARKERS &&
    controllers.length === 1 &&
    html`<${Button} class="strong" disabled=${at > 0} onClick=${inOrder}
      >${t("page.lights.in-order")}<//
    >`}
    <${Button} onClick=${at ? () => setAnswers(answers.slice(0, -1)) : onBack}
      >${t("page.lights.back")}<//
    >`;
}
