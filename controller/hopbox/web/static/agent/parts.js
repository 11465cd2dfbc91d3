// Small pieces that several of the agent's views use.

import { h } from "../shared/dom.js";
import { badge, name, nameOf } from "../shared/players.js";
import { symbol } from "../shared/symbols.js";
import { has, t } from "../shared/words.js";

const SEARCH_FROM = 37; // a class still fits a few flicks of the thumb
const MOST_SHOWN = 60;

export const card = (title, ...body) => h("section.card", title && h("h2", title), body);

export const headline = (picture, title, detail, tone = "") =>
  h(
    "section.headline",
    { class: tone, "aria-live": "polite" },
    h(".emblem", picture),
    h("div", h("h2", title), detail && h("p", detail)),
  );

export const button = (picture, text, onclick, selector = "button") =>
  h(selector, { type: "button", onclick }, picture && symbol(picture), text);

export const person = (player) => [badge(player), name(player)];

export function valueText(option, value) {
  if (typeof value === "boolean") return t(value ? "value.on" : "value.off");
  if (option === "minutes" && value === 0) return t("value.off");
  return has(`value.${value}`) ? t(`value.${value}`) : String(value);
}

export function select(label, choices, chosen, onpick) {
  const onchange = (event) => onpick(choices[event.target.selectedIndex][0]);
  const option = ([value, text], index) =>
    h("option", { value: index, selected: value === chosen }, text);
  return h("select", { "aria-label": label, onchange }, choices.map(option));
}

/** A sheet that asks before something that cannot be taken back. */
export function confirm(desk, title, warning, action, onconfirm) {
  const yes = () => {
    desk.close();
    onconfirm();
  };
  const body = [
    h("p", warning),
    button("delete", action, yes, "button.danger"),
    button(null, t("page.cancel"), () => desk.close()),
  ];
  desk.open(() => ({ title, body }));
}

/** Case and accents do not matter: "zoe" finds Zoë. */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** A list of rows, each with a `player`, that grows a search box when it is long. */
export class Finder {
  query = "";

  static byName(rows) {
    const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
    return [...rows].sort((a, b) => compare(nameOf(a.player), nameOf(b.player)));
  }

  clear() {
    this.query = "";
    const box = document.querySelector("input[type=search]");
    if (box) box.value = "";
  }

  view(desk, selector, rows, drawRow) {
    const searching = rows.length >= SEARCH_FROM;
    const words = searching ? plain(this.query).split(/\s+/) : [];
    const found = rows.filter(({ player }) => {
      const text = plain([nameOf(player), ...player.members].join(" "));
      return words.every((word) => text.includes(word));
    });
    const oninput = (event) => {
      this.query = event.target.value;
      desk.redraw();
    };
    const label = t("page.search", { count: rows.length });
    const box = { type: "search", placeholder: label, "aria-label": label, autocomplete: "off" };
    const item = (row) => h("li", { key: row.player.id }, drawRow(row));
    const hidden = found.length - MOST_SHOWN;
    return [
      searching &&
        h(
          ".search",
          { key: "search" },
          symbol("magnify"),
          h("input", { ...box, value: this.query, oninput }),
        ),
      h(selector, { key: "found" }, found.slice(0, MOST_SHOWN).map(item)),
      hidden > 0 && h("p.quiet", t("page.search.more", { count: hidden })),
      searching && !found.length && h("p.quiet", t("page.search.none")),
    ];
  }
}
