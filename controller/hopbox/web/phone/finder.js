// A list of players that grows a search box when it is long.

import { Icon } from "../shared/icons.js";
import { nameOf } from "../shared/people.js";
import { html, useRef, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";

const SEARCH_FROM = 37; // a class still fits a few flicks of the thumb
const MOST_SHOWN = 60;

/** Case and accents do not matter: "zoe" finds Zoë. */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function byName(rows) {
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  return [...rows].sort((a, b) => compare(nameOf(a.player), nameOf(b.player)));
}

/** Each of `rows` has a `player`. `draw(row)` gives its content. */
export function Finder({ rows, draw, list: List = "ul", class: kind = "rows" }) {
  const [query, setQuery] = useState("");
  const field = useRef();
  const searching = rows.length >= SEARCH_FROM;
  const words = searching ? plain(query).split(/\s+/) : [];
  const found = rows.filter(({ player }) => {
    const text = plain([nameOf(player), ...player.members].join(" "));
    return words.every((word) => text.includes(word));
  });
  const hidden = found.length - MOST_SHOWN;
  const label = t("page.search", { count: rows.length });
  // After a tap on a name the field is ready for the next one, with the keyboard still up.
  const readyForNext = ({ target }) =>
    query && target.closest("[aria-pressed]") && field.current?.select();
  return html`
    ${searching &&
    html`<div class="search">
      <${Icon} name="magnify" />
      <input
        ref=${field}
        type="search"
        placeholder=${label}
        aria-label=${label}
        autocomplete="off"
        value=${query}
        onInput=${({ target }) => setQuery(target.value)}
      />
    </div>`}
    <${List} class=${kind} onClick=${readyForNext}>
      ${found.slice(0, MOST_SHOWN).map((row) => html`<li key=${row.player.id}>${draw(row)}</li>`)}
    <//>
    ${hidden > 0 && html`<p class="quiet">${t("page.search.more", { count: hidden })}</p>`}
    ${searching && !found.length && html`<p class="quiet">${t("page.search.none")}</p>`}
  `;
}
