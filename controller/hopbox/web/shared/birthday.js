// How old a group's children are, and whose birthday it is.

import { html } from "./ui.js";
import { t } from "./words.js";

const AGES = Array.from({ length: 11 }, (_, n) => n + 2);

/** `onChange(fields, words)` gets what has changed, and words that say so. */
export function About({ group, onChange }) {
  const choice = (field, choices, none) => {
    const label = t(`page.class.${field.replace("_", "-")}`);
    const all = [[none, "–"], ...choices];
    const pick = ({ target }) => {
      const [value, text] = all[target.selectedIndex];
      onChange({ [field]: value }, `${label}: ${text}`);
    };
    return html`<label class="line about">
      <span>${label}</span>
      <select value=${Math.max(0, all.findIndex(([value]) => value === group[field]))} onChange=${pick}>
        ${all.map(([, text], place) => html`<option value=${place}>${text}</option>`)}
      </select>
    </label>`;
  };
  const ages = AGES.map((age) => [age, age]);
  return html`
    ${choice("age", ages, 0)}
    ${choice("birthday", group.children.map(({ id, name }) => [id, name]), "")}
    ${group.children.some(({ id }) => id === group.birthday) && choice("birthday_age", ages, 0)}
  `;
}
