// Island Hop from the phone: what was rolled, who gets a stamp, and who leads.

import { h } from "../shared/dom.js";
import { faceArt } from "../shared/map-art.js";
import { icon, islandIcon, pictures } from "../shared/pictures.js";
import {
  ISLAND_HOP,
  TEN_ISLANDS,
  islandOf,
  leadersFirst,
  name,
  nameOf,
  nextStep,
} from "../shared/players.js";
import { symbol } from "../shared/symbols.js";
import { listOf, t } from "../shared/words.js";
import { Finder, button, card, headline, person, select } from "./parts.js";

const claimants = new Finder();
const leaders = new Finder();
// The pair's other island, if the agent has turned to it, until the box asks its next question.
let turned = { question: null, island: null };

export function islandsView(desk, screen) {
  if (screen.asking) return question(desk, screen);
  return [
    state(desk.scene, screen),
    screen.pointer && h("p.step", symbol("compass"), nextStep(desk.scene, screen)),
    screen.wants_face && faces(desk),
    screen.tracking === "paper" && paperCalls(desk, screen),
    screen.tracking === "positions" ? places(desk, screen) : standings(desk, screen),
  ];
}

function state(scene, { phase, face, pairs, stamping, repeating, rolls, time_called, wants_face }) {
  const both = (pair) => listOf(pair.map((island) => islandOf(scene, island)));
  const picture = face ? h("span.face", faceArt(face)) : icon(pictures.island_hop);
  const last = face === ISLAND_HOP ? t("page.island-hop") : face && both(pairs[face - 1]);
  const detail = [
    last && t("page.rolled", { count: rolls, what: last }),
    time_called && t("page.last-roll"),
  ];
  const say = (title, tone) => headline(picture, title, detail.filter(Boolean).join(" · "), tone);
  if (phase === "over") {
    return headline(symbol("hand-back-right"), t("page.hands-up"), t("page.most-wins"), "sunny");
  }
  if (repeating) return say(t("page.stay-put"));
  if (wants_face) return say(t("page.throw"));
  if (stamping.length) return say(t("page.stamp-now", { islands: both(stamping) }), "sunny");
  const { kind, outcome } = scene.moment.event;
  if (kind === "Rolled" && outcome !== "freeze") return say(t(`page.outcome.${outcome}`));
  return say(t(`page.phase.${phase}`), phase === "frozen" ? "icy" : "");
}

function question(desk, { asking, pairs, passports, phase }) {
  const { scene } = desk;
  if (turned.question !== scene.version.question) {
    turned = { question: scene.version.question, island: asking };
    claimants.clear();
  }
  const { island } = turned;
  const tieBreak = phase === "tie-break";
  const rows = passports.filter((passport) => passport.tied || !tieBreak);
  const tab = (other) => {
    const onclick = () => {
      turned.island = other;
      desk.redraw();
    };
    const count = rows.filter((row) => row.claimed === other).length;
    const props = { "aria-pressed": other === island, onclick };
    return h("button", props, h("bdi.name", islandOf(scene, other)), h("b", count));
  };
  const tile = ({ player, claimed }) => {
    const onclick = () => {
      desk.tap({ do: "claim", player: player.id, island, stands: claimed !== island });
      // Ready for the next name, with the keyboard still up.
      if (claimants.query) document.querySelector("input[type=search]").select();
    };
    const elsewhere = claimed !== null && claimed !== island;
    const props = { "aria-pressed": claimed === island, disabled: elsewhere, onclick };
    return h("button", props, name(player), claimed && islandIcon(claimed));
  };
  const title = t("page.who-stands", { island: islandOf(scene, island) });
  return [
    h(
      "section.question",
      { class: tieBreak && "out" },
      h("h2", { "aria-live": "polite" }, title),
      tieBreak && h("p", t("page.tap-out")),
      h(".switch", pairs.find((pair) => pair.includes(asking)).map(tab)),
    ),
    claimants.view(desk, "ul.claims.roll", Finder.byName(rows), tile),
  ];
}

function faces(desk) {
  const face = (key) => {
    const props = { "aria-label": key, onclick: () => desk.tap({ do: "number", key }) };
    return h("button", props, h("span.face", faceArt(key)));
  };
  return card(t("page.which-face"), h(".six", [1, 2, 3, 4, 5, 6].map(face)));
}

function paperCalls(desk, { phase }) {
  const call = (what, label) => button(null, t(label), () => desk.tap({ do: "call", what }));
  return card(
    t("page.paper"),
    h("p.quiet", t("page.paper.help")),
    h(
      ".pair",
      phase !== "over" && call("won", "menu.someone-won"),
      call("tie-break", "menu.tie-break"),
    ),
  );
}

export function standings(desk, { passports, stamps_to_win }) {
  const row = ({ player, stamps, tied }) =>
    h(
      ".line",
      person(player),
      tied && h("span.tag", t("page.tied")),
      h("span.bar", { style: `--share: ${Math.min(1, stamps.length / stamps_to_win)}` }),
      h("b", stamps.length),
    );
  const title = t("page.first-to", { count: stamps_to_win });
  return (
    passports.length > 0 && card(title, leaders.view(desk, "ol.rows", leadersFirst(passports), row))
  );
}

/** At the table the box keeps everyone's island, so the phone can move them. */
function places(desk, { passports, stamps_to_win }) {
  const row = ({ player, stamps, island, airport }) => {
    const label = (n) => islandOf(desk.scene, n) + (stamps.includes(n) ? " ✓" : "");
    const choices = TEN_ISLANDS.map((n) => [n, label(n)]);
    if (!island) choices.unshift([null, t("page.no-island")]);
    const hop = async (n) =>
      (await desk.tap({ do: "hop", player: player.id, island: n })) || desk.redraw();
    const place = airport
      ? h("span.tag", icon(pictures.airport), t("page.skip", { count: airport }))
      : select(t("page.island-of", { name: nameOf(player) }), choices, island, hop);
    return h(".line", person(player), place, h("b", stamps.length));
  };
  const title = t("page.first-to", { count: stamps_to_win });
  return card(title, leaders.view(desk, "ul.rows", passports, row));
}
