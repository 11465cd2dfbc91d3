// What lies beside the box: the hourglass, and the cables of the die and the OLED.

import { useLeft } from "../shared/clock.js";
import { classes, html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { useFrame } from "./bench.js";
import { useMotion } from "./mat.js";

const GLASS = "M13 9h34c0 20-3 26-14 36c11 10 14 16 14 36H13c0-20 3-26 14-36C16 35 13 29 13 9z";

export function Tray({ hands, sand }) {
  const plugged = useFrame(hands.bench, (frame) => frame.plugged);
  const cable = (part) =>
    html`<button
      class="cable"
      role="switch"
      aria-checked=${plugged[part]}
      onClick=${() => hands.bench.send("plug", { part, plugged: !plugged[part] })}
    >
      <span>${t(`page.sim.${part}-cable`)}</span><i />
    </button>`;
  return html`<section id="tray" aria-label=${t("page.sim.tray")}>
    <${Hourglass} hands=${hands} sand=${sand} />
    <div id="cables">${cable("die")}${cable("oled")}</div>
  </section>`;
}

function Hourglass({ hands, sand }) {
  const side = useFrame(hands.bench, (frame) => frame.hourglass);
  const seconds = useLeft(hands.live, sand);
  const left = sand ? seconds / sand.seconds : 0;
  return html`<button
    id="hourglass"
    class=${classes({ running: left > 0 })}
    style=${{ "--left": left }}
    data-button="hourglass"
    data-side=${String(side)}
    aria-keyshortcuts="H"
    onClick=${() => hands.press("hourglass")}
  >
    <svg ref=${useMotion(side, { rotate: ["-180deg", "0deg"] }, 420)} viewBox="0 0 60 90" aria-hidden="true">
      <clipPath id="inside"><path d=${GLASS} /></clipPath>
      <path d=${GLASS} class="glass" />
      <g clip-path="url(#inside)" class="sand">
        <rect id="sand-above" y="19" width="60" height="26" />
        <rect id="sand-falling" x="29" y="44" width="2" height="38" />
        <path id="sand-below" d="M8 81V68L30 58L52 68V81z" />
      </g>
      <path class="shine" d="M18 14c0 8 1 12 3 16" />
      <path class="posts" d="M7 8v74M53 8v74" />
      <path class="ends" d="M5 5h50M5 85h50" />
    </svg>
    <span>${t("page.sim.hourglass")}</span>
  </button>`;
}
