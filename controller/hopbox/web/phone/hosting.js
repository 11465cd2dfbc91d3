// Above any part of a party or a lesson: where it is, and the host's three wishes. Pause is a key.

import { gameOf } from "../shared/follow.js";
import { html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Button } from "./parts.js";

const WISHES = { skip: "skip-next", again: "replay", "more-time": "clock-plus" };

/** Whether a view must leave this action out. Beside Skip, ending the whole party would be a trap. */
export const isTheHosts = ({ agenda }, { intent }) =>
  agenda.length > 0 && (intent.do in WISHES || intent.do === "endgame");

export function Hosting({ agent }) {
  const { agenda: [now, next], actions } = agent.scene;
  if (!now || gameOf(agent.scene).kind === "Lobby") return null;
  // Each keeps its place, so that a thumb on its way does not land on another.
  const wish = ([name, icon]) => {
    const action = actions.find(({ intent }) => intent.do === name);
    return html`<${Button} icon=${icon} disabled=${!action} onClick=${() => agent.play(action.intent)}>
      ${t(`menu.${name}`)}
    <//>`;
  };
  const slot = (when, { label }) => html`<span><small>${t(when)}</small> <b>${t(label)}</b></span>`;
  return html`<section class="card hosting">
    <p>${slot("page.now", now)}${next && slot("page.next", next)}</p>
    <div>${Object.entries(WISHES).map(wish)}</div>
  </section>`;
}
