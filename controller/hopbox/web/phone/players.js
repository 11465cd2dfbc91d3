// The second tab: add, rename and remove players, and put a score right.

import { gameOf } from "../shared/follow.js";
import { Icon } from "../shared/icons.js";
import { Name, headCount, nameOf } from "../shared/people.js";
import { html, useLayoutEffect, useRef, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { DevicesOnPlayer } from "./box.js";
import { ClassListButton } from "./class-list.js";
import { useClasses } from "./class-store.js";
import { Finder, byName } from "./finder.js";
import { Button, Card, NameForm, Person } from "./parts.js";
import { Sheet } from "./sheet.js";
import { once } from "./taps.js";
import { Members, Placed, ShuffleButton, teamsOf } from "./teams.js";

function rowsOf(scene) {
  const { kind, players } = gameOf(scene);
  const unscored = kind === "Lobby" ? players : scene.on_paper;
  return unscored.length ? unscored.map((player) => ({ player })) : scene.standings;
}

export function PlayersTab({ agent }) {
  const { kind } = gameOf(agent.scene);
  const rows = rowsOf(agent.scene);
  const classList = html`<${ClassListButton} agent=${agent} />`;
  if (kind !== "Lobby" && !rows.length) {
    const why = t(kind === "Home" ? "page.no-game" : "page.paper.help");
    return html`<${Card}
      ><p class="quiet">${why}</p>
      ${classList}<//
    >`;
  }
  const draw = ({ player, score }) => html`
    <button class="line" onClick=${() => agent.open(PlayerSheet, { player })}>
      <${Person} player=${player} /><b aria-hidden="true">${score}</b><${Icon} name="pencil" />
    </button>
    ${player.members.length > 0 && html`<${Members} agent=${agent} team=${player} />`}
  `;
  const inTeams = teamsOf(agent.scene).length > 0;
  return html`
    <${Card}>
      ${(kind !== "Winners" || inTeams || agent.scene.on_paper.length > 0) && html`<${Newcomer} agent=${agent} inTeams=${inTeams} />`}
      <div class="pair">${classList}${inTeams && html`<${ShuffleButton} agent=${agent} />`}</div>
    <//>
    ${rows.length > 0 &&
    html`<${Card} title=${headCount(rows.map(({ player }) => player))}>
      <${Finder} rows=${byName(rows)} draw=${draw} />
    <//>`}
  `;
}

function Newcomer({ agent, inTeams }) {
  const [latest, setLatest] = useState("");
  const [text, setText] = useState("");
  async function bringIn(name, child) {
    const done = await agent.tap(child ? { do: "addchild", child } : { do: inTeams ? "addmember" : "add", name });
    if (done) setLatest(name);
    return done;
  }
  // The field is cleared at once, so that a slow answer does not wipe the next name.
  async function add() {
    setText("");
    if (!(await bringIn(text.trim()))) setText((next) => next || text);
  }
  const words = { label: t("page.add.name"), action: t("page.add") };
  return html`<${NameForm} ...${words} text=${text} onText=${setText} onDone=${add} />
    ${agent.scene.class_id && html`<${NotPlaying} agent=${agent} onPick=${bringIn} />`}
    ${inTeams && html`<${Placed} agent=${agent} member=${latest} />`}`;
}

/** Such as those who were away when the game began. */
function NotPlaying({ agent, onPick }) {
  const saved = useClasses(agent)?.find(({ id }) => id === agent.scene.class_id);
  const playing = new Set(rowsOf(agent.scene).flatMap(({ player }) => player.children));
  const names = (saved?.children ?? []).filter(({ id }) => !playing.has(id));
  // The next name slides under the finger, and must not get the second half of a double tap.
  const chip = ({ id, name }) =>
    html`<li key=${id}><${Button} icon="plus" onClick=${once(() => onPick(name, id))}><bdi>${name}</bdi><//></li>`;
  return (
    names.length > 0 &&
    html`<p class="quiet">${t("page.class.not-playing")}</p>
      <ul class="absentees">${names.map(chip)}</ul>`
  );
}

/** Nothing here waits to be saved: a mark is sent as it is tapped, and a name on the way out. */
function PlayerSheet({ agent, player: opened }) {
  const { scene, view } = agent;
  const [text, setText] = useState(null);
  const refused = useRef(null);
  const known = useRef(opened);
  const standing = rowsOf(scene).find(({ player }) => player.id === opened.id);
  // In a new game the same id is somebody else.
  const renamed = scene.moment.event.kind === "Corrected";
  const sameChild = opened.children.length > 0 && standing?.player.children[0] === opened.children[0];
  const here = standing && (sameChild || renamed || standing.player.name === known.current.name);
  useLayoutEffect(() => void (here || agent.close()), [here]);
  if (!here) return null;

  const player = (known.current = standing.player);
  const typed = text?.trim();
  async function finish(intent) {
    const { sheet } = agent;
    const done = await agent.tap({ ...intent, player: player.id });
    if (done && agent.sheet === sheet) agent.close();
    return done;
  }
  const unchanged = !typed || typed === nameOf(player);
  async function rename() {
    if (unchanged) agent.close();
    else if (!(await finish({ do: "rename", name: typed }))) refused.current = typed;
  }
  async function tieCard() {
    const named = unchanged || (await finish({ do: "rename", name: typed }));
    if (named && (await finish({ do: "tiecard" }))) agent.awaitCard();
  }
  // A name that the box has refused must not trap its writer in the sheet.
  const leave = () => (typed === refused.current ? agent.close() : rename());
  const words = { label: t("page.name"), action: t("page.rename") };
  const { kind } = gameOf(scene);
  return html`<${Sheet} agent=${agent} title=${html`<${Name} player=${player} />`} onClose=${leave}>
    <${NameForm} ...${words} text=${text ?? nameOf(player)} onText=${setText} onDone=${rename} />
    <${DevicesOnPlayer} agent=${agent} player=${player} />
    ${kind !== "Lobby" &&
    !scene.on_paper.length &&
    view?.Marks &&
    html`<${view.Marks} agent=${agent} standing=${standing} />`}
    ${kind !== "Winners" &&
    html`<${Button} icon="contactless-payment" onClick=${tieCard}>${t("page.card.tie")}<//>
      <${Button} class="danger" icon="delete" onClick=${() => finish({ do: "remove" })}>
        ${t("page.remove")}
      <//>`}
  <//>`;
}
