// The children in a team: add, rename, move or take one out, before, during or after the game.

import { gameOf } from "../shared/follow.js";
import { Icon } from "../shared/icons.js";
import { nameOf } from "../shared/people.js";
import { html, useLayoutEffect, useRef, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Button, NameForm, Person } from "./parts.js";
import { Sheet } from "./sheet.js";
import { once } from "./taps.js";

export function teamsOf(scene) {
  const { kind, players } = gameOf(scene);
  const all = kind === "Lobby" ? players : [...scene.on_paper, ...scene.standings.map(({ player }) => player)];
  return all.filter(({ members }) => members.length).sort((a, b) => a.id - b.id);
}

export const Members = ({ agent, team }) =>
  html`<ul class="members">
    ${team.members.map(
      (member) =>
        html`<li key=${member}>
          <button onClick=${() => agent.open(MemberSheet, { member })}><bdi>${member}</bdi></button>
        </li>`,
    )}
  </ul>`;

export const ShuffleButton = ({ agent }) =>
  html`<${Button} icon="shuffle-variant" onClick=${once(() => agent.tap({ do: "shuffleteams" }))}>
    ${t("page.team.shuffle")}
  <//>`;

/** As in a player's sheet, a name that was typed is saved on the way out. */
function MemberSheet({ agent, member }) {
  const [text, setText] = useState(member);
  const refused = useRef(null);
  const busy = useRef(false);
  const teams = teamsOf(agent.scene);
  const theirs = teams.find(({ members }) => members.includes(member));
  useLayoutEffect(() => void (theirs || busy.current || agent.close()), [theirs]);

  const name = text.trim() || member;
  async function finish(intent) {
    if (busy.current) return false;
    const { sheet } = agent;
    busy.current = true;
    const named = name === member || (await agent.tap({ do: "renamemember", member, name }));
    const done = named && (!intent || (await agent.tap({ ...intent, member: name })));
    busy.current = false;
    refused.current = named ? null : name;
    if (agent.sheet !== sheet) return done;
    if (done) agent.close();
    else if (named && name !== member) agent.sheet.props = { member: name };
    agent.redraw();
    return done;
  }
  const leave = () => (name === refused.current ? agent.close() : finish());
  const tieCard = async () =>
    (await finish({ do: "tiecard", player: theirs?.id })) && agent.awaitCard();
  const choice = (team) =>
    html`<li key=${team.id}>
      <button
        class="line"
        aria-pressed=${team === theirs}
        onClick=${() => finish(team !== theirs && { do: "movemember", team: team.id })}
      >
        <${Person} player=${team} />
        <small>${t("page.class.children", { count: team.members.length })}</small>
        <${Icon} name=${team === theirs ? "check-bold" : "arrow-right"} />
      </button>
    </li>`;
  const words = { label: t("page.name"), action: t("page.rename") };
  return html`<${Sheet} agent=${agent} title=${html`<bdi>${member}</bdi>`} onClose=${leave}>
    <${NameForm} ...${words} text=${text} onText=${setText} onDone=${() => finish()} />
    <h3>${t("page.team.move")}</h3>
    <ul class="rows">
      ${teams.map(choice)}
    </ul>
    ${gameOf(agent.scene).kind !== "Winners" &&
    html`<${Button} icon="contactless-payment" onClick=${tieCard}>${t("page.card.tie")}<//>`}
    <${Button} class="danger" icon="delete" onClick=${() => finish({ do: "removemember" })}>
      ${t("page.remove")}
    <//>
  <//>`;
}

/** Says which team a newcomer is in, since the list of teams may be out of sight. */
export function Placed({ agent, member }) {
  const team = teamsOf(agent.scene).find(({ members }) => members.includes(member));
  const words = team ? t("page.team.joined", { name: member, team: nameOf(team) }) : "";
  return html`<p class="quiet" role="status">${words || t("page.team.help")}</p>`;
}
