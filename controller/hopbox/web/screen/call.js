// What the room is to do now. Each call has a picture, a colour and a word, so that it reaches a
// child who cannot read, cannot hear or cannot tell red from green.

import { useLeft } from "../shared/clock.js";
import { Picture, signsOf, wordsOf } from "../shared/cue.js";
import { Fit } from "../shared/fit.js";
import { IslandMap, IslandMedal, placeName } from "../shared/map.js";
import { Animal, Name } from "../shared/people.js";
import { classes, html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Mover, canShow } from "./mover.js";

const MOST_CALLED = 30;
const SHORT = 5; // letters, of a word that can be as tall as its picture
const LONG = 11; // letters, of words that need two lines
const TONES = { listen: "plain", freeze: "icy" };

export const Island = ({ scene, number }) =>
  html`<span><${IslandMedal} island=${number} /><bdi>${placeName(scene, number)}</bdi></span>`;

/** The screen of any floor game. */
export function Cue({ scene, screen, lit, colours, live }) {
  const { mood, heading, detail, picture, move, row, players } = screen;
  const tone = TONES[mood] ?? mood;
  const title = `${wordsOf(heading, scene)}`;
  // A sign's picture keeps the sign's colour, which may be the very answer.
  const tint = picture && screen.signs.find((sign) => sign.picture?.name === picture.name)?.colour;
  const step = (island) =>
    island ? html`<${IslandMedal} island=${island} />` : html`<span class="medal hidden">?</span>`;
  return html`<section class="hall cued" data-tone=${tone}>
    <${IslandMap} scene=${scene} lit=${lit} colours=${colours} spot=${signsOf(screen, scene)}>
      <${Call}
        key=${title}
        ...${{ scene, live, tone, title, move, players }}
        large=${!screen.signs.length && !screen.lit?.length}
        picture=${picture && html`<div class=${classes("figure", { tint })} style=${{ color: tint }}><${Picture} icon=${picture} /></div>`}
        detail=${wordsOf(detail, scene)}
        countdown=${scene.countdown}
      >
        ${row.length > 0 && html`<div class="row">${row.map(step)}</div>`}
      <//>
    <//>
  </section>`;
}

/**
 * It has a `title`, or else `clues` or `islands`. Its children come below the rest. A `move` is
 * acted out beside it, and if the map has nothing to tell, a `large` one takes the map's place.
 */
export function Call({ scene, live, countdown, ...call }) {
  const { tone, picture, title, islands, clues, detail, move, large, players = [], children } = call;
  const acted = canShow(move);
  const seated = scene.options.some(({ name, value }) => name === "pace" && value === "gentle");
  const island = (number) => html`<${Island} scene=${scene} number=${number} />`;
  const clue = (text) => html`<bdi>${text}</bdi>`;
  const more = players.length - MOST_CALLED;
  const chip = (player) =>
    html`<li key=${player.id}><${Animal} player=${player} /><${Name} player=${player} /></li>`;
  return html`<div class=${classes("call", tone, { paced: countdown, acted, large: acted && large })}>
    ${acted && html`<${Mover} move=${move} seated=${seated} />`}
    <${Fit}>
      <div class="lead">
        ${picture}
        <h2 class=${classes({ short: title?.length <= SHORT, long: title?.length > LONG })}>${title ?? clues?.map(clue) ?? islands.map(island)}</h2>
      </div>
      ${detail && html`<p>${detail}</p>`}
      ${players.length > 0 &&
      html`<ul class="called">
        ${players.slice(0, MOST_CALLED).map(chip)}
        ${more > 0 && html`<li>${t("page.more", { count: more })}</li>`}
      </ul>`}
      ${children}
    <//>
    ${countdown && html`<${Pace} live=${live} countdown=${countdown} />`}
  </div>`;
}

/** Auto pace: a ring that runs down. */
function Pace({ live, countdown }) {
  const left = useLeft(live, countdown);
  return html`<div class="pace" role="timer" style=${{ "--left": left / countdown.seconds }}>
    <b>${Math.ceil(left)}</b>
  </div>`;
}
