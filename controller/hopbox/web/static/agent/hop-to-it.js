// Hop to It from the phone: whose turn it is, the verdict and the scores.

import { h } from "../shared/dom.js";
import { icon, pictures, tokenIcon } from "../shared/pictures.js";
import { nameOf } from "../shared/players.js";
import { symbol } from "../shared/symbols.js";
import { t } from "../shared/words.js";
import { button, card, headline, person } from "./parts.js";

export function rowView(desk, screen) {
  const { phase, current, round, rounds, score, board, choices, right, tokens, lifted } = screen;
  const detail =
    phase === "studying" ? t("page.round", { round, rounds }) : t("page.right", { count: score });
  const last = lifted ? tokens[lifted - 1] : null;
  const row = ({ player, total }) => h(".line", person(player), h("b", total));
  const redo = () => desk.tap({ do: "redo" });
  return [
    headline(icon(pictures.hourglass), t(`page.turn.${phase}`, { name: nameOf(current) }), detail),
    phase === "studying" && tokens[0] && study(screen),
    phase === "running" && choices.length > 0 && picks(desk, choices),
    phase === "running" && !choices.length && last && card(t("page.last-lifted"), token(last)),
    phase === "verdict" && right !== null && verdict(desk, right, last),
    card(
      t("page.standings"),
      h(
        "ul.rows",
        board.map((scores) => h("li", row(scores))),
      ),
    ),
    // A deal cannot be undone, so this stands well away from Yes and No.
    phase === "verdict" && screen.way !== "alone" && button("history", t("menu.redo-turn"), redo),
  ];
}

const token = (number) => h("p.token", tokenIcon(number), t(`token.${number}`));

const study = ({ tokens, discs }) =>
  card(t("page.remember"), h(".pair", tokens.slice(0, discs).map(token)));

function picks(desk, choices) {
  const pick = (number, index) => {
    const onclick = () => desk.tap({ do: "number", key: index + 1 }, { repeats: true });
    return h("button", { "aria-label": t(`token.${number}`), onclick }, tokenIcon(number));
  };
  return card(t("page.what-is-under"), h(".six", choices.map(pick)));
}

function verdict(desk, right, last) {
  const answer = (key, picture, word) => {
    const onclick = () => desk.tap({ do: "number", key });
    return h(
      "button",
      { "aria-pressed": right === (key === 1), onclick },
      symbol(picture),
      t(word),
    );
  };
  return card(
    t("page.was-it-right"),
    last && token(last),
    h(".switch", answer(1, "check-bold", "menu.yes"), answer(2, "close", "menu.no")),
  );
}
