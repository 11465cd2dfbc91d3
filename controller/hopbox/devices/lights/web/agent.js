// Choosing the colour lights: find the controllers, then say which marker each blinking light is.

import { Button } from "/static/agent/parts.js";
import { html, render, useEffect, useState } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";
import { Finder } from "./finder.js";
import { Matcher } from "./matcher.js";

export const title = "page.lights.title";
export const icon = "led-strip-variant";

export function mount(element, { post, agent }) {
  render(html`<${Lights} post=${post} islands=${agent.scene.theme.islands} />`, element);
  return () => render(null, element);
}

function Lights({ post, islands }) {
  const [chosen, setChosen] = useState(null);
  const [before, setBefore] = useState(null); // what Undo would bring back
  const [finding, setFinding] = useState(false);
  const [matching, setMatching] = useState(null);
  const [problem, setProblem] = useState("");

  /** Resolves to the answer, or to null once the problem is on show. */
  async function ask(action, body) {
    setProblem("");
    return post(action, body).catch((error) => (setProblem(error.message), null));
  }

  async function choose(controllers, undoing) {
    const answer = await ask("choose", { controllers });
    if (!answer) return;
    setBefore(undoing ? null : chosen.controllers);
    setChosen(answer);
    setFinding(false);
    setMatching(null);
  }

  useEffect(() => void ask("chosen").then(setChosen), []);

  const step = matching
    ? html`<${Matcher} ...${{ ask, islands }} controllers=${matching} onDone=${choose}
        onBack=${() => setMatching(null)} />`
    : finding
      ? html`<${Finder} ask=${ask} onPicked=${setMatching} onBack=${() => setFinding(false)} />`
      : chosen && html`<${Summary} ...${{ chosen, before, choose }} find=${() => setFinding(true)} />`;
  return html`${problem && html`<p class="problem" role="alert">${problem}</p>`}${step}`;
}

function Summary({ chosen: { fixed, controllers, gone }, before, choose, find }) {
  const line = ({ host, name, markers }) =>
    html`<p>
      <strong>${name ?? host}</strong>: ${t("page.lights.count", { n: markers.filter(Boolean).length })}
      ${gone.includes(host) && html` <span class="problem">${t("page.lights.gone")}</span>`}
    </p>`;
  const any = controllers.length > 0;
  if (fixed) return html`${controllers.map(line)}<p class="quiet">${t("page.lights.fixed")}</p>`;
  return html`${any ? controllers.map(line) : html`<p>${t("page.lights.none")}</p>`}
    <${Button} class="strong" icon="magnify" onClick=${find}>${t("page.lights.find")}<//>
    ${any && html`<${Button} onClick=${() => choose([])}>${t("page.lights.forget")}<//>`}
    ${before &&
    html`<${Button} icon="undo" onClick=${() => choose(before, true)}>${t("page.lights.undo")}<//>`}`;
}
