// The place for a device's twin. A folder in `devices/` that has `web/twin.js` gets a tab in the
// strip that Extras opens under the table. The module exports:
//   title                  a catalogue key
//   icon                   a Material Design Icon's name
//   Twin({scene, bench})   `bench.send(route, body)` posts to the bench, and `useFrame` reads it
// A `web/twin.css` is loaded with it.

import { Icon } from "../shared/icons.js";
import { html, useEffect, useRef, useState } from "../shared/ui.js";
import { loadDeviceViews } from "../shared/views.js";
import { t } from "../shared/words.js";

export const TWINS = await loadDeviceViews("twin");

export function Twins({ scene, hands }) {
  const [open, setOpen] = useState(TWINS[0]);
  const strip = useRef();
  useEffect(() => void strip.current.scrollIntoView({ block: "nearest" }), [open]);
  const tab = (twin) =>
    html`<button class="chip" aria-pressed=${twin === open} onClick=${() => setOpen(twin)}>
      <${Icon} name=${twin.icon} />${t(twin.title)}
    </button>`;
  return html`<div id="twins" ref=${strip}>
    ${TWINS.map(tab)}
    <div class="twin"><${open.Twin} scene=${scene} bench=${hands.bench} /></div>
  </div>`;
}
