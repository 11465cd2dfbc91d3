// Island Hop for the room: the map, the call in the middle of it, and the leaders beside it.

import { h, show } from "../shared/dom.js";
import { faceArt } from "../shared/map-art.js";
import { ISLAND_COLOURS, IslandMap, SKIP_3, placeOf } from "../shared/map.js";
import { icon, islandIcon, pictures } from "../shared/pictures.js";
import {
  ISLAND_HOP,
  TEN_ISLANDS,
  badge,
  islandOf,
  leadersFirst,
  name,
  nextStep,
} from "../shared/players.js";
import { symbol } from "../shared/symbols.js";
import { t } from "../shared/words.js";

const FULL_PASSPORTS = 6;
const MOST_ROWS = 10;
const ROWS_OVER_CROWD = 7;
const MOST_CALLED = 6;

const map = new IslandMap(document.querySelector("#map"));
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const islandsFacts = ({ stamps_to_win, rolls, time_called }) => [
  stamps_to_win && t("page.first-to", { count: stamps_to_win }),
  rolls > 0 && t("page.roll", { count: rolls }),
  time_called && t("page.last-roll"),
];

export function drawMap(scene, { screen, step, roll }) {
  const chasing = step !== undefined;
  const { islands, tone, body } = chasing ? chase(step) : call(scene, screen, roll);
  const airport = screen.airport.flatMap((held, index) => (held ? [SKIP_3 + index] : []));
  const placed = screen.tracking === "positions" ? screen.passports : [];
  map.label(scene.islands, screen.pairs);
  map.light([...islands, ...airport]);
  map.mark(
    "aside",
    islands.length && !chasing ? TEN_ISLANDS.filter((n) => !islands.includes(n)) : [],
  );
  map.place(placed.map((passport) => ({ player: passport.player, at: placeOf(passport) })));
  const key = `${tone} ${islands}`;
  const waiting = !chasing && scene.countdown;
  show(
    map.centre,
    h(".call", { class: tone, key: chasing ? tone : key }, body, waiting && pace(waiting)),
  );
}

/** The same chase whatever was rolled. */
function chase(step) {
  const die = h(".die", faceArt(null), h("b", { "aria-hidden": true }, "?"));
  const islands = calm.matches ? [] : [step + 1];
  return { islands, tone: "rolling", body: h(".lead", die, h("h2", t("page.stand-still"))) };
}

function call(scene, screen, roll) {
  const { phase, asking, stamping, face } = screen;
  const die = face && h(".die", faceArt(face));
  const say = (tone, islands, picture, title, detail, players = []) => {
    const lead = h(".lead", picture, h("h2", title));
    return { tone, islands, body: [lead, detail && h("p", detail), crowd(players)] };
  };
  const names = (islands) => islands.map((island) => h("bdi.name", islandOf(scene, island)));
  if (phase === "over") {
    return say(
      "joy",
      TEN_ISLANDS,
      symbol("hand-back-right"),
      t("page.hands-up"),
      t("page.most-wins"),
    );
  }
  if (screen.repeating) return say("plain", [], symbol("undo-variant"), t("page.stay-put"));
  if (screen.wants_face) return say("plain", [], symbol("dice-5"), t("page.throw"));
  if (asking) {
    const out = phase === "tie-break";
    const here = screen.passports
      .filter(({ claimed }) => claimed === asking)
      .map(({ player }) => player);
    const detail = t(out ? "page.who-is-out" : "page.who-is-here");
    return say(out ? "out" : "joy", [asking], islandIcon(asking), names([asking]), detail, here);
  }
  if (stamping.length) return say("joy", stamping, die, names(stamping), t("page.outcome.stamp"));
  if (roll?.pair.length) {
    const tone = roll.outcome === "stamp" ? "joy" : "out";
    return say(tone, roll.pair, die, names(roll.pair), t(`page.outcome.${roll.outcome}`), roll.hit);
  }
  if (screen.pointer?.island) {
    const { island } = screen.pointer;
    return say("plain", [island], islandIcon(island), names([island]), nextStep(scene, screen));
  }
  if (roll?.outcome === "again") {
    return say("plain", [], die, t("page.island-hop"), t("page.outcome.again"));
  }
  if (phase === "frozen") {
    const picture = face === ISLAND_HOP ? die : icon(pictures.island_hop);
    return say("icy", TEN_ISLANDS, picture, t("page.island-hop"), t("page.freeze"));
  }
  if (phase === "tie-break") {
    const tied = screen.passports.filter((passport) => passport.tied).map(({ player }) => player);
    return say(
      "plain",
      TEN_ISLANDS,
      icon(pictures.trophy),
      t("page.phase.tie-break"),
      t("page.pick-island"),
      tied,
    );
  }
  return say("plain", TEN_ISLANDS, icon(pictures.island_hop), t("page.hop"), t("page.pick-island"));
}

function crowd(players) {
  const shown = players.length > MOST_CALLED ? players.slice(0, MOST_CALLED - 1) : players;
  const more = players.length - shown.length;
  const chip = (player) => h("li", { key: player.id }, name(player));
  return (
    shown.length > 0 &&
    h("ul.called", shown.map(chip), more > 0 && h("li", t("page.more", { count: more })))
  );
}

function pace({ ends_at, seconds }) {
  const clock = { "data-ends": ends_at, "data-seconds": seconds };
  return h(".pace", { role: "timer", ...clock }, h("b", { ...clock, "data-show": "seconds" }));
}

export function leadersView({ passports, stamps_to_win }) {
  if (!passports.length) return null;
  const few = passports.length <= FULL_PASSPORTS;
  const many = passports.length > MOST_ROWS;
  const tiedFirst = leadersFirst(passports).sort((a, b) => b.tied - a.tied);
  const rows = few ? passports : tiedFirst.slice(0, many ? ROWS_OVER_CROWD : MOST_ROWS);
  const row = ({ player, stamps, claimed, airport }) =>
    h(
      "li",
      {
        key: player.id,
        class: claimed && "fresh",
        style: `--share: ${Math.min(1, stamps.length / stamps_to_win)}`,
      },
      h(
        ".who",
        badge(player),
        name(player),
        airport > 0 && icon(pictures.airport),
        h("b", stamps.length),
      ),
      few
        ? h(
            ".stamps",
            TEN_ISLANDS.map((island) => stamp(island, stamps)),
          )
        : h(".bar"),
    );
  return h(
    "section.leaders",
    h("h2", t(few ? "page.passports" : "page.leaders")),
    h("ol", { class: few && "few" }, rows.map(row)),
    many && everyone(passports, stamps_to_win),
  );
}

function stamp(island, stamps) {
  const style = `--colour: ${ISLAND_COLOURS[island - 1]}`;
  return h("span", { class: stamps.includes(island) && "held", style }, islandIcon(island));
}

/** How many hoppers hold each number of stamps, so that those not named find themselves too. */
function everyone(passports, target) {
  const counts = Array(target + 1).fill(0);
  for (const { stamps } of passports) counts[Math.min(stamps.length, target)] += 1;
  const tallest = Math.max(...counts);
  const column = (count, stamps) =>
    h(
      "div",
      { style: `--share: ${count / tallest}` },
      h("small", count || ""),
      h("i"),
      h("b", stamps),
    );
  const title = t("page.everyone", { count: passports.length });
  return h(".everyone", h("h3", title), h(".columns", counts.map(column)));
}
