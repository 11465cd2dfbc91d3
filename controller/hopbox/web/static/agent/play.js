// The first tab: whatever the box is showing, with the taps that answer it.

import { h } from "../shared/dom.js";
import { icon, pictures, presetIcon, tokenIcon } from "../shared/pictures.js";
import { gameOf, headCount, nameOf } from "../shared/players.js";
import { symbol } from "../shared/symbols.js";
import { listOf, t } from "../shared/words.js";
import { classListButton } from "./class-list.js";
import { optionsCard, presetsCard } from "./games.js";
import { rowView } from "./hop-to-it.js";
import { islandsView, standings } from "./island-hop.js";
import { Finder, button, card, headline, person } from "./parts.js";
import { loadPast } from "./past.js";

const MOST_CHIPS = 8;
const MOST_WINNERS = 6;
const finder = new Finder();

const VIEWS = {
  Home: (desk) => [classListButton(desk), presetsCard(desk, t("page.pick-game"))],
  Lobby: lobbyView,
  Islands: islandsView,
  Row: rowView,
  Menu: menuView,
  Invitation: menuView,
  Winners: winnersView,
  Picture: (desk, { token }) => headline(tokenIcon(token), t(`token.${token}`)),
  Goodbye: () => headline(symbol("hand-wave"), t("page.goodbye"), t("hint.goodbye")),
};

export function playView(desk) {
  const { screen, faults } = desk.scene;
  const fault = ({ kind, detail }) =>
    h("p.fault", symbol("alert"), t(`page.fault.${kind}`, { detail }));
  return [faults.map(fault), (VIEWS[screen.kind] ?? atThePanel)(desk, screen)];
}

const atThePanel = (desk) => headline(symbol("wrench"), t("page.at-the-panel"));

function lobbyView(desk, { preset, players, minutes, paper }) {
  const more = players.length - MOST_CHIPS;
  const chips = players.slice(0, MOST_CHIPS).map((player) => h("li", person(player)));
  const empty = t(paper ? "page.lobby.paper" : "page.lobby.empty");
  return [
    headline(presetIcon(preset), t(`preset.${preset}`), t("page.minutes", { count: minutes })),
    card(
      players.length ? headCount(players) : t("page.lobby.who"),
      h(
        ".pair",
        classListButton(desk),
        button("plus", t("page.lobby.add"), () => desk.turnTo("hoppers")),
      ),
      players.length
        ? h("ul.chips", chips, more > 0 && h("li.more", t("page.more", { count: more })))
        : h("p.quiet", empty),
    ),
    optionsCard(desk),
  ];
}

/** The menu's lines are for the panel. The other tabs do the same, also while it is open. */
function menuView(desk) {
  const game = gameOf(desk.scene);
  if (game.kind !== "Islands" && game.kind !== "Row") return VIEWS[game.kind](desk, game);
  return [
    headline(symbol("pause"), t("title.paused"), t("page.paused.help")),
    game.kind === "Islands" && standings(desk, game),
  ];
}

function winnersView(desk, { winners, standings: rows }) {
  const names = winners.slice(0, MOST_WINNERS).map(nameOf);
  const more = winners.length - names.length;
  if (more) names.push(t("page.others", { count: more }));
  const toResults = () => {
    desk.turnTo("past");
    loadPast(desk);
  };
  const title = winners.length
    ? t("page.winners", { count: winners.length })
    : t("page.well-hopped");
  const row = ({ player, score }) => h(".line", person(player), h("b", score));
  return [
    headline(icon(pictures.trophy), `${title} ${listOf(names)}`, null, "sunny"),
    rows.length > 0 && button("certificate", t("page.to-results"), toResults),
    rows.length > 0 && card(t("page.standings"), finder.view(desk, "ol.rows", rows, row)),
  ];
}
