// What can be done with the names of those who are here: print their passports, or play.

import { Icon } from "../shared/icons.js";
import { html, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { download } from "./access.js";
import { Button, Select, someOf } from "./parts.js";

const TEAMS = [0, 2, 3, 4, 5, 6];

export const NoFont = ({ names = [] }) =>
  names.length > 0 &&
  html`<p class="fault">
    <${Icon} name="alert" /><span>${t("page.list.no-font", { names: someOf(names) })}</span>
  </p>`;

/** `list()` resolves to `{names}` or `{class_id, today}`, or to null if it has said why not. */
export function Uses({ agent, count, list, onUsed }) {
  const [teams, setTeams] = useState(0);
  const [waits, setWaits] = useState(false);
  async function use(puts_aside) {
    const chosen = await list();
    if (!chosen) return;
    if (await agent.play({ do: "roster", ...chosen, teams, puts_aside })) {
      onUsed?.();
      agent.close();
    } else if (agent.notice === t("refused.not-now")) {
      agent.notify("");
      setWaits(true);
    }
  }
  async function print() {
    const chosen = await list();
    if (chosen) await download("/api/passports.pdf", JSON.stringify(chosen));
  }
  const ways = TEAMS.map((n) => [n, n ? t("page.teams", { count: n }) : t("page.no-teams")]);
  return html`
    <${Button} icon="printer" disabled=${!count} onClick=${() => agent.attempt(print)}>
      ${t("page.list.print")}
    <//>
    <div class="sheet-foot">
      ${waits &&
      html`<div class="game-waits stack">
        <p role="alert">${t("page.list.game-waits")}</p>
        <${Button} class="strong" onClick=${() => use(true)}>${t("page.list.put-aside")}<//>
      </div>`}
      <${Select} label=${t("page.list.play-as")} choices=${ways} value=${teams} onPick=${setTeams} />
      <${Button} class=${!waits && "strong"} disabled=${!count} onClick=${() => use(false)}>
        ${t("page.list.use", { count })}
      <//>
    </div>
  `;
}
