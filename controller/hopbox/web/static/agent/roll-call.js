// The check of a class list: who is here, which lines were left out, and what to do with the names.

import { html, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { download } from "./access.js";
import { Button, Select } from "./parts.js";

const TEAMS = [0, 2, 3, 4, 5, 6];
const MOST_UNFOLDED = 6; // lines left out; more would push the names out of sight

function useLines() {
  const [lines, setLines] = useState(new Set());
  const toggle = (line) =>
    setLines((old) => new Set(old.has(line) ? [...old].filter((n) => n !== line) : [...old, line]));
  return [lines, toggle];
}

export function RollCall({ agent, reading }) {
  const [absent, toggleAbsent] = useLines();
  const [takenBack, toggleTakenBack] = useLines();
  const [swapped, setSwapped] = useState(false);

  // A line may hold several names, so a child is known by their place in the reading.
  const lines = [...reading.children, ...reading.left_out].map((child, id) => ({
    ...child,
    id,
    name: (swapped && child.swapped) || child.name,
  }));
  const leftOut = lines.slice(reading.children.length);
  const children = lines
    .filter(({ id, reason }) => !reason || takenBack.has(id))
    .sort((a, b) => a.line - b.line);
  const counts = new Map();
  for (const { name } of children) counts.set(name, (counts.get(name) ?? 0) + 1);

  const row = ({ id, name }) =>
    html`<li key=${id}>
      <label class="line">
        <input type="checkbox" checked=${!absent.has(id)} onChange=${() => toggleAbsent(id)} />
        <bdi>${name}</bdi>
        ${counts.get(name) > 1 && html`<span class="tag">${t("page.list.same-name")}</span>`}
      </label>
    </li>`;
  const present = children.filter(({ id }) => !absent.has(id)).map(({ name }) => name);
  return html`
    ${leftOut.length > 0 &&
    html`<${LeftOut} lines=${leftOut} takenBack=${takenBack} onToggle=${toggleTakenBack} />`}
    <p class="quiet">${t("page.list.check.help")}</p>
    ${children.some((child) => child.swapped) &&
    html`<${Button} icon="swap-horizontal" onClick=${() => setSwapped(!swapped)}>
      ${t("page.list.swap")}
    <//>`}
    <ol class="rows roll-call">
      ${children.map(row)}
    </ol>
    <${Uses} agent=${agent} names=${present} />
  `;
}

/** A line that is taken back stays in its place here, so that no other slides under the finger. */
function LeftOut({ lines, takenBack, onToggle }) {
  const row = ({ id, line, text, name, reason }) => {
    const back = takenBack.has(id);
    return html`<li class="line" key=${id}>
      <span><bdi>${text}</bdi><small>${t("page.list.line", { line, reason })}</small></span>
      ${name &&
      html`<${Button}
        icon=${back ? "check-bold" : "plus"}
        aria-label=${`${t("page.add")}: ${name}`}
        aria-pressed=${back}
        onClick=${({ detail }) => detail < 2 && onToggle(id)}
        >${t("page.add")}<//
      >`}
    </li>`;
  };
  return html`<details class="left-out" open=${lines.length <= MOST_UNFOLDED}>
    <summary><b>${t("page.list.left-out", { count: lines.length })}</b></summary>
    <ul class="rows">
      ${lines.map(row)}
    </ul>
  </details>`;
}

function Uses({ agent, names }) {
  const [teams, setTeams] = useState(0);
  const count = names.length;
  async function use() {
    if (await agent.play({ do: "roster", names, teams })) agent.close();
    else if (agent.notice === t("refused.not-now")) agent.notify(t("page.list.no-lobby"));
  }
  const print = () =>
    agent.attempt(() => download("/api/passports.pdf", JSON.stringify({ names })));
  const ways = TEAMS.map((n) => [n, n ? t("page.teams", { count: n }) : t("page.no-teams")]);
  return html`
    <${Button} icon="printer" disabled=${!count} onClick=${print}>${t("page.list.print")}<//>
    <div class="sheet-foot">
      <${Select}
        label=${t("page.list.play-as")}
        choices=${ways}
        value=${teams}
        onPick=${setTeams}
      />
      <${Button} class="strong" disabled=${!count} onClick=${use}>
        ${t("page.list.use", { count })}
      <//>
    </div>
  `;
}
