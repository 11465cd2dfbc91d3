// Small pieces that the page's views and the games' own views use.

import { labelOf } from "../shared/cue.js";
import { Icon } from "../shared/icons.js";
import { Badge, Name } from "../shared/people.js";
import { classes, html } from "../shared/ui.js";
import { has, listOf, t } from "../shared/words.js";
import { useValue } from "./taps.js";

const MOST_NAMED = 6;

export const Card = ({ title, children }) =>
  html`<section class="card">${title && html`<h2>${title}</h2>`}${children}</section>`;

/** Its children are the picture. `tone` is "sunny" or "icy". */
export const Headline = ({ title, detail, tone, children }) =>
  html`<section class=${classes("headline", tone)} aria-live="polite">
    <div class="emblem">${children}</div>
    <div>
      <h2>${title}</h2>
      ${detail && html`<p>${detail}</p>`}
    </div>
  </section>`;

export const Button = ({ icon, children, ...props }) =>
  html`<button type="button" ...${props}>
    ${icon && html`<${Icon} name=${icon} />`}${children}
  </button>`;

/** One of the scene's `actions`, or nothing if it is undefined. */
export const ActionButton = ({ agent, action, ...props }) =>
  action &&
  html`<${Button} disabled=${!action.enabled} onClick=${() => agent.play(action.intent)} ...${props}
    >${labelOf(action)}<//
  >`;

export const Person = ({ player }) =>
  html`<${Badge} player=${player} /><${Name} player=${player} />`;

/** `choices` are `[value, text]` pairs. */
export const Select = ({ label, choices, value, onPick }) =>
  html`<select
    aria-label=${label}
    value=${choices.findIndex(([choice]) => choice === value)}
    onChange=${({ target }) => onPick(choices[target.selectedIndex][0])}
  >
    ${choices.map(([, text], index) => html`<option value=${index}>${text}</option>`)}
  </select>`;

/** A `Select` for a value that the box holds. `intent(value)` changes it. */
export function Choice({ agent, value, intent, ...props }) {
  const [shown, change] = useValue(value, (picked) => agent.tap(intent(picked)));
  return html`<${Select} value=${shown} onPick=${change} ...${props} />`;
}

export function NameForm({ label, action, text, onText, onDone }) {
  function submit(event) {
    event.preventDefault();
    onDone();
  }
  const type = ({ target }) => onText(target.value);
  return html`<form class="name-form" onSubmit=${submit}>
    <label>${label}<input value=${text} onInput=${type} required autocomplete="off" /></label>
    <button class="strong">${action}</button>
  </form>`;
}

/** Says what was just changed, and offers to take it back. */
export const ToResults = ({ agent }) =>
  html`<${Button} icon="certificate" onClick=${() => agent.turnTo("results")}>${t("page.to-results")}<//>`;

export const UndoBar = ({ text, onUndo }) =>
  html`<div class="undo-bar">
    <span role="status">${text}</span>
    <${Button} icon="undo-variant" onClick=${onUndo}>${t("action.undo")}<//>
  </div>`;

/** "Ana, Ben and 12 others" */
export function someOf(names) {
  const count = names.length - MOST_NAMED;
  return listOf(count > 0 ? [...names.slice(0, MOST_NAMED), t("page.others", { count })] : names);
}

/** The words for `key`, or "" if the catalogue has none. */
export const wordsIfAny = (key) => (has(key) ? t(key) : "");
