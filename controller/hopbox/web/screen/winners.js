// The end of any game.

import { Picture } from "../shared/cue.js";
import { Fit } from "../shared/fit.js";
import { ColourIcon, Icon, pictures } from "../shared/icons.js";
import { topLevels } from "../shared/levels.js";
import { nameOf } from "../shared/people.js";
import { classes, html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Board, Names } from "./parts.js";

const ALL_RUNNERS_UP = 5;
const NEXT_BEST = 3;
const MOST_RUNNERS_UP = 12;
const WITH_RUNNERS_UP = 18; // more winners than this need the whole screen
const CONFETTI = 36;

/** Everyone, if they fit. Of a class, only the next best, and nobody is singled out with a nought. */
function runnersUp(rest) {
  if (rest.length <= ALL_RUNNERS_UP) return rest;
  const top = topLevels(rest, NEXT_BEST, MOST_RUNNERS_UP);
  return top.flatMap(({ score, players }) => players.map((player) => ({ player, score })));
}

// Spread by numbers with no common factor, so that a redraw moves no piece.
function piece(_, n) {
  const colour = `var(--animal-${(n % 6) + 1})`;
  return html`<i style=${{ "--x": (n * 37) % 101, "--order": (n * 7) % 23, "--colour": colour }} />`;
}

export const Confetti = () => html`<div class="confetti">${Array.from({ length: CONFETTI }, piece)}</div>`;

const Together = ({ won }) =>
  html`<section class="page winners none">
    ${won && html`<${Confetti} />`}
    <div class="trophy"><${ColourIcon} name=${won ? "trophy" : "account-group"} /></div>
    <h2>${t(won ? "page.all-win" : "page.try-again")}</h2>
  </section>`;

/** The end of a party or a lesson, which nobody wins. */
const Landed = ({ picture, crew, star }) =>
  html`<section class="page winners landed">
    <${Confetti} />
    <div class="trophy"><${Picture} icon=${picture} /></div>
    <h2>${star ? t("cue.sing", { name: nameOf(star) }) : t("page.landed")}</h2>
    ${crew.length > 0 && html`<${Fit}><${Names} players=${crew} /><//>`}
    <p class="about"><${Icon} name="certificate" /> ${t("page.landed.certificates")}</p>
  </section>`;

export function Winners({ screen, view }) {
  const { winners, standings, best, new_best, together } = screen;
  if (screen.crew) return html`<${Landed} ...${screen} />`;
  if (together && standings.length) return html`<${Together} won=${winners.length > 0} />`;
  const won = new Set(winners.map(({ id }) => id));
  const rest = standings.filter(({ player }) => !won.has(player.id));
  const others = winners.length <= WITH_RUNNERS_UP ? runnersUp(rest) : [];
  const count = standings.find(({ player }) => won.has(player.id))?.score;
  const facts = [
    count !== undefined && (view?.scoreWords?.(count) ?? t("page.points", { count })),
    new_best ? t("page.new-best") : best != null && t("page.best", { count: best }),
  ];
  const contest = winners.length > 0 && best == null;
  const size = { one: winners.length === 1, none: !winners.length, many: winners.length > 6 };
  return html`<section class=${classes("page winners", size)}>
    ${(best == null || new_best) && html`<${Confetti} />`}
    <div class="trophy">
      ${winners.length ? html`<${ColourIcon} glyph=${pictures.trophy} />` : html`<${ColourIcon} name="party-popper" />`}
    </div>
    <h2>${contest ? t("page.winners", { count: winners.length }) : t("page.well-hopped")}</h2>
    ${winners.length > 0 && html`<${Fit}><${Names} players=${winners} /><//>`}
    <p class="about">${facts.filter(Boolean).join(" · ")}</p>
    ${others.length > 0 && html`<${Fit} class="scores"><${Board} rows=${others} /><//>`}
  </section>`;
}
