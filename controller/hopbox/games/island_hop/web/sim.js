// Island Hop on the virtual box: the pawns, the die with its roll, and the passports.

import { ColourIcon, Face, Icon } from "/static/shared/icons.js";
import { AT_SEA, IslandMedal, placeName } from "/static/shared/map.js";
import { nameOf } from "/static/shared/people.js";
import { classes, html } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";
import { Clock, Clues, Die, Mat, Plate, PresetPlate, Stage } from "/static/sim/mat.js";
import { IDLE, KEYS, TICK } from "/static/sim/panel.js";
import { PlayerCard, Shelf } from "/static/sim/shelf.js";
import { ISLAND_HOP, Stamps } from "./places.js";
import { floor } from "./sim-floor.js";
import { usePawns } from "./sim-pawns.js";
import { Pointer, stepOf } from "./sim-pointer.js";

export const follow = (scene) => floor.follow(scene);

function DanceStep({ stage, move, move_icon }) {
  const [icon, words] = {
    finding: ["island", "page.find-island"],
    still: ["human-handsdown", "page.still"],
  }[stage] ?? [move_icon?.name ?? "music-note", move ? `move.${move}` : "page.dance"];
  return html`<div class="plates step" key=${words}>
    <${Plate}><span class="medal"><${ColourIcon} name=${icon} /></span>${t(words)}<//>
  </div>`;
}

function Roll({ scene, screen, event, fresh }) {
  const plate = (island) =>
    html`<${Plate}><${IslandMedal} island=${island} />${placeName(scene, island)}<//>`;
  if (screen.asking) return html`<div class="plates asking">${plate(screen.asking)}<b>?</b></div>`;
  const roll = fresh && event.kind === "Rolled" ? event : null;
  if (!roll && screen.stage) return html`<${DanceStep} ...${screen} />`;
  const face = roll?.face ?? screen.face;
  // Express freezes with no roll.
  if (face === ISLAND_HOP || (!roll && screen.phase === "frozen")) {
    const picture = html`<span class="medal"><${Icon} name="human-handsdown" /></span>`;
    return html`<div class="plates"><${Plate}>${picture}${t("page.sim.island-hop")}<//></div>`;
  }
  return face && html`<div class="plates" key=${face}>${screen.pairs[face - 1].map(plate)}</div>`;
}

function Islands(shown) {
  const { scene, screen, secret, clues, hands } = shown;
  const step = stepOf(shown);
  return html`
    <${Mat} scene=${scene} hands=${hands} tag="button" pairs=${screen.pairs} ...${usePawns(shown, step)}>
      <${Stage} class="above-pawns">
        <${Die} hands=${hands} />
        <div class=${classes("show", { rolled: screen.rolls })}>
          ${secret ? html`<${Clues} clues=${clues} />` : html`<${Roll} ...${shown} />`}
        </div>
        <${Clock} scene=${screen.music && !screen.asking ? { ...scene, countdown: null } : scene} hands=${hands} />
      <//>
    <//>
    <${Pointer} step=${step} />
  `;
}

function Lobby({ scene, screen, hands }) {
  const pawns = screen.players.map((player) => ({ player, at: AT_SEA }));
  return html`<${Mat} scene=${scene} hands=${hands} pawns=${pawns}>
    <${Stage} class="above-pawns">
      <${Die} hands=${hands} /><${PresetPlate} preset=${screen.preset} />
    <//>
  <//>`;
}

export const mats = { Islands, Lobby };

function Passports({ scene, screen: { tracking, passports, stamps_to_win } }) {
  const card = ({ player, stamps }) =>
    html`<${PlayerCard} key=${player.id} player=${player} count="${stamps.length}/${stamps_to_win}">
      <${Stamps} scene=${scene} stamps=${stamps} />
    <//>`;
  const paper = html`<p class="card paper"><${Icon} name="passport" />${t("page.sim.paper")}</p>`;
  return html`<${Shelf} scene=${scene} cards=${tracking === "paper" ? [paper] : passports.map(card)} />`;
}

export const shelves = { Islands: Passports };

export function keyOf(shown, button) {
  const { screen } = shown.scene;
  if (screen.kind !== "Islands") return undefined;
  if (button === "go") return { class: stepOf(shown)?.hopper === null && "pointed" };
  if (!KEYS.includes(button)) return undefined;
  if (screen.wants_face) return { legend: String(button), picture: html`<${Face} face=${button} />` };
  const passport = screen.passports.find(({ player }) => player.key === button);
  if (!passport) return IDLE;
  const { player, claimed, tied } = passport;
  // A pawn stands on the island that the box is asking about.
  const there = floor.at(player) === screen.asking && (tied || screen.phase !== "tie-break");
  return { legend: nameOf(player), badge: claimed && TICK, class: there && !claimed && "suggested" };
}
