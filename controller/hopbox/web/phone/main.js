// The Travel Agent's page: the frame around the four tabs.

import { Minutes } from "../shared/clock.js";
import { follow } from "../shared/follow.js";
import { Glance } from "../shared/glance.js";
import { Icon } from "../shared/icons.js";
import { html, render } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Agent } from "./agent.js";
import { GameTab } from "./game.js";
import { Keys } from "./keys.js";
import { Notice, UnseenQuestion } from "./notices.js";
import { PlayTab } from "./play.js";
import { PlayersTab } from "./players.js";
import { ResultsTab } from "./results.js";

const TABS = {
  play: ["dice-5", PlayTab],
  players: ["account-group", PlayersTab],
  game: ["tune-variant", GameTab],
  results: ["history", ResultsTab],
};

function Page({ agent }) {
  const { scene, linked, live, sheet } = agent;
  const open = scene !== null;
  const View = TABS[agent.tab][1];
  return html`
    <header>
      <div class="brand">
        <h1>Hopbox <span>${t("page.agent")}</span></h1>
        ${open &&
        scene.time_limit &&
        html`<p class="time-left" role="timer">
          <${Icon} name="timer-outline" /><${Minutes} live=${live} countdown=${scene.time_limit} />
        </p>`}
      </div>
      ${open && html`<${Tabs} agent=${agent} />`}
      <p class="offline" role="alert">
        ${!linked && html`<${Icon} name="wifi-off" />${t("page.offline")}`}
      </p>
    </header>
    <main key=${open && agent.tab}>
      <div class="view">${open && html`<${View} agent=${agent} />`}</div>
    </main>
    <footer>
      <${Notice} text=${!sheet && agent.notice} />
      ${open && !sheet && html`<${UnseenQuestion} agent=${agent} />`}
      ${open && html`<${Keys} agent=${agent} />`}
    </footer>
    <${Glance} live=${live} update=${agent.update} />
    ${open && sheet && html`<${sheet.View} key=${sheet} agent=${agent} ...${sheet.props} />`}
  `;
}

const Tabs = ({ agent }) =>
  html`<nav>
    ${Object.entries(TABS).map(
      ([tab, [icon]]) =>
        html`<button
          aria-current=${tab === agent.tab ? "page" : null}
          onClick=${() => agent.turnTo(tab)}
        >
          <${Icon} name=${icon} />${t(`page.tab.${tab}`)}
        </button>`,
    )}
  </nav>`;

const agent = new Agent(() => {
  document.title = `Hopbox · ${t("page.agent")}`;
  render(html`<${Page} agent=${agent} />`, document.body);
  if (agent.scene) document.body.dataset.moment = agent.scene.moment.id;
});

follow("agent", (state) => agent.show(state));
