// The saved classes: who is here today, and changes that last. Each change is saved as it is made.

import { Icon } from "../shared/icons.js";
import { Badge } from "../shared/people.js";
import { html, useLayoutEffect, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { About } from "../shared/birthday.js";
import { GUESTS, change, changesOf, inTurn, takeBack, titleOf, today, useClasses } from "./class-store.js";
import { useFetched } from "./fetched.js";
import { Button, NameForm, UndoBar } from "./parts.js";
import { Sheet } from "./sheet.js";
import { once, useValue } from "./taps.js";
import { NoFont, Uses } from "./uses.js";

const badgeOf = (child) => html`<${Badge} player=${{ id: 0, ...child }} />`;

const LastChange = ({ agent, which }) => {
  const last = changesOf(agent).findLast(which);
  return last && html`<${UndoBar} text=${last.words} onUndo=${once(() => takeBack(agent, last))} />`;
};

export function SavedClasses({ agent }) {
  const classes = useClasses(agent) ?? [];
  const row = (saved) =>
    html`<li key=${saved.id}>
      <button class="line" onClick=${() => agent.open(ClassSheet, { id: saved.id })}>
        <${Icon} name="account-group" /><bdi><b>${titleOf(saved)}</b></bdi>
        <small>${t("page.class.children", { count: saved.children.length })}</small>
        <${Icon} name="chevron-right" />
      </button>
    </li>`;
  return html`
    <${LastChange} agent=${agent} which=${({ deleted }) => deleted} />
    ${classes.length > 0 &&
    html`<ul class="rows">${classes.map(row)}</ul>
      <h3>${t("page.class.new")}</h3>`}
  `;
}

export function ClassSheet({ agent, id, edits = false }) {
  const classes = useClasses(agent);
  const [editing, setEditing] = useState(edits);
  const [typed, setTyped] = useState("");
  const saved = classes?.find((one) => one.id === id);
  async function add() {
    const name = typed.trim();
    setTyped("");
    const intent = { do: "addchildren", class_id: id, names: [name] };
    const done = !name || (await change(agent, id, intent, t("page.class.added", { name })));
    if (!done) setTyped((next) => next || typed);
    return done;
  }
  // A name that is typed is saved on the way out, as is the field that has the focus.
  async function turn() {
    if (await add()) setEditing(!editing);
  }
  const leave = () => (document.activeElement.blur(), add(), agent.close());
  const View = editing ? Editor : Register;
  const adding = { text: typed, onText: setTyped, onDone: add };
  return html`<${Sheet} agent=${agent} title=${saved ? titleOf(saved) : t("page.list.title")} onClose=${leave}>
    ${saved && html`<${View} agent=${agent} saved=${saved} adding=${adding} onTurn=${turn} />`}
    ${classes && !saved && html`<p>${t("refused.no-class")}</p>`}
  <//>`;
}

function Tick({ agent, child, ticks }) {
  const send = (here) =>
    inTurn(() => agent.tap({ do: "changechild", child: child.id, away: here ? "" : today() }));
  const [here, setHere] = useValue(child.away !== today(), send);
  useLayoutEffect(() => void ticks(child.id, here), [here]);
  return html`<label class="line">
    <input type="checkbox" checked=${here} onChange=${() => setHere(!here)} />
    <bdi>${child.name}</bdi>${badgeOf(child)}
  </label>`;
}

function Register({ agent, saved, onTurn }) {
  const [here, setHere] = useState({});
  const noFont = useFetched(agent, `/api/classes/${encodeURIComponent(saved.id)}/no-font`)?.names;
  const ticks = (id, ticked) => setHere((all) => ({ ...all, [id]: ticked }));
  const row = (child) =>
    html`<li key=${child.id}><${Tick} agent=${agent} child=${child} ticks=${ticks} /></li>`;
  const count = saved.children.filter(({ id }) => here[id] !== false).length;
  const list = () => inTurn(() => ({ class_id: saved.id, today: today() }));
  return html`
    <${Button} icon="pencil" onClick=${onTurn}>${t(saved.id === GUESTS ? "page.class.edit-guests" : "page.class.edit")}<//>
    <${NoFont} names=${noFont} />
    <p class="quiet">${t("page.class.away.help")}</p>
    <ol class="rows roll-call">
      ${saved.children.map(row)}
    </ol>
    <${Uses} agent=${agent} count=${count} list=${list} />
  `;
}

function Editor({ agent, saved, adding, onTurn }) {
  const [asks, setAsks] = useState(false);
  const edit = (intent, words) => change(agent, saved.id, intent, words);
  const ofClass = (fields, words) => edit({ do: "changeclass", class_id: saved.id, ...fields }, words);
  const row = (child) => {
    const was = child.name;
    const rename = (name) =>
      edit({ do: "changechild", child: child.id, name }, t("page.class.renamed", { name }));
    // The next row slides under the finger, and must not get the second half of a double tap.
    const remove = once(() => edit({ do: "deletechild", child: child.id }, t("page.deleted", { name: was })));
    return html`<li class="line" key=${child.id}>
      ${badgeOf(child)}<${Field} label=${`${t("page.name")}: ${was}`} value=${was} onSave=${rename} />
      <${Button} class="round" icon="delete" aria-label=${t("page.delete", { name: was })} onClick=${remove} />
    </li>`;
  };
  async function remove() {
    const words = t("page.deleted", { name: titleOf(saved) });
    if (await edit({ do: "deleteclass", class_id: saved.id }, words)) agent.openClassList();
  }
  const retitle = (name) => ofClass({ name }, t("page.class.renamed", { name }));
  const words = { label: t("page.class.child"), action: t("page.add") };
  return html`
    ${saved.id !== GUESTS &&
    html`<label class="field">
      ${t("page.class.name")}<${Field} key=${saved.name} value=${saved.name} onSave=${retitle} />
    </label>`}
    <${NameForm} ...${words} ...${adding} />
    <${Button} icon="upload" onClick=${() => (adding.onDone(), agent.openClassList({ into: saved }))}>
      ${t("page.class.import")}
    <//>
    <ul>
      ${saved.children.map(row)}
    </ul>
    <${About} group=${saved} onChange=${ofClass} />
    ${asks
      ? html`<p role="alert">${t("page.class.delete.sure", { name: titleOf(saved) })}</p>
          <div class="pair">
            <${Button} onClick=${once(() => setAsks(false))}>${t("page.cancel")}<//>
            <${Button} class="danger" onClick=${once(remove)}>${t("page.class.delete.yes")}<//>
          </div>`
      : html`<${Button} class="danger" icon="delete" onClick=${() => setAsks(true)}>
          ${t(saved.id === GUESTS ? "page.class.delete-guests" : "page.class.delete")}
        <//>`}
    <div class="sheet-foot whole">
      <${LastChange} agent=${agent} which=${({ classId }) => classId === saved.id} />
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
