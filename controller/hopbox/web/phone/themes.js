// The themes on offer: use, print, pass on, edit and delete.

import { Icon } from "../shared/icons.js";
import { longestWord } from "../shared/theme.js";
import { html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { download } from "./access.js";
import { useFetched } from "./fetched.js";
import { Button, UndoBar } from "./parts.js";
import { Sheet } from "./sheet.js";
import { Medal, ThemeEditor, saveTheme } from "./theme-editor.js";

export const ThemesButton = ({ agent, named }) =>
  html`<${Button} icon="palette" onClick=${() => agent.open(Themes)}>
    ${named ? `${t("menu.theme")}: ${agent.scene.theme.name}` : t("page.themes")}
  <//>`;

/** `undo` is `{text, intents}`, for the change that led here. */
export function Themes({ agent, undo }) {
  const { themes = [], longest } = useFetched(agent, "/api/themes") ?? {};
  const edit = (theme) => agent.open(ThemeEditor, { theme, usual: themes[0], longest, Themes });
  const chosen = themes.find((theme) => theme.chosen);
  async function open({ target }) {
    const [file] = target.files;
    agent.notify("");
    if (file) await agent.attempt(() => saveTheme(file, file.name));
    target.value = ""; // so that the same file, once mended, can be chosen again
  }
  async function takeBack() {
    for (const intent of undo.intents) if (!(await agent.tap(intent))) return;
    agent.open(Themes);
  }
  const row = (theme) =>
    html`<li key=${theme.id}>
      <button class="line" aria-pressed=${theme.chosen} onClick=${() => agent.tap({ do: "usetheme", theme: theme.id })}>
        <${Medal} thing=${theme.islands[0]} place=${0} /><bdi>${theme.name}</bdi>
        <${Icon} name=${theme.chosen ? "radiobox-marked" : "radiobox-blank"} />
      </button>
    </li>`;
  return html`<${Sheet} agent=${agent} title=${t("page.themes")}>
    ${undo && html`<${UndoBar} text=${undo.text} onUndo=${takeBack} />`}
    ${chosen &&
    html`<${Chosen} agent=${agent} theme=${chosen} onEdit=${() => edit(chosen)} />
      <div class="pair">
        <${Button} class="strong" icon="plus" onClick=${() => edit(null)}>${t("page.theme.new")}<//>
        <label class="button">
          <${Icon} name="upload" />${t("page.theme.open")}
          <input class="unseen" type="file" onChange=${open} />
        </label>
      </div>`}
    <ul class="rows themes">
      ${themes.map(row)}
    </ul>
  <//>`;
}

function Chosen({ agent, theme, onEdit }) {
  const { id, name, own, islands } = theme;
  const get = (file) => () => agent.attempt(() => download(`/api/themes/${id}/${file}`));
  async function remove() {
    const undo = { text: t("page.deleted", { name }), intents: [{ do: "usetheme", theme: id }] };
    if (await agent.tap({ do: "deletetheme", theme: id })) agent.open(Themes, { undo });
  }
  const island = (thing, place) =>
    html`<li><${Medal} thing=${thing} place=${place} /><bdi style=${{ "--longest": longestWord(thing.name) }}>${thing.name}</bdi></li>`;
  return html`<section class="chosen-theme stack">
    <h3><bdi>${name}</bdi> <small>${t("page.theme.chosen")}</small></h3>
    <ol class="ten">
      ${islands.map(island)}
    </ol>
    <div class="files">
      <${Button} icon="printer" onClick=${get("markers.pdf")}>${t("page.theme.print")}<//>
      <${Button} icon="download" onClick=${get("theme.json")}>${t("page.theme.file")}<//>
      <${Button} icon="pencil" onClick=${onEdit}>${t(own ? "page.theme.edit" : "page.theme.copy")}<//>
      ${own && html`<${Button} class="danger" icon="delete" onClick=${remove}>${t("page.theme.delete")}<//>`}
    </div>
  </section>`;
}
