// Searching the icons for a word's picture.

import { ColourIcon, Icon } from "../shared/icons.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { requestJson } from "./access.js";
import { Button } from "./parts.js";

const TYPING_MS = 150;

/** `onPick` gets an icon, or null for the word itself. `taken` names the pictures in use. */
export function PicturePicker({ agent, word, taken, onPick }) {
  const [query, setQuery] = useState(word);
  const [found, setFound] = useState(null);
  useEffect(() => {
    let wanted = true;
    const ask = (text) => requestJson(`/api/themes/pictures?${new URLSearchParams({ word: text })}`);
    async function search() {
      const icons = await ask(query);
      const shown = icons.length ? { icons } : { icons: await ask(""), none: true };
      if (wanted) setFound(shown);
    }
    const timer = setTimeout(() => agent.attempt(search), found ? TYPING_MS : 0);
    return () => ((wanted = false), clearTimeout(timer));
  }, [query]);

  const choice = (icon) =>
    html`<li key=${icon.name}>
      <button aria-label=${icon.name} title=${icon.name} disabled=${taken.includes(icon.name)} onClick=${() => onPick(icon)}>
        <${ColourIcon} glyph=${String.fromCodePoint(icon.code)} />
      </button>
    </li>`;
  const label = t("page.theme.search");
  return html`
    <${Button} icon="format-letter-case" onClick=${() => onPick(null)}>${t("page.theme.own-picture")}<//>
    <div class="search">
      <${Icon} name="magnify" />
      <input
        type="search"
        aria-label=${label}
        placeholder=${label}
        autocapitalize="off"
        value=${query}
        onFocus=${({ target }) => target.select()}
        onInput=${({ target }) => setQuery(target.value)}
      />
    </div>
    <p class="quiet" role="status">${found?.none && t("page.theme.none-found")}</p>
    <ul class="icons">
      ${found?.icons.map(choice)}
    </ul>
  `;
}
