// The place for a device's twin. A folder in `devices/` that has `web/twin.js` gets a button under
// the table, which opens the twin beside it. The module exports:
//   title                  a catalogue key
//   icon                   a Material Design Icon's name
//   Twin({scene, bench})   `bench.send(route, body)` posts to the bench, and `useFrame` reads it
// A `web/twin.css` is loaded with it.

import { Icon } from "../shared/icons.js";
import { html, useState } from "../shared/ui.js";
import { loadDeviceViews } from "../shared/views.js";
import { t } from "../shared/words.js";

const TWINS = await loadDeviceViews("twin");

export function Twins({ scene, hands }) {
  const [open, setOpen] = useState(null);
  if (!TWINS.length) return null;
  const tab = (twin) =>
    html`<button
      class="chip"
      aria-expanded=${twin === open}
      onClick=${() => setOpen(twin === open ? null : twin)}
    >
      <${Icon} name=${twin.icon} />${t(twin.title)}
    </button>`;
  return html`<div id="twins">
    ${TWINS.map(tab)}
    ${open && html`<div class="twin"><${open.Twin} scene=${scene} bench=${hands.bench} /></div>`}
  </div>`;
}
