// What the room is to do now. Each call has a picture, a colour and a word, so that it reaches a
// child who cannot read, cannot hear or cannot tell red from green.

import { useLeft } from "../shared/clock.js";
import { Picture, signsOf, wordsOf } from "../shared/cue.js";
import { Fit } from "../shared/fit.js";
import { IslandMap, IslandMedal, placeName } from "../shared/map.js";
import { Animal, Name } from "../shared/people.js";
import { classes, html } from "../shared/ui.js";
import { t } from "../shared/words.js";

const MOST_CALLED = 30;
const SHORT = 5; // letters, of a word that can be as tall as its picture
const LONG = 11; // letters, of words that need two lines
const TONES = { listen: "plain", freeze: "icy" };

export const Island = ({ scene, number }) =>
  html`<span><${IslandMedal} island=${number} /><bdi>${placeName(scene, number)}</bdi></span>`;

/** The screen of any floor game. */
export function Cue({ scene, screen, lit, colours, live }) {
  const { mood, heading, detail, picture, row, players } = screen;
  const tone = TONES[mood] ?? mood;
  const title = `${wordsOf(heading, scene)}`;
  const step = (island) =>
    island ? html`<${IslandMedal} island=${island} />` : html`<span class="medal hidden">?</span>`;
  return html`<section class="hall cued" data-tone=${tone}>
    <${IslandMap} scene=${scene} lit=${lit} colours=${colours} spot=${signsOf(screen, scene)}>
      <${Call}
        key=${title}
        ...${{ scene, live, tone, title, players }}
        picture=${picture && html`<div class="figure"><${Picture} icon=${picture} /></div>`}
        detail=${wordsOf(detail, scene)}
        countdown=${scene.countdown}
      >
        ${row.length > 0 && html`<div class="row">${row.map(step)}</div>`}
      <//>
    <//>
  </section>`;
}

/** It has a `title`, or else `clues` or `islands`. Its children come below the rest. */
export function Call({ scene, live, countdown, ...call }) {
  const { tone, picture, title, islands, clues, detail, players = [], children } = call;
  const island = (number) => html`<${Island} scene=${scene} number=${number} />`;
  const clue = (text) => html`<bdi>${text}</bdi>`;
  const more = players.length - MOST_CALLED;
  const chip = (player) =>
    html`<li key=${player.id}><${Animal} player=${player} /><${Name} player=${player} /></li>`;
  return html`<div class=${classes("call", tone, { paced: countdown })}>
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
