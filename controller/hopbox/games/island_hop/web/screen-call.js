// Island Hop's calls on the big screen.

import { Island } from "/static/screen/call.js";
import { Die } from "/static/screen/parts.js";
import { ColourIcon, Icon, pictures } from "/static/shared/icons.js";
import { placeName } from "/static/shared/map.js";
import { nameOf } from "/static/shared/people.js";
import { html } from "/static/shared/ui.js";
import { listOf, t } from "/static/shared/words.js";
import { outcomeWords, playersWho } from "./places.js";

const MOST_POSTCARDS = 4;

const icon = (name) => html`<${Icon} name=${name} />`;
const figure = (name) => html`<div class="figure"><${ColourIcon} name=${name} /></div>`;
const moveIcon = ({ move_icon, music }) => move_icon?.name ?? (music ? "music-note" : "run-fast");
const outcomeIcon = (outcome) =>
  ({
    airport: html`<${Icon} glyph=${pictures.airport} />`,
    stamp: icon("stamper"),
    out: icon("exit-run"),
    void: icon("refresh"),
  })[outcome];

const moveWords = ({ move, music }) => t(move ? `move.${move}` : music ? "page.dance" : "page.hop");

function postcardWords({ postcards = [] }) {
  const count = postcards.length;
  const names = postcards.map(({ player }) => nameOf(player));
  const who = count > MOST_POSTCARDS ? t("page.players", { count }) : listOf(names);
  return count > 0 && t("page.postcard", { names: who });
}

/**
 * `{tone, picture, title or islands or clues, detail, players, last, waiting, others}`. `last` recalls
 * the latest roll. In a question, `waiting` is the island that is asked about next, and `others` is for those who hop on.
 */
export function callOf({ scene, screen, event, secret, fresh, clues }) {
  if (clues.length) return { tone: "clues", picture: icon("head-question"), clues };
  if (secret) return { tone: "rolling", picture: html`<${Die} />`, title: t("page.stand-still") };
  const { phase, asking, stamping, passports, pointer, cards, stage } = screen;
  const roll = event.kind === "Rolled" ? event : null;
  const plain = (name, title, detail) => ({ tone: "plain", picture: icon(name), title, detail });

  if (asking) {
    const out = phase === "tie-break";
    const [first, second] = screen.pairs.find((pair) => pair.includes(asking));
    return {
      tone: out ? "out" : "joy",
      picture: cards ? icon("card-account-details-outline") : outcomeIcon(out ? "out" : "stamp"),
      islands: [asking],
      detail: t(out ? "page.who-is-out" : cards ? "page.tap-card" : "page.who-is-here"),
      players: playersWho(passports, ({ claimed }) => claimed === asking),
      waiting: screen.moving && asking === first && second,
      others: screen.moving && !out && html`<${ColourIcon} name=${moveIcon(screen)} />${moveWords(screen)}`,
    };
  }
  if (fresh && roll?.pair.length) {
    return {
      tone: roll.outcome === "stamp" ? "joy" : "out",
      picture: html`<div class="rolled">${outcomeIcon(roll.outcome)}<${Die} face=${roll.face} /></div>`,
      islands: roll.pair,
      detail: outcomeWords(screen, roll),
      players: roll.hit,
    };
  }
  if (phase === "over") {
    return { ...plain("human-handsup", t("page.hands-up"), t("page.most-wins")), tone: "joy" };
  }
  if (screen.repeating) return plain("undo-variant", t("page.stay-put"));
  if (screen.wants_face && !roll && event.kind === "WhichFace") return plain("dice-5", t("page.throw"));
  if (pointer?.island) {
    const [hopper] = playersWho(passports, ({ player }) => player.id === pointer.hopper);
    const step = { name: nameOf(hopper), island: placeName(scene, pointer.island) };
    const detail = t("page.guide.hop", step);
    return { tone: "go", picture: figure("run-fast"), islands: [pointer.island], detail };
  }

  const again = roll?.outcome === "again" && t("page.outcome.again");
  const next = again || (screen.wants_face && t("page.throw"));
  if (phase === "frozen" || stage === "still") {
    const detail = next || (phase === "frozen" && t("page.island-hop"));
    return { tone: "icy", picture: figure("human-handsdown"), title: t("page.still"), detail };
  }
  if (stage === "finding") {
    return { tone: "find", picture: figure("island"), title: t("page.find-island") };
  }
  const last = roll?.pair.length ? roll : stamping.length > 0 && { outcome: "stamp", pair: stamping };
  const acted = { move: screen.move, large: screen.music };
  const hop = { tone: "go", picture: figure(moveIcon(screen)), title: moveWords(screen), last, ...acted };
  const news = next || (stage === "warned" && t("page.nearly-time")) || postcardWords(event);
  if (phase !== "tie-break") {
    return { ...hop, detail: news || (!last && !screen.music && t("page.pick-island")) };
  }
  const players = playersWho(passports, ({ tied }) => tied);
  return { ...hop, detail: next || t("page.phase.tie-break"), players };
}

/** What goes below a call. */
export function Notes({ scene, last, waiting, others }) {
  const island = (number) => html`<${Island} scene=${scene} number=${number} />`;
  return html`
    ${waiting && html`<p class="last stay">${island(waiting)}${icon("human-handsdown")}${t("page.stay-there")}</p>`}
    ${others && html`<p class="last others">${others}</p>`}
    ${last &&
    html`<p class="last ${last.outcome}">
      ${outcomeIcon(last.outcome)}
      <span class="unseen">${t(`page.outcome.${last.outcome}`)}</span>
      ${last.pair.map(island)}
    </p>`}
  `;
}
