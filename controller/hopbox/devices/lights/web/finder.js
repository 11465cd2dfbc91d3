// The first step: which controllers to use, and how many lights are chained on each.

import { Button, Select } from "/static/agent/parts.js";
import { html, useEffect, useState } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";
import { MARKERS } from "./matcher.js";

const MOST_PIXELS = 300;

export function Finder({ ask, onPicked, onBack }) {
  const [found, setFound] = useState([]);
  const [looking, setLooking] = useState(true);
  const [counts, setCounts] = useState({});

  async function look(address) {
    setLooking(true);
    const more = (await ask("find", { address })) ?? [];
    setFound((old) => [...old.filter(({ host }) => !more.some((it) => it.host === host)), ...more]);
    setLooking(false);
  }
  useEffect(() => void look(null), []);

  const most = ({ leds }) => Math.min(leds, MARKERS);
  const countOn = (each) => counts[each.host] ?? Math.min(found.length > 1 ? 1 : MARKERS, each.leds);
  const pixels = ({ leds }, count) => Math.min(Math.floor(leds / count), MOST_PIXELS);
  const picked = found.filter(countOn).map((each) => ({
    host: each.host,
    name: each.name,
    pixels: pixels(each, countOn(each)),
    markers: Array(countOn(each)).fill(0),
  }));

  function row(each) {
    const text = (n) =>
      n ? t("page.lights.chain", { n, pixels: pixels(each, n) }) : t("page.lights.unused");
    const choices = Array.from({ length: most(each) + 1 }, (_, n) => [n, text(n)]);
    return html`<div class="stack" key=${each.host}>
      <p><strong>${each.title}</strong> <span class="quiet">${each.host}</span></p>
      <${Select} label=${each.title || each.host} choices=${choices} value=${countOn(each)}
        onPick=${(n) => setCounts({ ...counts, [each.host]: n })} />
    </div>`;
  }

  function lookAt(event) {
    event.preventDefault();
    look(event.target.elements.address.value.trim() || null);
  }

  const news = looking ? "looking" : found.length ? "found" : "nothing";
  return html`<p role="status">${t(`page.lights.${news}`)}</p>
    ${found.map(row)}
    <div class="pair">
      <${Button} onClick=${onBack}>${t("page.lights.back")}<//>
      <${Button} class="strong" disabled=${!picked.length} onClick=${() => onPicked(picked)}
        >${t("page.lights.blink")}<//
      >
    </div>
    <form class="stack" onSubmit=${lookAt}>
      <label class="quiet" for="lights-address">${t("page.lights.address")}</label>
      <div class="pair">
        <input id="lights-address" type="text" name="address" maxlength="64" autocomplete="off" />
        <button disabled=${looking}>${t("page.lights.again")}</button>
      </div>
    </form>`;
}
