// The buttons above the table, and the sheets that they open.

import { Icon, PresetIcon, pictures } from "../shared/icons.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { PartySheet } from "./party-steps.js";
import { Sheet } from "./sheet.js";
import { TWINS } from "./twins.js";

const label = (icon, word) => html`<${Icon} name=${icon} /><span>${t(`page.sim.${word}`)}</span>`;

/** A restarted box has a new PIN. */
function usePin(boot, linked) {
  const [pin, setPin] = useState("");
  useEffect(() => {
    if (!linked) return;
    fetch("/api/bench/invitation")
      .then(async (answer) => setPin((await answer.json()).pin))
      .catch(() => {}); // The page already says that the box has stopped.
  }, [boot, linked]);
  return pin;
}

export function Header({ scene, hands, sound, linked, extras, setExtras }) {
  const [sheet, setSheet] = useState(null);
  const { party } = hands;
  useEffect(() => void (linked && party.look()), [scene.version.boot, linked]);
  const pin = usePin(scene.version.boot, linked);
  const toggleSound = () => {
    sound.on = !sound.on;
    hands.redraw();
  };
  const close = () => setSheet(null);
  const choose = (intent) => {
    close();
    hands.tap(intent, scene);
  };
  return html`<header>
    <h1><img src="/static/sim/icon.svg" alt="" /><span>Hopbox</span></h1>
    <nav>
      <button id=${party.phones.on ? "phones-on" : "party-again"} class="chip" data-once onClick=${() => party.show()}>
        ${party.phones.on ? label("wifi", "phones-on") : label("party-popper", "party-again")}
      </button>
      <button id="guide-again" class="chip" data-once onClick=${() => choose({ do: "guide" })}>
        ${label("play", "guide")}
      </button>
      <button class="chip" data-once onClick=${() => setSheet("games")}>${label("view-grid", "games")}</button>
      <a id="screen-link" class="chip" href="/screen" target="_blank">${label("television", "screen")}</a>
      <a id="agent-link" class="chip" href="/agent#${pin}" target="_blank">
        ${label("cellphone", "agent")}<b id="pin">${pin && `PIN ${pin}`}</b>
      </a>
      ${TWINS.length > 0 &&
      html`<button class="chip" data-once aria-expanded=${extras} onClick=${() => setExtras(!extras)}>
        ${label("power-plug", "extras")}
      </button>`}
      <button id="sound" class="chip" aria-pressed=${sound.on} onClick=${toggleSound}>
        ${label(sound.on ? "volume-high" : "volume-off", "sound")}
      </button>
      <button id="help-chip" class="chip" data-once onClick=${() => setSheet("help")}>${label("help-circle", "help")}</button>
    </nav>
    ${party.open && html`<${PartySheet} party=${party} scene=${scene} />`}
    ${sheet === "games" && html`<${Games} choose=${choose} close=${close} />`}
    ${sheet === "help" && html`<${Help} close=${close} />`}
  </header>`;
}

/** A way to any game from any screen. */
function Games({ choose, close }) {
  const game = (preset, index) =>
    html`<button onClick=${() => choose({ do: "open", preset })}>
      <span class="medal" style=${{ "--colour": `var(--animal-${(index % 6) + 1})` }}>
        <${PresetIcon} preset=${preset} />
      </span>
      ${t(`preset.${preset}`)}
    </button>`;
  return html`<${Sheet} id="games" close=${close}>
    <button onClick=${() => choose({ do: "guide" })}>
      <span class="medal"><${Icon} name="play" /></span>${t("page.sim.guide")}
    </button>
    ${Object.keys(pictures.presets).map(game)}
  <//>`;
}

function Help({ close }) {
  const rows = [
    [["1 – 6"], "animal-keys"],
    [[t("page.sim.space"), "G"], "go"],
    [["S"], "stop"],
    [["U"], "undo"],
    [["H"], "hourglass"],
    [["D"], "shake"],
    [["Tab", "←", "→"], "help-arrows"],
  ];
  const row = ([keys, word]) =>
    html`<dt>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${t(`page.sim.${word}`)}</dd>`;
  return html`<${Sheet} id="help" close=${close}>
    <h2>${t("page.sim.help")}</h2>
    <p>${t("page.sim.help-box")}</p>
    <p>${t("page.sim.help-pawns")}</p>
    <dl>${rows.map(row)}</dl>
    <button class="chip" onClick=${close}>${t("page.sim.close")}</button>
  <//>`;
}
