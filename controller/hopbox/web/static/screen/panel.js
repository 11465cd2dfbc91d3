// The screens around a game: home, the lobby, the winners, and whatever covers them.

import { h } from "../shared/dom.js";
import { animalIcon, icon, pictures, presetIcon } from "../shared/pictures.js";
import { badge, headCount, name } from "../shared/players.js";
import { symbol } from "../shared/symbols.js";
import { t } from "../shared/words.js";
import { tokenPicture } from "./hop-to-it.js";

const MOST_IN_LOBBY = 60;
const MOST_WINNERS = 18;
const ALL_RUNNERS_UP = 5;
const NEXT_BEST = 3;
const SIZES = Object.entries({ large: 6, medium: 18, small: 32, tiny: MOST_IN_LOBBY });
const CONFETTI = 36;

const VIEWS = { Home: home, Lobby: lobby, Winners: winners, Picture: picture };

export const panelView = (screen) => VIEWS[screen.kind]?.(screen);

function home({ tiles }) {
  const tile = ({ key, preset, minutes }) =>
    h(
      "li",
      { style: `--colour: var(--animal-${key}); --order: ${key}` },
      h("span.emblem", presetIcon(preset)),
      h("h3", t(`preset.${preset}`)),
      h("p", t("page.minutes", { count: minutes })),
      h("span.key", animalIcon(key), key),
    );
  return h("section.page", h("h2", t("page.pick-game")), h("ol.tiles", tiles.map(tile)));
}

/** Names get smaller as they get more, down to what the back of a gym can still read. */
function names(players, most) {
  const more = players.length - most;
  const [size] = SIZES.find(([, room]) => Math.min(players.length, most) <= room);
  const chip = (player) =>
    h(
      "li",
      { key: player.id },
      h(".who", badge(player), name(player)),
      player.members.length > 0 && h("p", player.members.join(", ")),
    );
  const teams = players.some(({ members }) => members.length);
  return [
    h("ul.names", { class: teams ? "teams" : size }, players.slice(0, most).map(chip)),
    more > 0 && h("p.more", t("page.more", { count: more })),
  ];
}

function lobby({ preset, players, minutes, paper }) {
  const facts = [players.length > 0 && headCount(players), t("page.minutes", { count: minutes })];
  const seat = (key) =>
    h(
      "li",
      { style: `--colour: var(--animal-${key}); --order: ${key}` },
      h("span.emblem", animalIcon(key)),
      key,
    );
  const empty = [
    h("ol.seats", { "aria-hidden": true }, [1, 2, 3, 4, 5, 6].map(seat)),
    h("p.more", t(paper ? "page.join-or-paper" : "page.join")),
  ];
  return h(
    "section.page.lobby",
    h(
      "div",
      h("h2", presetIcon(preset), t(`preset.${preset}`)),
      h("p.about", facts.filter(Boolean).join(" · ")),
    ),
    players.length ? names(players, MOST_IN_LOBBY) : empty,
  );
}

/** Everyone, if they fit. Of a class, only the next best, and nobody is singled out with a nought. */
const runnersUp = (rest) =>
  rest.length <= ALL_RUNNERS_UP ? rest : rest.filter(({ score }) => score).slice(0, NEXT_BEST);

function winners({ game, winners: first, standings, best, new_best }) {
  const won = new Set(first.map(({ id }) => id));
  const others = runnersUp(standings.filter(({ player }) => !won.has(player.id)));
  const score = standings.find(({ player }) => won.has(player.id))?.score;
  const facts = [
    score !== undefined &&
      t(game === "island-hop" ? "page.stamps" : "page.right", { count: score }),
    new_best ? t("page.new-best") : best !== null && t("page.best", { count: best }),
  ];
  const title =
    first.length && best === null
      ? t("page.winners", { count: first.length })
      : t("page.well-hopped");
  const entry = (row) => h("li", badge(row.player), name(row.player), h("b", row.score));
  // Spread by numbers with no common factor, so that a redraw moves no piece.
  const piece = (_, n) =>
    h("i", {
      style: `--x: ${(n * 37) % 101}; --order: ${(n * 7) % 23}; --colour: var(--animal-${(n % 6) + 1})`,
    });
  return h(
    "section.page.winners",
    { class: first.length <= 1 ? "one" : first.length > 6 && "many" },
    h(".confetti", Array.from({ length: CONFETTI }, piece)),
    h(".trophy", icon(pictures.trophy)),
    h("h2", title),
    first.length > 0 && names(first, MOST_WINNERS),
    h("p.about", facts.filter(Boolean).join(" · ")),
    others.length > 0 && first.length <= MOST_WINNERS && h("ol.board", others.map(entry)),
  );
}

function picture({ token }) {
  return h("section.page", h(".big-token", tokenPicture(token)), h("h2", t(`token.${token}`)));
}

/** The room needs to know only that the box is busy. The menu is for whoever stands at it. */
export function coverView({ screen, mode }) {
  const card = (picture, title, detail) =>
    h("section.cover", h("div", symbol(picture), h("h2", title), detail && h("p", detail)));
  if (mode === "asleep") return card("weather-night", t("page.asleep"), t("page.asleep.help"));
  switch (screen.kind) {
    case "Menu":
      return card(screen.title === "paused" ? "pause" : "tune-variant", t(`title.${screen.title}`));
    case "PassportFix":
    case "ScoreFix":
      return card("pencil", t("page.fixing"));
    case "Invitation":
      return card("cellphone", t("page.invitation"), t("page.invitation.help"));
    case "SelfTest":
      return card("wrench", t("menu.self-test"));
    case "Goodbye":
      return card("hand-wave", t("page.goodbye"), t("hint.goodbye"));
    default:
      return null;
  }
}
