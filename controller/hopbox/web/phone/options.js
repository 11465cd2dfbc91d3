// The house rules, and what is set for one player alone.

import { nameOf } from "../shared/people.js";
import { html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Card, Choice, Person, wordsIfAny } from "./parts.js";
import { useSwitch } from "./taps.js";

const labelOf = (name) => wordsIfAny(`page.option.${name}`) || t(`menu.${name}`);

const choicesOf = ({ name, choices }) =>
  choices.map((value) => [
    value,
    wordsIfAny(`value.${name}.${value}`) || wordsIfAny(`value.${value}`) || String(value),
  ]);

export function Options({ agent }) {
  const row = (option) => {
    const { name, value } = option;
    const Control = typeof value === "boolean" ? Switch : Choice;
    return html`<li key=${name}>
      <label class="line">
        <span>${labelOf(name)}</span>
        <${Control}
          agent=${agent}
          label=${labelOf(name)}
          choices=${choicesOf(option)}
          value=${value}
          intent=${(picked) => ({ do: "choose", option: name, value: picked })}
        />
      </label>
    </li>`;
  };
  const { options } = agent.scene;
  return (
    options.length > 0 &&
    html`<${Card} title=${t("menu.options")}
      ><ul class="rows">
        ${options.map(row)}
      </ul><//
    >`
  );
}

function Switch({ agent, value, intent }) {
  const [on, flip] = useSwitch(value, (wanted) => agent.tap(intent(wanted)));
  function click({ target }) {
    target.checked = on; // the flip may be passed over
    flip();
  }
  return html`<input type="checkbox" role="switch" checked=${on} onChange=${click} />`;
}

export function OwnOptions({ agent, lobby }) {
  const row = ({ player: id, option }) => {
    const player = lobby.players.find((one) => one.id === id);
    return html`<li key=${id}>
      <label class="line">
        <${Person} player=${player} />
        <${Choice}
          agent=${agent}
          label=${`${nameOf(player)}: ${labelOf(option.name)}`}
          choices=${choicesOf(option)}
          value=${option.value}
          intent=${(value) => ({ do: "choose", option: option.name, value, player: id })}
        />
      </label>
    </li>`;
  };
  const card = (name) =>
    html`<${Card} title=${wordsIfAny(`page.own.${name}`) || labelOf(name)}>
      <ul class="rows">
        ${lobby.own.filter(({ option }) => option.name === name).map(row)}
      </ul>
    <//>`;
  return [...new Set(lobby.own.map(({ option }) => option.name))].map(card);
}
