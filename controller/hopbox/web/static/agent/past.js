// The fourth tab: past games, what can be printed from them, and erasing it all.

import { h } from "../shared/dom.js";
import { icon, pictures, presetIcon } from "../shared/pictures.js";
import { has, listOf, playerName, t } from "../shared/words.js";
import { download, request } from "./access.js";
import { button, card, confirm } from "./parts.js";

const MOST_WINNERS = 6;
let games = null;

export const loadPast = (desk) =>
  desk.attempt(async () => {
    games = (await (await request("/api/games")).json()).games;
  });

export function pastView(desk) {
  const erase = async () => {
    if (await desk.tap({ do: "erase" })) await loadPast(desk);
  };
  const ask = () =>
    confirm(desk, t("page.erase.title"), t("page.erase.warning"), t("page.erase.yes"), erase);
  return [
    games?.length === 0 && card(null, h("p.quiet", t("page.past.none"))),
    games?.map((game) => gameCard(desk, game)),
    button("delete", t("page.erase"), ask, "button.danger"),
  ];
}

function gameCard(desk, { id, game, preset, date, finished, seconds, players, winners }) {
  const day = new Date(`${date}T12:00`);
  const facts = [
    date && day.toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" }),
    players ? t("page.players", { count: players }) : t("page.paper"),
    t("page.past.minutes", { count: Math.max(1, Math.round(seconds / 60)) }),
    !finished && t("page.past.unfinished"),
  ];
  const names = winners.slice(0, MOST_WINNERS).map(playerName);
  if (winners.length > names.length)
    names.push(t("page.others", { count: winners.length - names.length }));
  const get = (picture, word, file) =>
    button(picture, t(word), () => desk.attempt(() => download(`/api/games/${id}/${file}`)));
  const title = t(`preset.${has(`preset.${preset}`) ? preset : game}`);
  return h(
    "section.card.past",
    { key: id },
    h(
      ".preset",
      h("span.emblem", presetIcon(preset)),
      h("div", h("h2", title), h("small", facts.filter(Boolean).join(" · "))),
    ),
    names.length > 0 && h("p.won", icon(pictures.trophy), h("span", listOf(names))),
    players > 0 &&
      h(
        ".files",
        get("table", "page.past.results", "results.csv"),
        game === "island-hop" && get("printer", "page.past.passports", "passports.pdf"),
        winners.length > 0 && get("certificate", "page.past.certificate", "certificate.pdf"),
      ),
  );
}
