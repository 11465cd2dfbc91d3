// Hop to It for the room: the row with its hopping discs, the sand and the scores.

import { h } from "../shared/dom.js";
import { animalIcon, tokenIcon } from "../shared/pictures.js";
import { badge, name } from "../shared/players.js";
import { symbol } from "../shared/symbols.js";
import { t } from "../shared/words.js";

const PLACES = 21;
const IN_VIEW = 6;
const MOST_SCORES = 6;
// Token n, roughly in the colour that a child would give it. Each stands out on paper.
const COLOURS = [
  "#c98a00",
  "#1f7a3d",
  "#d23b2e",
  "#b8860b",
  "#d0202f",
  "#2563c9",
  "#b5532a",
  "#d18f00",
  "#e0306a",
  "#7a45c9",
  "#a6780f",
  "#0b8fa8",
  "#d9519a",
  "#33415c",
  "#1877b8",
  "#d9480f",
  "#c2258f",
  "#e07b00",
  "#4b4fc4",
  "#0c8578",
  "#66758a",
];

export const rowFacts = ({ round, rounds, best }) => [
  t("preset.hop-to-it"),
  rounds > 1 && t("page.round", { round, rounds }),
  best > 0 && t("page.best", { count: best }),
];

export const tokenPicture = (token) =>
  h(
    "span.picture",
    { style: `color: ${COLOURS[token - 1]}`, role: "img", "aria-label": t(`token.${token}`) },
    tokenIcon(token),
  );

export function rowView(screen, scene) {
  const { way, phase, current, score } = screen;
  const turn = h(".turn", badge(current), h("div", h("h2", name(current)), h("p", prompt(screen))));
  const count = h(".count", h("b", { key: score }, score), t("page.right.label", { count: score }));
  return h(
    "section.table",
    { class: `${way} ${phase}` },
    h(".top", turn, way !== "tokens" && [count, sand(screen, scene)]),
    way === "tokens" ? h(".big", sand(screen, scene), count) : strip(screen),
    h(
      ".track",
      { "aria-hidden": true },
      Array.from({ length: PLACES }, (_, n) => h("i", { class: n < score && "done" })),
    ),
    below(screen),
  );
}

function prompt({ way, phase, right }) {
  if (phase === "studying") return t("page.remember");
  if (phase === "running") return t(way === "alone" ? "page.what-is-under" : "page.name-it");
  return t(right === null ? "page.turn-over" : "page.was-it-right");
}

function sand({ phase, board, current }, { countdown }) {
  const whole = board.find(({ player }) => player.id === current.id)?.seconds ?? 0;
  const running = phase === "running" && countdown;
  const clock = running
    ? { "data-ends": countdown.ends_at, "data-seconds": countdown.seconds }
    : {};
  const still = running ? {} : { style: `--left: ${phase === "verdict" ? 0 : 1}` };
  const glass = h(".glass", { ...clock, ...still }, h("i.upper"), h("i.stream"), h("i.lower"));
  const seconds = running
    ? h("b", { ...clock, "data-show": "seconds" })
    : h("b", phase === "verdict" ? "" : whole);
  return h(".sand", { role: "timer" }, h(".frame", glass), seconds);
}

/** The scene has no token where a disc lies, so the page has none to hide. */
function strip({ tokens, covered, lifted, discs, phase, current, round }) {
  const first = Math.max(0, Math.min(lifted - 1, PLACES - IN_VIEW));
  const tile = (token, place) => {
    const look = token
      ? place < lifted - 1
        ? "past"
        : place === lifted - 1
          ? "lifted"
          : "open"
      : "blank";
    const word = token && h("span.word", { "aria-hidden": true }, t(`token.${token}`));
    const props = { key: place, class: look, style: `--place: ${place}` };
    return h(".tile", props, token && tokenPicture(token), word);
  };
  // A disc keeps its element from place to place, so it slides; its new face makes it jump.
  const disc = (place) => {
    const props = {
      key: `disc ${place % discs}`,
      class: `disc-${place % discs}`,
      style: `--place: ${place}`,
    };
    const next = place === covered[0] && phase === "running";
    return h(".disc", props, h("b", { key: place, "aria-hidden": true }, next && "?"));
  };
  const inOrder = [...covered].sort((a, b) => (a % discs) - (b % discs));
  const props = { key: `${current.id} ${round}`, style: `--first: ${first}` };
  return h(".window", h(".strip", props, tokens.map(tile), inOrder.map(disc)));
}

function below({ phase, choices, right, board, current }) {
  if (phase === "running" && choices.length) {
    const choice = (token, index) => {
      const key = h(
        "span.key",
        { style: `--colour: var(--animal-${index + 1})` },
        animalIcon(index + 1),
        index + 1,
      );
      return h("li", tokenPicture(token), key);
    };
    return h("ol.choices", choices.map(choice));
  }
  if (phase === "verdict" && right !== null) {
    const answer = (key, yes) =>
      h(
        "li",
        { class: `${yes ? "yes" : "no"} ${yes === right ? "chosen" : ""}` },
        h("kbd", key),
        t(yes ? "menu.yes" : "menu.no"),
        symbol(yes ? "check-bold" : "close"),
      );
    return h("ul.verdict-keys", answer(1, true), answer(2, false));
  }
  const at = board.findIndex(({ player }) => player.id === current.id);
  const from = Math.max(0, Math.min(at - 1, board.length - MOST_SCORES));
  const entry = ({ player, total, scores }) =>
    h(
      "li",
      { key: player.id, class: player.id === current.id && "current" },
      badge(player),
      name(player),
      h("b", scores.length ? total : "–"),
    );
  return h("ol.board", board.slice(from, from + MOST_SCORES).map(entry));
}
