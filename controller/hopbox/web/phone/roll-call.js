// The check of a class list: who is here, which lines were left out, and what to do with the names.

import { html, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { areNew, change, newId, newcomers, today } from "./class-store.js";
import { ClassSheet } from "./classes.js";
import { Button, NameForm } from "./parts.js";
import { once } from "./taps.js";
import { NoFont, Uses } from "./uses.js";

const MOST_UNFOLDED = 6; // lines left out; more would push the names out of sight

function useLines() {
  const [lines, setLines] = useState(new Set());
  const toggle = (line) =>
    setLines((old) => new Set(old.has(line) ? [...old].filter((n) => n !== line) : [...old, line]));
  return [lines, toggle];
}

export function RollCall({ agent, reading, into, onUsed }) {
  const [id] = useState(newId);
  const [title, setTitle] = useState("");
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
  const isNew = areNew(into?.children ?? [], children.map(({ name }) => name));
  const present = children.filter(({ id }) => !absent.has(id)).map(({ name }) => name);

  /** Whoever is away today is kept in the class all the same. */
  async function keep() {
    const listed = children.map(({ id, name }) => ({ name, away: absent.has(id) ? today() : "" }));
    const done = await agent.tap({ do: "saveclass", class_id: id, name: title.trim(), children: listed }, newId());
    if (done) onUsed();
    return done ? { class_id: id, today: today() } : null;
  }
  const save = async () => (await keep()) && agent.open(ClassSheet, { id });
  const list = () => (title.trim() ? keep() : { names: present });
  const words = { label: t("page.class.keep"), action: t("page.class.save") };
  return html`
    ${!into && html`<${NameForm} ...${words} text=${title} onText=${setTitle} onDone=${save} />`}
    <${NoFont} names=${reading.no_font} />
    ${leftOut.length > 0 &&
    html`<${LeftOut} lines=${leftOut} takenBack=${takenBack} onToggle=${toggleTakenBack} />`}
    <p class="quiet">${t(into ? "page.class.import.help" : "page.list.check.help")}</p>
    ${children.some((child) => child.swapped) &&
    html`<${Button} icon="swap-horizontal" onClick=${() => setSwapped(!swapped)}>
      ${t("page.list.swap")}
    <//>`}
    <ol class="rows roll-call">
      ${children.filter((_, place) => isNew[place]).map(row)}
    </ol>
    ${into
      ? html`<${AddTo} agent=${agent} saved=${into} names=${present} onUsed=${onUsed} />`
      : html`<${Uses} agent=${agent} count=${present.length} list=${list} onUsed=${onUsed} />`}
  `;
}

function AddTo({ agent, saved: { id, children }, names, onUsed }) {
  const more = newcomers(children, names);
  const count = more.length;
  async function add() {
    const intent = { do: "addchildren", class_id: id, names: more };
    if (!(await change(agent, id, intent, t("page.class.imported", { count })))) return;
    onUsed();
    agent.open(ClassSheet, { id, edits: true });
  }
  return html`<div class="sheet-foot whole">
    <${Button} class="strong" onClick=${once(add)}>
      ${t("page.class.add", { count })}
    <//>
  </div>`;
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
        onClick=${once(() => onToggle(id))}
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
