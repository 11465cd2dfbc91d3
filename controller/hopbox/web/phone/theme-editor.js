// Making a theme: paste words, pick their pictures, save.

import { pictures } from "../shared/icons.js";
import { ThingIcon } from "../shared/theme.js";
import { classes, html, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Refusal, requestJson } from "./access.js";
import { Button } from "./parts.js";
import { PicturePicker } from "./picture-picker.js";
import { Sheet } from "./sheet.js";
import { once } from "./taps.js";

const ISLANDS = 10;
const TOKENS = 21;
const LIMIT_KB = 64; // the box's own limit, so that a video is not sent in vain
const unsaved = new Map(); // by theme, so that a sheet closed by mistake loses nothing
let rows = 0;

// In the editor, `icon` is null for a word that is its own picture.
const toRow = ({ icon, ...text }) => ({ ...text, icon: icon?.code ? icon : null, key: rows++ });
const toThing = (row) => ({ ...row, icon: row.icon ?? { name: row.name || "?", code: 0 } });
const toFile = ({ name, icon, clue, fact, say, language }) => ({ name, picture: icon?.name, clue, fact, say, language });

export const Medal = ({ thing, place }) =>
  html`<span class="medal island" style=${{ "--colour": pictures.island_colours[place] ?? "#4c6272" }}>
    <${ThingIcon} thing=${thing} />
  </span>`;

/** The box checks the file, keeps the theme and uses it. Resolves to its id. */
export async function saveTheme(blob, source, replaces = "") {
  if (blob.size > LIMIT_KB * 1024) {
    throw new Refusal("too-big", `${source}: ${t("theme.too-big", { limit: LIMIT_KB })}`);
  }
  return (await requestJson(`/api/themes?${new URLSearchParams({ source, replaces })}`, blob)).id;
}

/** No word twice, and no picture twice. */
function joined(things, more) {
  const all = [...things];
  for (const row of more.map(toRow)) {
    if (all.some(({ name }) => name.toLowerCase() === row.name.toLowerCase())) continue;
    const taken = all.some(({ icon }) => icon && icon.name === row.icon?.name);
    all.push(taken ? { ...row, icon: null } : row);
  }
  return all;
}

function draftOf(theme) {
  if (!theme) return { name: "", things: [], tokens: [] };
  const name = theme.own ? theme.name : `${theme.name} 2`;
  return { name, things: theme.islands.map(toRow), tokens: theme.tokens.map(toRow) };
}

/** `Themes` is the sheet to go back to. */
export function ThemeEditor({ agent, theme, usual, longest, Themes }) {
  const [draft, setDraft] = useState(() => unsaved.get(theme?.id) ?? draftOf(theme));
  const [leftOver, setLeftOver] = useState(() => unsaved.get(theme?.id)?.things.length > 0);
  const [picking, setPicking] = useState(null);
  const [leftOut, setLeftOut] = useState([]);
  const { things } = draft;
  function change(part) {
    const next = { ...(unsaved.get(theme?.id) ?? draft), ...part };
    unsaved.set(theme?.id, next);
    setDraft(next);
  }
  const edit = (row, part) =>
    change({ things: things.map((one) => (one.key === row.key ? { ...one, ...part } : one)) });
  const forTable = draft.forTable && things.length >= TOKENS;

  async function add(text) {
    const found = await requestJson("/api/themes/words", text);
    const name = draft.name || found.name.slice(0, longest.name);
    change({ name, things: joined(things, found.things) });
    const [names, lines] = [found.repeats.join(", "), found.left_out.join(" · ")];
    const notes = [lines && t("list.left-out", { lines }), names && t("page.theme.repeated", { names })];
    setLeftOut(notes.filter(Boolean));
  }
  async function save() {
    const name = draft.name.trim() || `${things[0].name.slice(0, longest.name - 1)}…`;
    const islands = things.slice(0, ISLANDS).map(toFile);
    const tokens = (forTable ? things.slice(0, TOKENS) : draft.tokens).map(toFile);
    const blob = new Blob([JSON.stringify({ format: 1, name, islands, tokens })]);
    const id = await saveTheme(blob, name, theme?.own ? theme.id : "");
    unsaved.delete(theme?.id);
    const intents = [{ do: "usetheme", theme: theme?.id }, { do: "deletetheme", theme: id }];
    const replaced = theme?.own && id !== theme.id;
    agent.open(Themes, replaced ? { undo: { text: t("page.theme.saved", { name }), intents } } : {});
  }
  const fillUp = () => change({ things: joined(things, usual.islands).slice(0, ISLANDS) });
  const lettered = () => change({ things: things.map((row) => ({ ...row, icon: null })) });
  const swap = () => change({ things: things.map((row) => ({ ...row, clue: row.fact, fact: row.clue })) });
  const afresh = () => (change({ ...draftOf(theme), forTable: false }), setLeftOver(false), setLeftOut([]));
  const startAgain = html`<${Button} icon="restore" onClick=${afresh}>${t("page.theme.afresh")}<//>`;

  const title = t(theme?.own ? "page.theme.edit" : "page.theme.new");
  // It opens over the editor, which so keeps its place, its focus and what was typed.
  function picker() {
    const pick = (icon) => (edit(picking, { icon }), setPicking(null));
    const taken = things.filter(({ key }) => key !== picking.key).map(({ icon }) => icon?.name);
    return html`<${Sheet} agent=${agent} title=${picking.name} titleId="picker-title" onClose=${() => setPicking(null)}>
      <${PicturePicker} agent=${agent} word=${picking.name} taken=${taken} onPick=${pick} />
    <//>`;
  }
  const row = (thing, place) =>
    html`<${Row}
      key=${thing.key}
      ...${{ thing, place, longest }}
      spare=${place >= (forTable ? TOKENS : ISLANDS)}
      onEdit=${(part) => edit(thing, part)}
      onPick=${() => setPicking(thing)}
      onRemove=${() => change({ things: things.filter((other) => other !== thing) })}
    />`;
  const missing = ISLANDS - things.length;
  return html`<${Sheet} agent=${agent} title=${title}>
    ${leftOver && html`<div class="undo-bar"><span>${t("page.theme.unsaved")}</span>${startAgain}</div>`}
    <label class="field">
      ${t("page.theme.name")}
      <input maxlength=${longest.name} value=${draft.name} onInput=${({ target }) => change({ name: target.value })} />
    </label>
    ${leftOut.map((note) => html`<p class="left-out" role="status"><b>${note}</b></p>`)}
    ${things.some(({ clue, fact }) => clue || fact) &&
    html`<${Button} icon="swap-vertical" onClick=${swap}>${t("page.theme.swap")}<//>`}
    ${things.length > 0 &&
    html`<p class="quiet">${t(missing < 0 ? "page.theme.spare.help" : "page.theme.help")}</p>
      <ol class="rows things">${things.map(row)}</ol>`}
    <${Paste} agent=${agent} first=${!things.length} onWords=${add} />
    ${things.length >= TOKENS &&
    html`<label class="line">
      <span>${t("page.theme.tokens", { count: TOKENS })}</span>
      <input type="checkbox" role="switch" checked=${forTable} onChange=${() => change({ forTable: !forTable })} />
    </label>`}
    ${things.length > 0 &&
    html`<div class="pair">
        <${Button} icon="format-letter-case" onClick=${lettered}>${t("page.theme.lettered")}<//>
        ${!leftOver && startAgain}
      </div>
      <div class="sheet-foot whole">
        ${missing > 0
          ? html`<${Button} key="fill" class="strong" icon="island" onClick=${fillUp}>
              ${t("page.theme.fill", { count: missing })}
            <//>`
          : html`<${Button} key="save" class="strong" onClick=${once(() => agent.attempt(save))}>
              ${t("page.theme.save")}
            <//>`}
      </div>`}
  <//>
  ${picking && picker()}`;
}

function Paste({ agent, first, onWords }) {
  function submit(event) {
    event.preventDefault();
    const form = event.target;
    agent.notify("");
    agent.attempt(async () => (await onWords(form.elements.words.value), form.reset()));
  }
  return html`<form class="stack" onSubmit=${submit}>
    <label>
      ${t(first ? "page.theme.paste" : "page.theme.more")}
      <textarea name="words" rows=${first ? 7 : 2} autocapitalize="off" required />
    </label>
    ${first && html`<p class="quiet">${t("page.theme.paste.help")}</p>`}
    <button class=${classes({ strong: first })}>${t("page.theme.read")}</button>
  </form>`;
}

function Row({ thing, place, spare, longest, onEdit, onPick, onRemove }) {
  const [open, setOpen] = useState(Boolean(thing.clue || thing.fact));
  const { name } = thing;
  // A respelling for the voice belongs to the old word.
  const typed = (key) => (event) => onEdit({ [key]: event.target.value, ...(key === "name" && { say: "" }) });
  const field = (key) =>
    html`<input
      aria-label=${`${t(`page.theme.${key}.field`)} ${place + 1}`}
      aria-invalid=${thing[key]?.length > longest[key]}
      placeholder=${t(`page.theme.${key}.field`)}
      maxlength=${longest[key]}
      autocapitalize="off"
      value=${thing[key] ?? ""}
      onInput=${typed(key)}
    />`;
  return html`<li class=${classes({ spare })}>
    <div class="line">
      <small>${spare ? "–" : place + 1}</small>
      <button class="picture" aria-label=${t("page.theme.picture", { name })} onClick=${onPick}>
        <${Medal} thing=${toThing(thing)} place=${place} />
      </button>
      ${field("name")}
      <${Button} class="round" icon="comment-question-outline" aria-expanded=${open}
        aria-label=${t("page.theme.clue-and-fact", { name })} onClick=${() => setOpen(!open)} />
      <${Button} class="round" icon="delete" aria-label=${t("page.delete", { name })}
        onClick=${once(onRemove)} />
    </div>
    ${open && html`<div class="stack">${field("clue")}${field("fact")}</div>`}
  </li>`;
}
