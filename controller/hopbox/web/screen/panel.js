// The screens before a game, and whatever covers one.

import { Agenda, Journey } from "../shared/agenda.js";
import { Fit } from "../shared/fit.js";
import { AnimalIcon, Icon, PresetIcon } from "../shared/icons.js";
import { Badge, headCount, nameOf } from "../shared/people.js";
import { sendKeys } from "../shared/typing.js";
import { html } from "../shared/ui.js";
import { has, t } from "../shared/words.js";
import { Names } from "./parts.js";
import { withOwnKeys } from "./tv.js";

const KEYS = [1, 2, 3, 4, 5, 6];
const STEERING = ["end-game", "skip", "again", "more-time"];
const CLICK_SECONDS = 0.1; // as long as a finger holds a key, so that it is not taken for a card
const keyStyle = (key) => ({ "--colour": `var(--animal-${key})`, "--order": key });

export function Home({ scene, screen }) {
  const tile = ({ key, preset, minutes }) =>
    html`<li style=${keyStyle(key)}>
      <span class="emblem"><${PresetIcon} preset=${preset} /></span>
      <h3>${t(`preset.${preset}`)}</h3>
      <p>${t("page.minutes", { count: minutes })}</p>
      <span class="key"><${AnimalIcon} number=${key} />${key}</span>
    </li>`;
  return html`<section class="page">
    ${screen.party
      ? html`<h2 class="go-party">
          <kbd>${withOwnKeys("GO")}</kbd><${PresetIcon} preset=${screen.party} />${t(`preset.${screen.party}`)}
          <small>${t("page.or-a-game")}</small>
        </h2>`
      : html`<h2>${t("page.pick-game")}</h2>`}
    <${Fit}><ol class="tiles">${screen.tiles.map(tile)}</ol><//>
    ${screen.pages > 1 && html`<p class="about">${withOwnKeys(t(`hint.${scene.hint}`))} · ${screen.page}/${screen.pages}</p>`}
  </section>`;
}

export function Lobby({ scene, screen: { preset, players, minutes, paper, journey }, event }) {
  const newest = event?.kind === "Joined" ? event.player : null;
  const facts = [players.length > 0 && headCount(players), t("page.minutes", { count: minutes })];
  const seat = (key) =>
    html`<li style=${keyStyle(key)}>
      <span class="emblem"><${AnimalIcon} number=${key} /></span>${key}
    </li>`;
  const empty = html`
    <ol class="seats" aria-hidden="true">${KEYS.map(seat)}</ol>
    <p class="more">${withOwnKeys(t(paper ? "page.join-or-paper" : "page.join"))}</p>
  `;
  return html`<section class="page lobby">
    <div>
      <h2><${PresetIcon} preset=${preset} />${t(`preset.${preset}`)}</h2>
      <p class="about">${facts.filter(Boolean).join(" · ")}</p>
    </div>
    <${Agenda} slots=${scene.agenda} />
    <${Journey} reached=${journey} />
    ${newest && html`<div class="welcome" key=${newest.id}><${Badge} player=${newest} /></div>`}
    <${Fit}>${players.length ? html`<${Names} players=${players} newest=${newest} />` : empty}<//>
  </section>`;
}

function coverOf({ screen, mode }, covered) {
  if (mode === "asleep") return ["weather-night", t("page.asleep"), t("page.asleep.help")];
  switch (screen.kind) {
    case "Menu": {
      const line = screen.items.find(({ key }) => key === screen.pointed); // by a clicker
      const words = line && (line.player ? nameOf(line.player) : has(`menu.${line.label}`) && t(`menu.${line.label}`));
      if (screen.title === "paused") return ["pause", t("title.paused"), words ? `GO: ${words}` : t("page.play-on")];
      return [screen.title === "end-game" ? "flag-checkered" : "tune-variant", t(`title.${screen.title}`), words && `GO: ${words}`];
    }
    case "WifiStarting":
    case "WifiCode":
    case "Invitation":
      return ["cellphone", t("page.invitation"), t("page.invitation.help")];
    case "CardWanted": {
      const { player, tied } = screen;
      const words = t(tied ? "page.card.tied" : "page.card.wanted", { name: nameOf(player) });
      return [tied ? "check-bold" : "card-account-details-outline", words];
    }
    case "Teach":
      return ["keyboard", t("menu.teach")];
    case "DieSetUp":
      return ["dice-5", t("menu.set-up-die"), t(`oled.die-${screen.stage}`)];
    case "SelfTest":
      return ["wrench", t("menu.self-test")];
    case "Goodbye":
      return ["hand-wave", t("page.goodbye"), t("hint.goodbye")];
    default:
      return covered ? ["pencil", t("page.fixing")] : [];
  }
}

function pressKey(key, { timeStamp }) {
  const change = (down, later) => ({ code: `Digit${key}`, down, at: timeStamp / 1000 + later });
  sendKeys([change(true, 0), change(false, CLICK_SECONDS)]);
}

/** The menu is for whoever stands at the box, but a host at the TV must be able to steer the game. */
export function Cover({ scene, menu, covered }) {
  const { title: name, items } = scene.screen;
  const steering = menu.filter((_, place) => name === "end-game" || STEERING.includes(items[place].label));
  const line = ({ key, label, picture }) =>
    html`<button key=${label} class="key" style=${keyStyle(key)} onClick=${(click) => click.detail < 2 && pressKey(key, click)}>
      ${key}<${Icon} name=${picture} />${label}
    </button>`;
  const [icon, title, detail] = coverOf(scene, covered);
  if (!icon) return null;
  return html`<section class="cover">
    <div>
      <${Icon} name=${icon} />
      <${Fit}><h2>${title}</h2><//>
      ${detail && html`<p>${withOwnKeys(detail)}</p>`}
      ${steering.length > 0 && !scene.screen.pointed && html`<div class="lines">${steering.map(line)}</div>`}
    </div>
  </section>`;
}
