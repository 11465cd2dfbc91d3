// Giving stamps from the phone: in answer to the box's question, and in a passport afterwards.

import { Finder, byName } from "/static/agent/finder.js";
import { someOf } from "/static/agent/parts.js";
import { useSwitch } from "/static/agent/taps.js";
import { IslandIcon } from "/static/shared/icons.js";
import { ISLANDS, placeName } from "/static/shared/map.js";
import { Name, nameOf } from "/static/shared/people.js";
import { classes, html, useRef, useState } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";

const whoStands = (scene, island) => t("page.who-stands", { island: placeName(scene, island) });

/** Who is still in the tie-break, while there is one. */
export function tieBreak({ phase, passports }) {
  if (phase !== "tie-break") return null;
  const names = passports.filter(({ tied }) => tied).map(({ player }) => nameOf(player));
  return [t("page.phase.tie-break"), someOf(names)].filter(Boolean).join(": ");
}

export const question = (scene) =>
  scene.screen.asking ? whoStands(scene, scene.screen.asking) : tieBreak(scene.screen);

export function Question({ agent, screen: { asking, pairs, passports, phase } }) {
  const { scene } = agent;
  // The pair's other island, if the agent has turned to it, until the box asks its next question.
  const [turned, setTurned] = useState(null);
  const island = turned?.question === scene.version.question ? turned.island : asking;
  const shown = useRef({ asking, island, before: island });
  if (shown.current.asking !== asking) shown.current.before = shown.current.island;
  Object.assign(shown.current, { asking, island });
  const out = phase === "tie-break";
  const rows = passports.filter((passport) => passport.tied || !out);
  const tab = (other) =>
    html`<button
      aria-pressed=${other === island}
      onClick=${() => setTurned({ question: scene.version.question, island: other })}
    >
      <bdi class="name">${placeName(scene, other)}</bdi>
      <b>${rows.filter(({ claimed }) => claimed === other).length}</b>
    </button>`;
  const draw = (row) =>
    html`<${Claim} key=${island} agent=${agent} ...${row} ...${shown.current} />`;
  return html`
    <section class=${classes("question", { out })}>
      <h2 aria-live="polite">${whoStands(scene, island)}</h2>
      ${out && html`<p>${t("page.tap-out")}</p>`}
      <div class="switch">${pairs.find((pair) => pair.includes(asking)).map(tab)}</div>
    </section>
    <${Finder} key=${asking} class="claims roll" rows=${byName(rows)} draw=${draw} />
  `;
}

function Claim({ agent, player, claimed, asking, island, before }) {
  const send = (stands) => agent.tap({ do: "claim", player: player.id, island, stands });
  const [here, flip] = useSwitch(claimed === island, send);
  // A finger that was on its way when the box moved on meant the island before.
  const press = () =>
    before !== island && agent.aimedAt.screen.asking !== asking
      ? agent.tap({ do: "claim", player: player.id, island: before })
      : flip();
  const elsewhere = claimed !== island && claimed;
  const stamp = here ? island : elsewhere;
  return html`<button aria-pressed=${here} disabled=${Boolean(elsewhere)} onClick=${press}>
    <${Name} player=${player} />${stamp && html`<${IslandIcon} island=${stamp} />`}
  </button>`;
}

export function Passport({ agent, standing }) {
  const stamp = (island) =>
    html`<li><${Stamp} agent=${agent} ...${standing} island=${island} /></li>`;
  return html`<h3>${t("page.passport")}</h3>
    <ul class="claims">
      ${ISLANDS.map(stamp)}
    </ul>`;
}

/** One island at a time, so that a stamp which another phone has just given stays. */
function Stamp({ agent, player, marks, island }) {
  const send = (held) => agent.tap({ do: "stamp", player: player.id, island, held });
  const [held, flip] = useSwitch(marks.includes(island), send);
  return html`<button aria-pressed=${held} onClick=${flip}>
    <bdi class="name">${placeName(agent.scene, island)}</bdi><${IslandIcon} island=${island} />
  </button>`;
}
