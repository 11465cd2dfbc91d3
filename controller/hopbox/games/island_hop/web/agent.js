// Island Hop from the phone: what was rolled, who gets a stamp, and who leads.

import { Finder } from "/static/agent/finder.js";
import { ActionButton, Card, Choice, Headline, Person, ToResults } from "/static/agent/parts.js";
import { ColourIcon, Face, Icon, pictures } from "/static/shared/icons.js";
import { ISLANDS, placeName } from "/static/shared/map.js";
import { nameOf } from "/static/shared/people.js";
import { html } from "/static/shared/ui.js";
import { listOf, t } from "/static/shared/words.js";
import { Question, tieBreak } from "./agent-stamps.js";
import { ISLAND_HOP, outcomeWords } from "./places.js";

export { Passport as Marks, question } from "./agent-stamps.js";
export const screens = { Islands };

function Islands({ agent, screen, secret }) {
  const { scene } = agent;
  if (screen.asking) return html`<${Question} agent=${agent} screen=${screen} />`;
  const clues = (scene.moment.event.clues ?? []).map((clue) => html`<bdi class="clue">${clue}</bdi>`);
  const Hoppers = screen.tracking === "positions" ? Places : Leaders;
  return html`
    ${secret
      ? html`<${Headline} title=${clues.length ? clues : t("page.stand-still")} detail="…"><${Face} /><//>`
      : html`<${State} scene=${scene} screen=${screen} />`}
    ${tieBreak(screen) &&
    html`<p class="step" role="status"><${Icon} name="equal" />${tieBreak(screen)}</p>`}
    ${screen.pointer &&
    html`<p class="step"><${Icon} name="compass" />${nextStep(scene, screen)}</p>`}
    ${screen.phase === "over" && html`<${ToResults} agent=${agent} />`}
    ${screen.shared && html`<${OurPassport} screen=${screen} />`}
    ${screen.wants_face && html`<${Faces} agent=${agent} />`}
    ${screen.tracking === "paper"
      ? html`<${PaperCalls} agent=${agent} />`
      : html`<${Card}
          title=${screen.shared || scene.agenda.length
            ? t("page.passports")
            : t("page.first-to", { count: screen.stamps_to_win })}
        >
          <${Hoppers} agent=${agent} screen=${screen} />
        <//>`}
  `;
}

/** In the guided game. */
function nextStep(scene, { pointer, passports }) {
  const hopper = passports.find(({ player }) => player.id === pointer.hopper)?.player;
  if (!hopper) return t("page.guide.roll");
  return t("page.guide.hop", { name: nameOf(hopper), island: placeName(scene, pointer.island) });
}

function State({ scene, screen }) {
  const { phase, face, pairs, stamping, rolls, stage, move } = screen;
  if (phase === "over") {
    return html`<${Headline} title=${t("page.hands-up")} detail=${t("page.most-wins")} tone="sunny">
      <${Icon} name="hand-back-right" />
    <//>`;
  }
  const both = (pair) => listOf(pair.map((island) => placeName(scene, island)));
  const last = face === ISLAND_HOP ? t("page.island-hop") : face && both(pairs[face - 1]);
  const detail = [
    last && t("page.rolled", { count: rolls, what: last }),
    screen.time_called && t("page.last-roll"),
  ];
  const say = (title, tone, icon) =>
    html`<${Headline} title=${title} detail=${detail.filter(Boolean).join(" · ")} tone=${tone}>
      ${face && !icon ? html`<${Face} face=${face} />` : html`<${ColourIcon} name=${icon ?? "island"} />`}
    <//>`;
  if (screen.repeating) return say(t("page.stay-put"));
  if (screen.wants_face) return say(t("page.throw"));
  if (stamping.length) return say(t("page.stamp-now", { islands: both(stamping) }), "sunny");
  const { kind, outcome } = scene.moment.event;
  if (kind === "Rolled" && outcome !== "freeze") return say(outcomeWords(screen, scene.moment.event));
  if (phase === "frozen" || stage === "still") return say(t("page.phase.frozen"), "icy");
  if (stage === "finding") return say(t("page.find-island"), "sunny");
  if (stage === "warned") return say(t("page.nearly-time"));
  if (move && phase === "choosing") return say(t(`move.${move}`), null, screen.move_icon?.name);
  return say(t(stage === "dancing" ? "page.dance" : `page.phase.${phase}`));
}

function OurPassport({ screen: { shared, stamps_to_win } }) {
  return html`<p class="step">
    <${Icon} name="passport" />${t("page.our-passport")}: ${shared.length}/${stamps_to_win}
  </p>`;
}

function Faces({ agent }) {
  const face = (key) =>
    html`<button aria-label=${key} onClick=${() => agent.tap({ do: "number", key })}>
      <${Face} face=${key} />
    </button>`;
  return html`<${Card} title=${t("page.which-face")}>
    <div class="six">${[1, 2, 3, 4, 5, 6].map(face)}</div>
  <//>`;
}

function PaperCalls({ agent }) {
  const call = (what) =>
    html`<${ActionButton} agent=${agent} action=${agent.actionFor({ do: "call", what })} />`;
  return html`<${Card} title=${t("page.paper")}>
    <p class="quiet">${t("page.paper.help")}</p>
    <div class="pair">${["won", "tie-break"].map(call)}</div>
  <//>`;
}

function Leaders({ screen: { passports, stamps_to_win } }) {
  const draw = ({ player, stamps, tied }) =>
    html`<div class="line">
      <${Person} player=${player} />
      ${tied && html`<span class="tag">${t("page.tied")}</span>`}
      <span class="bar" style=${{ "--share": Math.min(1, stamps.length / stamps_to_win) }} />
      <b>${stamps.length}</b>
    </div>`;
  const rows = [...passports].sort((a, b) => b.stamps.length - a.stamps.length);
  return html`<${Finder} list="ol" rows=${rows} draw=${draw} />`;
}

/** At the table the box keeps everyone's island, so the phone can move them. */
function Places({ agent, screen }) {
  function place({ player, stamps, island, airport }) {
    if (airport) {
      const skip = t("page.skip", { count: airport });
      return html`<span class="tag"><${Icon} glyph=${pictures.airport} />${skip}</span>`;
    }
    const label = (n) => placeName(agent.scene, n) + (stamps.includes(n) ? " ✓" : "");
    const choices = ISLANDS.map((n) => [n, label(n)]);
    if (!island) choices.unshift([null, t("page.no-island")]);
    return html`<${Choice}
      agent=${agent}
      label=${t("page.island-of", { name: nameOf(player) })}
      choices=${choices}
      value=${island}
      intent=${(n) => ({ do: "hop", player: player.id, island: n })}
    />`;
  }
  const draw = (passport) =>
    html`<div class="line">
      <${Person} player=${passport.player} />${place(passport)}<b>${passport.stamps.length}</b>
    </div>`;
  return html`<${Finder} rows=${screen.passports} draw=${draw} />`;
}
