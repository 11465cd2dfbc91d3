// Island Hop for the room: the map, the call in the middle of it, and the leaders beside it.

import { Call } from "/static/screen/call.js";
import { Confetti } from "/static/screen/winners.js";
import { ISLANDS, IslandMap } from "/static/shared/map.js";
import { calm, html } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";
import { Notes, callOf } from "./screen-call.js";
import { Leaders, OurPassport } from "./screen-leaders.js";
import { placeOf } from "./places.js";

function Islands(props) {
  const { scene, screen, secret, lit, live } = props;
  const call = callOf(props);
  const surprise = screen.music && !screen.asking; // nobody may know when the music stops
  const placed = screen.tracking === "positions" ? screen.passports : [];
  const called = call.islands && [...call.islands, call.waiting];
  const aside = (place) => called && ISLANDS.includes(place) && !called.includes(place);
  return html`<section class="hall" data-tone=${call.tone}>
    <${IslandMap}
      scene=${scene}
      pairs=${screen.pairs}
      lit=${secret && calm() ? [] : lit}
      spot=${(place) => ({ class: aside(place) && "aside" })}
      pawns=${placed.map((passport) => ({ player: passport.player, at: placeOf(passport) }))}
    >
      <${Call}
        key="${call.tone} ${call.islands}"
        ...${call}
        scene=${scene}
        live=${live}
        countdown=${secret || surprise ? null : scene.countdown}
      >
        <${Notes} scene=${scene} ...${call} />
      <//>
    <//>
    ${screen.phase === "over" && !screen.shared && !secret && html`<${Confetti} />`}
    ${screen.passports.length > 0 &&
    html`<${screen.shared ? OurPassport : Leaders} scene=${scene} screen=${screen} />`}
  </section>`;
}

export const screens = { Islands };

export const facts = ({ stamps_to_win, rolls, time_called }) => [
  stamps_to_win && t("page.first-to", { count: stamps_to_win }),
  rolls > 0 && t("page.roll", { count: rolls }),
  time_called && t("page.last-roll"),
];

export const scoreWords = (count) => t("page.stamps", { count });
