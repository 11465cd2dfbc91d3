// The owner's sheet: backups, the doctor's report, and signing all phones out.

import { Icon } from "../shared/icons.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Refusal, download, requestJson } from "./access.js";
import { Button } from "./parts.js";
import { Sheet } from "./sheet.js";

export function OwnerSheet({ agent }) {
  const [kept, setKept] = useState({ copies: [], limit: Infinity });
  const [question, ask] = useState(null); // {text, yes, work}
  const [busy, setBusy] = useState(false);
  const look = async () => setKept(await requestJson("/api/backup/copies"));
  useEffect(() => void agent.attempt(look), []);

  async function run(work) {
    ask(null);
    setBusy(true);
    agent.notify("");
    await agent.attempt(work);
    setBusy(false);
  }

  function offerToRestore(name, path, body) {
    async function work() {
      const { games } = await requestJson(path, body);
      await look();
      agent.notify(t("page.owner.restored", { count: games }), { stays: true });
    }
    agent.notify("");
    ask({ text: t("page.owner.sure", { name }), yes: t("page.owner.yes"), work });
  }

  function chosen({ target }) {
    const [file] = target.files;
    target.value = ""; // so that the same file can be chosen again
    if (file?.size > kept.limit) {
      agent.notify(t("page.backup.too-big", { megabytes: kept.limit / 2 ** 20 }), { stays: true });
    } else if (file) offerToRestore(file.name, "/api/backup", file);
  }

  function offerToSignOut() {
    async function work() {
      await requestJson("/api/sign-out-all", "");
      throw new Refusal("pin");
    }
    ask({ text: t("page.owner.sign-out.sure"), yes: t("page.owner.sign-out.yes"), work });
  }

  function copyRow({ number, games }) {
    const name = t("page.owner.copy", { number, count: games });
    const offer = () => offerToRestore(name, `/api/backup/copies/${number}`, "");
    return html`<li>
      <button class="line" onClick=${offer}><${Icon} name="history" /><span>${name}</span></button>
    </li>`;
  }

  const offer = (key, icon, onClick, tone) => html`
    <${Button} class=${tone} icon=${icon} onClick=${onClick}>${t(`page.owner.${key}`)}<//>
    <p class="quiet">${t(`page.owner.${key}.help`)}</p>
  `;
  const offers = html`
    ${offer("backup", "download", () => run(() => download("/api/backup")), "strong")}
    <label class="button">
      <${Icon} name="upload" />${t("page.owner.restore")}
      <input class="unseen" type="file" onChange=${chosen} />
    </label>
    <p class="quiet">${t("page.owner.restore.help")}</p>
    ${kept.copies.length > 0 &&
    html`<h3>${t("page.owner.copies")}</h3>
      <ul class="rows">${kept.copies.map(copyRow)}</ul>`}
    ${offer("report", "stethoscope", () => run(() => download("/api/report.txt")))}
    ${offer("sign-out", "logout", offerToSignOut, "danger")}
  `;
  const asking =
    question &&
    html`<p class="sure" role="alert">${question.text}</p>
      <${Button} class="danger" onClick=${() => run(question.work)}>${question.yes}<//>
      <${Button} onClick=${() => ask(null)}>${t("page.cancel")}<//>`;
  return html`<${Sheet} agent=${agent} title=${t("page.owner")}>
    ${busy ? html`<p role="status">${t("page.owner.working")}</p>` : asking || offers}
  <//>`;
}
