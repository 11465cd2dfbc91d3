// The third tab: the host's calls, the house rules, a new game, and the box itself.

import { Icon, PresetIcon, pictures } from "../shared/icons.js";
import { html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { BoxCard } from "./box.js";
import { Options } from "./options.js";
import { ActionButton, Card, wordsIfAny } from "./parts.js";
import { ThemesButton } from "./themes.js";

export function GameTab({ agent }) {
  const calls = agent.scene.actions.filter(({ button }) => button === null);
  const call = (action) => {
    const help = wordsIfAny(`page.${action.label.split(".").at(-1)}.help`);
    return html`<${ActionButton} agent=${agent} action=${action} /> ${help &&
      html`<p class="quiet">${help}</p>`}`;
  };
  return html`
    ${calls.length > 0 && html`<${Card}>${calls.map(call)}<//>`}
    <${Options} agent=${agent} />
    <${ThemesButton} agent=${agent} />
    <${Presets} agent=${agent} title=${t("menu.new-game")} />
    <${BoxCard} agent=${agent} />
  `;
}

export function Presets({ agent, title }) {
  const tile = (picture, name, about, intent) =>
    html`<li>
      <button class="preset" onClick=${() => agent.play(intent)}>
        <span class="emblem">${picture}</span>
        <span><strong>${name}</strong><small>${about}</small></span>
      </button>
    </li>`;
  const preset = (name) => {
    const count = agent.scene.screen.tiles?.find((one) => one.preset === name)?.minutes;
    const about = [wordsIfAny(`page.about.${name}`), count && t("page.minutes", { count })];
    const picture = html`<${PresetIcon} preset=${name} />`;
    const intent = { do: "open", preset: name };
    return tile(picture, t(`preset.${name}`), about.filter(Boolean).join(" · "), intent);
  };
  const first = [agent.scene.screen.party].filter(Boolean);
  const compass = html`<${Icon} name="compass" />`;
  return html`<${Card} title=${title}>
    <ul class="rows">
      ${[...new Set([...first, ...Object.keys(pictures.presets)])].map(preset)}
      ${tile(compass, t("page.guide"), t("page.about.guide"), { do: "guide" })}
    </ul>
  <//>`;
}
