// A floor game from the phone: what the room has been told, and who gets the stamp on offer.

import { Picture, wordsOf } from "../shared/cue.js";
import { PresetIcon } from "../shared/icons.js";
import { placeName } from "../shared/map.js";
import { Name } from "../shared/people.js";
import { html } from "../shared/ui.js";
import { listOf, t } from "../shared/words.js";
import { Finder, byName } from "./finder.js";
import { isTheHosts } from "./hosting.js";
import { ActionButton, Card, Headline } from "./parts.js";
import { useSwitch } from "./taps.js";

const TONES = { joy: "sunny", freeze: "icy" };

export function Cue({ agent, screen }) {
  const { scene } = agent;
  const { heading, detail, picture, mood, signs, stamping, stamped, opening } = screen;
  const places = (markers) => listOf(markers.map((marker) => placeName(scene, marker)));
  const sign = ({ label, markers }) =>
    html`<p><strong><bdi>${wordsOf(label, scene)}</bdi></strong>: ${places(markers)}</p>`;
  const claim = ({ player }) =>
    html`<${Claim} key=${opening} agent=${agent} player=${player} stands=${stamped.includes(player.id)} />`;
  const calls = scene.actions.filter((action) => action.button === null && !isTheHosts(scene, action));
  return html`
    <${Headline}
      title=${html`<bdi>${wordsOf(heading, scene)}</bdi>`}
      detail=${wordsOf(detail, scene)}
      tone=${TONES[mood]}
    >
      ${picture ? html`<${Picture} icon=${picture} />` : html`<${PresetIcon} preset=${scene.game} />`}
    <//>
    ${stamping.length > 0 &&
    scene.standings.length > 0 &&
    html`<${Card} title="${t("page.who-earned")} ${places(stamping)}">
      <${Finder} class="claims roll" rows=${byName(scene.standings)} draw=${claim} />
    <//>`}
    ${signs.length > 0 && html`<${Card}>${signs.map(sign)}<//>`}
    <div class="actions">${calls.map((action) => html`<${ActionButton} agent=${agent} action=${action} />`)}</div>
  `;
}

function Claim({ agent, player, stands }) {
  const send = (now) => agent.tap({ do: "stands", player: player.id, stands: now });
  const [shown, flip] = useSwitch(stands, send);
  return html`<button aria-pressed=${shown} onClick=${flip}><${Name} player=${player} /></button>`;
}
