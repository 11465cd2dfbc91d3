// The way in.

import { Icon } from "../shared/icons.js";
import { html } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { setPin } from "./access.js";

export function PinForm({ agent }) {
  function submit(event) {
    event.preventDefault();
    setPin(event.target.elements.pin.value);
    event.target.reset();
    agent.unlock("page.pin.wrong");
  }
  return html`
    <form class="card pin" onSubmit=${submit}>
      <div class="emblem"><${Icon} name="cellphone" /></div>
      <h2><label for="pin">${t("page.pin.title")}</label></h2>
      <p class="quiet">${t("page.pin.where", { invite: t("menu.invite") })}</p>
      <input id="pin" name="pin" inputmode="numeric" autocomplete="off" maxlength="7" required />
      <p class="problem" role="alert">${agent.whyLocked()}</p>
      <button class="strong">${t("page.pin.enter")}</button>
    </form>
    <a class="button" href="/screen"><${Icon} name="television" />${t("page.pin.watch")}</a>
  `;
}
