// An owner's lists for a game, on the phone and on the laptop: choose one, or paste or open another.

import { Refusal, requestJson } from "../agent/access.js";
import { Icon } from "./icons.js";
import { html, useEffect, useRef, useState } from "./ui.js";
import { has, t } from "./words.js";

const LIMIT_BYTES = 1024 * 1024; // the box's own limit, so that a video is not sent in vain

const say = (word, values) => t(`page.lists.${word}`, values);

/** What the lobby's button says. */
export const listLabel = ({ lists, list_name }) => `${say(lists)}: ${list_name || t("value.built-in")}`;

/** `under` is where this page's routes are, and `tap(intent)` resolves once the box has answered. */
export function OwnLists({ scene, kind, under, tap, done }) {
  const path = `${under}/lists/${kind}`;
  const [offer, setOffer] = useState(null);
  const [draft, setDraft] = useState(null); // {blob, query, reading}
  const [problem, setProblem] = useState("");
  const [deleted, setDeleted] = useState(null);
  const asked = useRef({ offer: 0, reading: 0 });

  async function attempt(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setProblem(error.message);
    }
  }
  // Answers can overtake each other, so only that to the latest request counts.
  async function latest(what, request, use) {
    const turn = (asked.current[what] += 1);
    const answer = await request;
    if (turn === asked.current[what]) use(answer);
  }
  useEffect(
    () => void attempt(() => latest("offer", requestJson(path), setOffer)),
    [scene.version.boot, scene.version.revision],
  );
  const send = (route, blob, query) => requestJson(`${route}?${new URLSearchParams(query)}`, blob);
  const read = (blob, query) =>
    attempt(() => {
      setProblem("");
      if (blob.size > LIMIT_BYTES) throw new Refusal("too-big", t("page.list.too-big", query));
      const use = (reading) => setDraft({ blob, query, reading });
      return latest("reading", send(`${path}/read`, blob, query), use);
    });
  const save = (name) =>
    attempt(async () => {
      await send(path, draft.blob, { ...draft.query, name });
      done();
    });
  const use = (list) => tap({ do: "uselist", kind, list });
  async function remove(list) {
    await tap({ do: "deletelist", list: list.id });
    setDeleted({ ...list, before: offer.chosen });
  }
  async function takeBack() {
    setDeleted(null);
    await use(deleted.id);
    if (deleted.before !== deleted.id) await use(deleted.before);
  }

  return html`<div class="own-lists">
    ${offer?.class_name && html`<p class="for">${say("for", { name: offer.class_name })}</p>`}
    ${draft &&
    html`<${Preview}
      reading=${draft.reading}
      onPick=${(name, value) => read(draft.blob, { ...draft.query, [name]: value })}
      onSave=${save}
      onBack=${() => setDraft(null)}
    />`}
    <p class="problem" role="alert">${problem}</p>
    <div hidden=${Boolean(draft)}>
      ${deleted &&
      html`<p class="gone">
        <span role="status">${t("page.deleted", { name: deleted.name })}</span>
        <button onClick=${takeBack}><${Icon} name="undo-variant" />${t("action.undo")}</button>
      </p>`}
      ${offer?.lists.length > 0 && html`<${Saved} ...${offer} onUse=${use} onDelete=${remove} />`}
      <${Sources} kind=${kind} onList=${read} />
    </div>
  </div>`;
}

function Saved({ lists, chosen, onUse, onDelete }) {
  const row = (list) =>
    html`<li key=${list.id}>
      <button class="choice" aria-pressed=${list.id === chosen} onClick=${() => onUse(list.id)}>
        <${Icon} name=${list.id === chosen ? "radiobox-marked" : "radiobox-blank"} />
        <bdi>${list.name}</bdi><small>${list.count}</small>
      </button>
      ${list.id &&
      html`<button aria-label=${say("delete", list)} onClick=${() => onDelete(list)}><${Icon} name="delete" /></button>`}
    </li>`;
  return html`<ul class="saved">${[{ id: "", name: say("built-in") }, ...lists].map(row)}</ul>`;
}

function Sources({ kind, onList }) {
  async function chosen({ target }) {
    const [file] = target.files;
    if (file) await onList(file, { source: file.name });
    target.value = ""; // so that the same file, once mended, can be chosen again
  }
  function pasted(event) {
    event.preventDefault();
    onList(new Blob([event.target.elements.lines.value]), { source: "" });
  }
  return html`<form onSubmit=${pasted}>
    <label>${say(`${kind}.help`)}
      <textarea name="lines" rows="6" required spellcheck=${false} placeholder=${say(`${kind}.example`).replaceAll(" / ", "\n")} />
    </label>
    <div class="two">
      <button class="main">${say("read")}</button>
      <label class="file"><${Icon} name="upload" />${say("open")}<input type="file" onChange=${chosen} /></label>
    </div>
  </form>`;
}

/** The second cell of a row stands out: in a list of questions it is the right answer. */
function Preview({ reading: { name, rows, options, left_out }, onPick, onSave, onBack }) {
  const [typed, setTyped] = useState(name);
  function submit(event) {
    event.preventDefault();
    onSave(typed);
  }
  const choice = (value) =>
    html`<option value=${value}>${has(`page.lists.value.${value}`) ? say(`value.${value}`) : value}</option>`;
  const option = ({ name, value, choices }) =>
    html`<label class="option" key=${name}>
      ${say(`option.${name}`)}
      <select value=${value} onChange=${({ target }) => onPick(name, target.value)}>${choices.map(choice)}</select>
    </label>`;
  const row = ([first, second, ...rest]) =>
    html`<li><bdi>${first}</bdi> ${second && html`<b><bdi>${second}</bdi></b>`} <small>${rest.join(" · ")}</small></li>`;
  return html`<form onSubmit=${submit}>
    <label>${say("name")}<input value=${typed} maxlength="40" onInput=${({ target }) => setTyped(target.value)} /></label>
    <ol class="found" tabindex="0" aria-label=${name}>${rows.map(row)}</ol>
    ${left_out.length > 0 && html`<p class="left-out">${t("list.left-out", { lines: left_out.join(" · ") })}</p>`}
    ${options.map(option)}
    <div class="two">
      <button class="main">${say("save", { count: rows.length })}</button>
      <button type="button" onClick=${onBack}>${t("page.cancel")}</button>
    </div>
  </form>`;
}
