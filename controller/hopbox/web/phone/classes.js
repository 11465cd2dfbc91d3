// The saved classes: who is here today, and changes that last. Each change is saved as it is made.

import { Icon } from "../shared/icons.js";
import { Badge } from "../shared/people.js";
import { html, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { awayFrom, changeClass, useClasses } from "./class-store.js";
import { useFetched } from "./fetched.js";
import { Button, NameForm, UndoBar } from "./parts.js";
import { Sheet } from "./sheet.js";
import { once } from "./taps.js";
import { NoFont, Uses } from "./uses.js";

const badgeOf = (child) => html`<${Badge} player=${{ id: 0, ...child }} />`;

export function SavedClasses({ agent, deleted }) {
  const classes = useClasses(agent) ?? [];
  const row = ({ id, name, children }) =>
    html`<li key=${id}>
      <button class="line" onClick=${() => agent.open(ClassSheet, { id })}>
        <${Icon} name="account-group" /><bdi><b>${name}</b></bdi>
        <small>${t("page.class.children", { count: children.length })}</small>
        <${Icon} name="chevron-right" />
      </button>
    </li>`;
  const undo = async () => (await agent.tap({ do: "undoclass" })) && agent.openClassList();
  return html`
    ${deleted && html`<${UndoBar} text=${t("page.deleted", { name: deleted })} onUndo=${undo} />`}
    ${classes.length > 0 &&
    html`<ul class="rows">${classes.map(row)}</ul>
      <h3>${t("page.class.new")}</h3>`}
  `;
}

/** With `done`, the words for a change just made, it opens on the editor. */
export function ClassSheet({ agent, id, done = "" }) {
  const classes = useClasses(agent);
  const [editing, setEditing] = useState(Boolean(done));
  const [news, setNews] = useState(done);
  const turn = () => (setNews(""), setEditing(!editing));
  const saved = classes?.find((one) => one.id === id);
  // The field that has the focus is saved when it loses it.
  const leave = () => (document.activeElement.blur(), agent.close());
  const View = editing ? Editor : Register;
  return html`<${Sheet} agent=${agent} title=${saved?.name ?? t("page.list.title")} onClose=${leave}>
    ${saved && html`<${View} agent=${agent} saved=${saved} done=${news} onTurn=${turn} />`}
    ${classes && !saved && html`<p>${t("refused.no-class")}</p>`}
  <//>`;
}

function Register({ agent, saved, onTurn }) {
  const [, redraw] = useState();
  const noFont = useFetched(agent, `/api/classes/${encodeURIComponent(saved.id)}/no-font`)?.names;
  const away = awayFrom(saved.id);
  const row = (child) => {
    const toggle = () => redraw({ done: away.delete(child.name) || away.add(child.name) });
    return html`<li key=${child.name}>
      <label class="line">
        <input type="checkbox" checked=${!away.has(child.name)} onChange=${toggle} />
        <bdi>${child.name}</bdi>${badgeOf(child)}
      </label>
    </li>`;
  };
  const names = saved.children.map(({ name }) => name).filter((name) => !away.has(name));
  return html`
    <${Button} icon="pencil" onClick=${onTurn}>${t("page.class.edit")}<//>
    <${NoFont} names=${noFont} />
    <p class="quiet">${t("page.class.away.help")}</p>
    <ol class="rows roll-call">
      ${saved.children.map(row)}
    </ol>
    <${Uses} agent=${agent} count=${names.length} list=${() => ({ names, class_id: saved.id })} />
  `;
}

function Editor({ agent, saved, done: atFirst, onTurn }) {
  const [text, setText] = useState("");
  const [done, setDone] = useState(atFirst ? [atFirst] : []); // each change, the latest last
  async function change(edit, words) {
    const changed = await changeClass(agent, saved.id, edit);
    if (changed) setDone((earlier) => [...earlier, words]);
    return changed;
  }
  const children = (edit) => (now) => ({ children: edit(now.children) });

  async function add() {
    const name = text.trim();
    setText("");
    const added = children((all) => [...all, { name }]);
    if (!(await change(added, t("page.class.added", { name })))) setText((next) => next || text);
  }
  const row = (child) => {
    const was = child.name;
    const renamed = (name) => children((all) => all.map((c) => (c.was === was ? { name, was } : c)));
    const rename = (name) => change(renamed(name), t("page.class.renamed", { name }));
    const without = children((all) => all.filter((other) => other.was !== was));
    // The next row slides under the finger, and must not get the second half of a double tap.
    const remove = once(() => change(without, t("page.deleted", { name: was })));
    return html`<li class="line" key=${was}>
      ${badgeOf(child)}<${Field} label=${`${t("page.name")}: ${was}`} value=${was} onSave=${rename} />
      <${Button} class="round" icon="delete" aria-label=${t("page.delete", { name: was })} onClick=${remove} />
    </li>`;
  };
  async function remove() {
    const gone = await agent.tap({ do: "deleteclass", class_id: saved.id });
    if (gone) agent.openClassList({ deleted: saved.name });
  }
  const retitle = (name) => change(() => ({ name }), t("page.class.renamed", { name }));
  const undo = once(async () => (await agent.tap({ do: "undoclass" })) && setDone((all) => all.slice(0, -1)));
  const words = { label: t("page.class.child"), action: t("page.add") };
  return html`
    <label class="field">
      ${t("page.class.name")}<${Field} key=${saved.name} value=${saved.name} onSave=${retitle} />
    </label>
    <${NameForm} ...${words} text=${text} onText=${setText} onDone=${add} />
    <${Button} icon="upload" onClick=${() => agent.openClassList({ into: saved })}>
      ${t("page.class.import")}
    <//>
    <ul>
      ${saved.children.map(row)}
    </ul>
    <${Button} class="danger" icon="delete" onClick=${remove}>${t("page.class.delete")}<//>
    <div class="sheet-foot whole">
      ${done.length > 0 && html`<${UndoBar} text=${done.at(-1)} onUndo=${undo} />`}
      <${Button} class="strong" onClick=${onTurn}>${t("page.class.done")}<//>
    </div>
  `;
}

/** Saved on Enter, or when it is left. What is empty or refused goes back to what it was. */
function Field({ label, value, onSave }) {
  const [text, setText] = useState(null);
  async function save({ target }) {
    const typed = target.value.trim();
    if (typed && typed !== value) await onSave(typed);
    setText(null);
  }
  return html`<input
    aria-label=${label}
    autocomplete="off"
    value=${text ?? value}
    onInput=${({ target }) => setText(target.value)}
    onChange=${save}
  />`;
}
