// The first tab: whatever the box is showing, with the taps that answer it.
//
// A game's `web/agent.js` may export, each of them optional:
//   screens          a component for each kind of screen, which gets `{agent, screen, secret}`
//   question(scene)  the words of a question that waits for an answer now
//   Marks            a component that puts a player's score right, which gets `{agent, standing}`

import { Picture } from "../shared/cue.js";
import { gameOf } from "../shared/follow.js";
import { Icon, pictures } from "../shared/icons.js";
import { nameOf } from "../shared/people.js";
import { useReveal } from "../shared/reveal.js";
import { html, useLayoutEffect } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { ClassListButton } from "./class-list.js";
import { Cue } from "./cue.js";
import { Presets } from "./game.js";
import { Hosting } from "./hosting.js";
import { Lobby } from "./lobby.js";
import { answersOf } from "./notices.js";
import { ActionButton, Headline, ToResults, someOf, wordsIfAny } from "./parts.js";
import { Plain, Standings } from "./plain.js";
import { ThemesButton } from "./themes.js";

const SCREENS = { Home, Lobby, Menu, Invitation: Menu, Winners, CardWanted, Goodbye, Cue };

export function PlayTab({ agent }) {
  const { scene, view, live, update } = agent;
  // The room has yet to learn the outcome, and whoever holds the phone may be playing too.
  const { scene: shown, secret } = useReveal(live, update);
  const { screen } = shown ?? scene;

  const subject = `${screen.kind} ${view?.question?.(scene)}`;
  useLayoutEffect(() => void document.querySelector("main").scrollTo(0, 0), [subject]);

  const View = view?.screens?.[screen.kind] ?? SCREENS[screen.kind];
  const fault = ({ kind, detail }) =>
    html`<p class="fault"><${Icon} name="alert" />${t(`page.fault.${kind}`, { detail })}</p>`;
  return html`
    ${scene.faults.map(fault)}
    <${Hosting} agent=${agent} />
    <${View ?? (scene.behind ? AtThePanel : Plain)}
      agent=${agent}
      screen=${screen}
      secret=${secret}
    />
  `;
}

function Home({ agent }) {
  return html`<div class="pair">
      <${ClassListButton} agent=${agent} /><${ThemesButton} agent=${agent} />
    </div>
    <${Presets} agent=${agent} title=${t("page.pick-game")} />`;
}

/** A menu's lines are for the panel. The other tabs do the same, also while it is open. */
function Menu({ agent, screen }) {
  if (answersOf(agent.scene).length) return html`<${YesOrNo} agent=${agent} screen=${screen} />`;
  const behind = gameOf(agent.scene);
  const View = SCREENS[behind.kind];
  if (View && View !== Cue) return html`<${View} agent=${agent} screen=${behind} />`;
  return html`
    <${Headline} title=${t("title.paused")} detail=${t(agent.scene.agenda.length ? "page.paused.on-time" : "page.paused.help")}>
      <${Icon} name="pause" />
    <//>
    <${Standings} agent=${agent} />
  `;
}

function YesOrNo({ agent, screen: { title } }) {
  const answer = (action) =>
    html`<${ActionButton}
      agent=${agent}
      action=${action}
      icon=${action.intent.yes ? "check-bold" : "close"}
    />`;
  const help = wordsIfAny(`page.ask.${title}`);
  return html`<section class="card yes-or-no" aria-live="polite">
    <div class="emblem"><${Icon} name="help" /></div>
    <h2>${t(`title.${title}`)}</h2>
    ${help && html`<p>${help}</p>`}
    <div class="pair">${answersOf(agent.scene).map(answer)}</div>
  </section>`;
}

function outcomeWords({ winners, standings, together }) {
  if (together && standings.length) return t(winners.length ? "page.all-win" : "page.try-again");
  if (!winners.length) return t("page.well-hopped");
  return `${t("page.winners", { count: winners.length })} ${someOf(winners.map(nameOf))}`;
}

function Winners({ agent, screen }) {
  if (screen.crew) {
    return html`
      <${Headline} title=${t("page.landed")} detail=${t("page.landed.certificates")} tone="sunny">
        <${Picture} icon=${screen.picture} />
      <//>
      <${ToResults} agent=${agent} />
    `;
  }
  const title = outcomeWords(screen);
  return html`
    <${Headline} title=${title} tone="sunny"><${Icon} glyph=${pictures.trophy} /><//>
    <${ToResults} agent=${agent} />
    <${Standings} agent=${agent} />
  `;
}

function CardWanted({ screen: { player, tied } }) {
  const title = t(tied ? "page.card.tied" : "page.card.wanted", { name: nameOf(player) });
  return html`<${Headline} title=${title} tone=${tied && "sunny"}>
    <${Icon} name=${tied ? "check-bold" : "contactless-payment"} />
  <//>`;
}

function Goodbye() {
  return html`<${Headline} title=${t("page.goodbye")} detail=${t("hint.goodbye")}>
    <${Icon} name="hand-wave" />
  <//>`;
}

function AtThePanel() {
  return html`<${Headline} title=${t("page.at-the-panel")}><${Icon} name="wrench" /><//>`;
}
