// The five steps of "Start a party", all in sight at once. Only the last is needed.

import { About } from "../shared/birthday.js";
import { gameOf } from "../shared/follow.js";
import { Icon } from "../shared/icons.js";
import { Badge } from "../shared/people.js";
import { classes, html, useEffect, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Sheet } from "./sheet.js";

const PATIENCE_MS = 25_000; // for a phone to arrive

const say = (word, values) => t(`page.party.${word}`, values);

const isOver = (scene) =>
  gameOf(scene).kind === "Winners" || scene.actions.some(({ label }) => label === "action.play-again");

const Button = ({ icon, class: className, children, ...props }) =>
  html`<button class=${classes("chip", className)} ...${props}><${Icon} name=${icon} />${children}</button>`;

const Step = ({ party, name, number, done, children }) =>
  html`<section class="step ${name}" style=${{ "--colour": `var(--animal-${number})` }}>
    <h3><span class="medal">${done ? html`<${Icon} name="check-bold" />` : number}</span>${say(name)}</h3>
    ${children}
    <p class="problem" role="alert">${party.problems[name]}</p>
  </section>`;

export function PartySheet({ party, scene }) {
  const close = () => party.close();
  useEffect(() => party.refresh(), [scene.version.revision, party.phones.joined]);
  return html`<${Sheet} id="party" close=${close}>
    <h2><${Icon} name="party-popper" />${t("page.sim.party")}</h2>
    <${Button} class="close" icon="close" onClick=${close}>${t("page.sim.close")}<//>
    ${party.plan
      ? [Guests, Print, Tv, Phone, Play].map((Part) => html`<${Part} party=${party} scene=${scene} />`)
      : html`<p role="status">${party.problems.guests || say("loading")}</p>`}
  <//>`;
}

/** At the end of any game, also one on paper, which has no screen of winners. */
export function Certificates({ scene, hands }) {
  const print = async () => hands.say((await hands.party.certificates()) ?? "");
  return isOver(scene) && html`<${Button} icon="certificate" onClick=${print}>${say("certificates")}<//>`;
}

function Guests({ party }) {
  const { guests, can_tap } = party.plan;
  const count = guests.children.length;
  const last = party.changes.at(-1);
  useEffect(() => document.getElementById("guests").focus(), []);
  const way = (word, onPaper) =>
    html`<label>
      <input type="radio" name="stamps" checked=${party.onPaper === onPaper} onChange=${() => party.set({ onPaper })} />
      <span><b>${say(word)}</b> ${say(`${word}.help`)}</span>
    </label>`;
  // A finished line, or a pasted list, goes on the list at once.
  function type({ target, inputType }) {
    party.set({ typed: target.value });
    if (target.value.includes("\n") || inputType === "insertFromPaste") party.addNames();
  }
  const row = (child) => {
    const { id, name } = child;
    const rename = ({ target }) =>
      party.change({ do: "changechild", child: id, name: target.value }, t("page.class.renamed", { name: target.value }));
    const remove = (click) => click.detail < 2 && party.change({ do: "deletechild", child: id }, t("page.deleted", { name }));
    return html`<li key=${`${id} ${name}`}>
      <${Badge} player=${{ ...child, id: 0 }} />
      <input aria-label=${`${t("page.name")}: ${name}`} defaultValue=${name} spellcheck=${false} onChange=${rename} />
      ${child.has_card && html`<${Icon} name="contactless-payment" />`}
      <button aria-label=${t("page.delete", { name })} onClick=${remove}><${Icon} name="close" /></button>
    </li>`;
  };
  const ofGuests = (fields, words) => party.change({ do: "changeclass", class_id: guests.id, ...fields }, words);
  const clear = () => party.change({ do: "deleteclass", class_id: guests.id }, t("page.deleted", { name: t("page.class.guests") }));
  return html`<${Step} party=${party} name="guests" number=${1} done=${count > 0}>
    <label for="guests">${say("guests.help")}</label>
    <textarea id="guests" rows="1" spellcheck=${false} value=${party.typed} onInput=${type} />
    ${party.leftOut.length > 0 && html`<p id="left-out"><b>${t("list.left-out", { lines: party.leftOut.join(" · ") })}</b></p>`}
    <ul id="guest-names">${guests.children.map(row)}</ul>
    <div class="guest-tools">
      ${count > 0 &&
      html`<span id="guest-count" role="status">${t("page.class.children", { count })}</span>
        <${Button} icon="delete" onClick=${clear}>${t("page.class.delete-guests")}<//>`}
      ${last && html`<${Button} icon="undo-variant" title=${last.words} onClick=${() => party.undo()}>${t("action.undo")}<//>`}
      <span role="status">${party.undone}</span>
    </div>
    <${Choice} party=${party} name="minutes" words=${(count) => say("length", { count })} />
    ${count === 0 && html`<${Choice} party=${party} name="age" words=${(age) => age} />`}
    ${count > 0 && [html`<${About} group=${guests} onChange=${ofGuests} />`, way("crayons", true), way("taps", false)]}
    ${!party.onPaper && !can_tap && html`<p><b>${say("taps.no-phone")}</b></p>`}
  <//>`;
}

/** One of the party's options. Once there are guests, the age is their group's. */
function Choice({ party, name, words }) {
  const { value, choices } = party.plan.options[name];
  const pick = ({ target }) => party.set({ options: { ...party.options, [name]: choices[target.selectedIndex] } });
  return (
    choices.length > 0 &&
    html`<label class="line about">
      <span>${name === "age" ? t("page.class.age") : say(name)}</span>
      <select value=${party.options[name] ?? value} onChange=${pick}>
        ${choices.map((choice) => html`<option value=${choice}>${words(choice)}</option>`)}
      </select>
    </label>`
  );
}

function Print({ party }) {
  const { parts, no_font } = party.plan;
  const count = parts.reduce((sum, { name, pages }) => sum + pages * party.parts.includes(name), 0);
  const part = ({ name, title, pages }) =>
    html`<label>
      <input type="checkbox" checked=${party.parts.includes(name)} onChange=${({ target }) => party.choose(name, target.checked)} />
      <span>${title}</span><small>${pages}</small>
    </label>`;
  return html`<${Step} party=${party} name="print" number=${2}>
    <div class="parts">${parts.map(part)}</div>
    <${Button} icon="printer" disabled=${!count} onClick=${() => party.print()}>
      ${party.busy === "print" ? say("loading") : say("print.get", { count })}
    <//>
    <p>${say(party.parts.includes("large-markers") ? "print.large" : "print.help")}</p>
    ${no_font.length > 0 && html`<p><b>${say("print.no-font", { names: no_font.join(", ") })}</b></p>`}
    <p class="warning"><${Icon} name="alert" />${say("print.tape")}</p>
  <//>`;
}

const Tv = ({ party }) =>
  html`<${Step} party=${party} name="tv" number=${3} done=${party.onTheTv}>
    <p>${say(party.blocked ? "tv.blocked" : party.onTheTv ? "tv.open" : "tv.help")}</p>
    <${Button} icon="television" onClick=${() => party.openTv()}>${say("tv.get")}<//>
  <//>`;

function Phone({ party }) {
  const { on, joined } = party.phones;
  return html`<${Step} party=${party} name="phone" number=${4} done=${joined}>
    ${on ? html`<${Invitation} ...${party.phones} since=${party.phonesSince} />` : html`<p>${say("phone.help")}</p>`}
    <${Button} key=${on} icon=${on ? "cellphone-off" : "cellphone"} onClick=${() => party.usePhones(!on)}>
      ${say(on ? "phone.off" : "phone.on")}
    <//>
  <//>`;
}

function Invitation({ url, pin, other_urls, on_a_network, reached, joined, since }) {
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLate, since + PATIENCE_MS - Date.now(), true);
    return () => clearTimeout(timer);
  }, [since]);
  const state = joined ? "joined" : reached ? "reached" : on_a_network ? "waiting" : "no-network";
  const checks = ["same", "firewall", "vpn"].map((word) => say(`phone.check.${word}`));
  if (other_urls.length) checks.push(say("phone.check.other", { urls: other_urls.join(", ") }));
  return html`
    <div class="invitation">
      <img src="/api/bench/phones/code.svg?${new URLSearchParams({ url, pin })}" alt=${say("phone.code")} />
      <div>
        <p role="status"><b>${say(`phone.${state}`)}</b></p>
        <p><code>${url}</code></p>
        <p>PIN <code>${pin}</code></p>
      </div>
    </div>
    ${!joined &&
    html`<details open=${late && !reached}>
      <summary>${say("phone.check")}</summary>
      <ul>${checks.map((check) => html`<li>${check}</li>`)}</ul>
    </details>`}
  `;
}

function Play({ party, scene }) {
  const { preset, finished } = party.plan;
  const running = scene.game && gameOf(scene).kind !== "Lobby" && !isOver(scene);
  return html`<${Step} party=${party} name="play" number=${5}>
    <p>${say("play.keys")} ${running && html`<b>${say("play.running")}</b>`}</p>
    ${finished &&
    html`<${Button} icon="certificate" onClick=${() => party.certificates()}>${say("certificates")}<//>`}
    <${Button} class="go" icon="play" onClick=${() => party.play()}>
      ${say("play.get", { game: t(`preset.${preset}`) })}
    <//>
  <//>`;
}
