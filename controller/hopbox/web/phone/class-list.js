// The class list: read from a file or from pasted text, checked by eye, and only then used.

import { Icon } from "../shared/icons.js";
import { html, useRef, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Refusal, requestJson } from "./access.js";
import { SavedClasses } from "./classes.js";
import { Button, Select } from "./parts.js";
import { RollCall } from "./roll-call.js";
import { Sheet } from "./sheet.js";

const LIMIT_BYTES = 1024 * 1024; // the box's own limit, so that a video is not sent in vain
const MOST_COLUMNS = 4;
const NOTHING_READ = { children: [], left_out: [], columns: [], chosen: [], sheets: [] };

// What was pasted and not yet used, so that closing the sheet does not lose it.
const PASTED = "pasted-names";

export const ClassListButton = ({ agent }) =>
  html`<${Button} icon="format-list-checks" onClick=${() => agent.open(ClassList)}>
    ${t("page.list.title")}
  <//>`;

/** `pick` may hold a `sheet` and `columns`. A list that another pick might mend has a `problem`. */
async function read(blob, source, { sheet, columns = [] }) {
  if (blob.size > LIMIT_BYTES) throw new Refusal("too-big", t("page.list.too-big", { source }));
  const query = new URLSearchParams({ source, ...(sheet && { sheet }) });
  for (const number of columns) query.append("column", number);
  try {
    return await requestJson(`/api/class-list?${query}`, blob);
  } catch (error) {
    const { details, message } = error;
    if (!(details?.columns?.length > 1 || details?.sheets?.length > 1)) throw error;
    return { ...NOTHING_READ, ...details, chosen: columns, problem: message };
  }
}

/** The names go `into` that saved class, if one is given. */
export function ClassList({ agent, into }) {
  const [list, setList] = useState(null);
  const reads = useRef(0);
  const open = (blob, source, pick = {}) =>
    agent.attempt(async () => {
      agent.notify("");
      const id = (reads.current += 1);
      const reading = await read(blob, source, pick);
      if (id === reads.current)
        setList({ id, reading, again: (other) => open(blob, source, other) });
    });

  const reading = list?.reading;
  const used = () => sessionStorage.removeItem(PASTED);
  const title = t(reading && !reading.problem ? "page.list.checking" : "page.list.title");
  return html`<${Sheet} agent=${agent} title=${title}>
    ${reading
      ? html`<${Picker} reading=${reading} onPick=${list.again} /> ${reading.problem
            ? html`<p class="fault" role="alert"><${Icon} name="alert" />${reading.problem}</p>`
            : html`<${RollCall} key=${list.id} agent=${agent} reading=${reading} into=${into} onUsed=${used} />`}`
      : html`${!into && html`<${SavedClasses} agent=${agent} />`}
          <${Sources} onList=${open} />`}
  <//>`;
}

function Sources({ onList }) {
  async function chosen({ target }) {
    const [file] = target.files;
    if (file) await onList(file, file.name);
    target.value = ""; // so that the same file, once mended, can be chosen again
  }
  const typed = ({ target }) => sessionStorage.setItem(PASTED, target.value);
  function pasted(event) {
    event.preventDefault();
    onList(new Blob([event.target.elements.names.value]), t("page.list.pasted"));
  }
  return html`
    <p class="quiet">${t("page.list.help")}</p>
    <label class="button strong">
      <${Icon} name="upload" />${t("page.list.file")}
      <input class="unseen" type="file" onChange=${chosen} />
    </label>
    <form class="stack" onSubmit=${pasted}>
      <label>${t("page.list.paste")}<textarea name="names" rows="6" required defaultValue=${sessionStorage.getItem(PASTED) ?? ""} onInput=${typed} /></label>
      <button>${t("page.list.read")}</button>
    </form>
  `;
}

/** The sheet, and the columns in the order in which they are joined into a name. */
function Picker({ reading: { columns, chosen, sheets, sheet, problem }, onPick }) {
  const open = useRef(false);
  open.current ||= Boolean(problem);
  if (columns.length < 2 && sheets.length < 2) return null;

  const nameOf = (number) =>
    columns.find((one) => one.number === number)?.heading || t("page.list.column", { number });
  const column = ({ number, examples }) => {
    const place = chosen.indexOf(number);
    const others = chosen.filter((other) => other !== number);
    const pick = () => onPick({ sheet, columns: place < 0 ? [...chosen, number] : others });
    // One column has to stay, so a single one is replaced by ticking another first.
    const fixed = place < 0 ? chosen.length === MOST_COLUMNS : chosen.length === 1;
    return html`<li key=${number}>
      <button class="column" aria-pressed=${place >= 0} disabled=${fixed} onClick=${pick}>
        <b aria-hidden="true">${place >= 0 && place + 1}</b>
        <span><bdi>${nameOf(number)}</bdi> <small>${examples.join(", ")}</small></span>
      </button>
    </li>`;
  };
  const from = [sheets.length > 1 && sheet, chosen.map(nameOf).join(" + ")].filter(Boolean);
  return html`<details class="picker" open=${open.current}>
    <summary>${t("page.list.from")} <b>${from.join(": ")}</b></summary>
    ${sheets.length > 1 &&
    html`<label class="line">
      <span>${t("page.list.sheet")}</span>
      <${Select}
        label=${t("page.list.sheet")}
        choices=${sheets.map((name) => [name, name])}
        value=${sheet}
        onPick=${(name) => onPick({ sheet: name })}
      />
    </label>`}
    ${columns.length > 1 &&
    html`<p class="quiet">${t("page.list.columns.help")}</p>
      <ul class="stack">
        ${columns.map(column)}
      </ul>`}
  </details>`;
}
