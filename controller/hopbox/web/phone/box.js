// The box itself: the big screen, and the small page that a device's folder may bring.
//
// A device's `web/agent.js` exports `title` (a catalogue key), perhaps `icon` (a name), and
// `mount(element, {post, t, agent})`, which may return a function that tidies up. It may
// also export `PlayerPart({post, player})`, which is drawn in each player's sheet.

import { Icon } from "../shared/icons.js";
import { html, useEffect, useRef, useState } from "../shared/ui.js";
import { languages, t } from "../shared/words.js";
import { requestJson } from "./access.js";
import { OwnerSheet } from "./owner.js";
import { Card, Choice } from "./parts.js";
import { Sheet } from "./sheet.js";

async function loadPages() {
  const devices = await requestJson("/api/devices");
  const load = async (name) => ({ name, ...(await import(`/static/devices/${name}/agent.js`)) });
  // A page that does not load takes no other with it.
  const tries = await Promise.allSettled(devices.map(load));
  for (const { reason } of tries) if (reason) console.error(reason);
  return tries.map(({ value }) => value).filter(Boolean);
}

const postTo =
  (page) =>
  (action, body = {}) =>
    requestJson(`/api/devices/${page.name}/${action}`, JSON.stringify(body));

let loaded = []; // so that a sheet opens at its full height

function usePages(agent) {
  const [pages, setPages] = useState(loaded);
  useEffect(() => {
    if (agent.linked) loadPages().then((found) => setPages((loaded = found)), console.error);
  }, [agent.linked]);
  return pages;
}

export const DevicesOnPlayer = ({ agent, player }) =>
  usePages(agent)
    .filter((page) => page.PlayerPart)
    .map((page) => html`<${page.PlayerPart} post=${postTo(page)} player=${player} />`);

export function BoxCard({ agent }) {
  const pages = usePages(agent);
  const row = (page) =>
    html`<li>
      <button class="line" onClick=${() => agent.open(DeviceSheet, { page })}>
        <${Icon} name=${page.icon ?? "cog"} /><span>${t(page.title)}</span>
        <${Icon} name="chevron-right" />
      </button>
    </li>`;
  return html`<${Card} title=${t("title.box")}>
    <ul class="rows">
      <li>
        <label class="line">
          <${Icon} name="earth" /><span>${t("menu.language")}</span>
          <${Choice}
            agent=${agent}
            label=${t("menu.language")}
            choices=${languages()}
            value=${agent.scene.language}
            intent=${(language) => ({ do: "uselanguage", language })}
          />
        </label>
      </li>
      <li>
        <button class="line" onClick=${() => agent.open(OwnerSheet)}>
          <${Icon} name="backup-restore" /><span>${t("page.owner")}</span>
          <${Icon} name="chevron-right" />
        </button>
      </li>
      ${pages.map(row)}
      <li>
        <a class="line" href="/screen" target="_blank">
          <${Icon} name="television" /><span>${t("page.open-screen")}</span>
          <${Icon} name="open-in-new" />
        </a>
      </li>
    </ul>
  <//>`;
}

function DeviceSheet({ agent, page }) {
  const element = useRef();
  const { language } = agent.scene;
  const post = postTo(page);
  useEffect(() => page.mount(element.current, { post, t, agent }), [language]);
  return html`<${Sheet} agent=${agent} title=${t(page.title)}>
    <div class="stack" key=${language} ref=${element} />
  <//>`;
}
