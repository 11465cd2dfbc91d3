// A page asks for the PIN before it follows the box.

import { Refusal, currentPin, setPin, signIn, takePinFromAddress } from "../agent/access.js";
import { html, render, useLayoutEffect, useRef, useState } from "./ui.js";
import { setLanguage, t } from "./words.js";

/** `{watch, language, keys, seconds}`, or null if the box does not answer. */
export const askAccess = () =>
  fetch("/api/access")
    .then(async (answer) => (answer.ok ? (lastAccess = await answer.json()) : null))
    .catch(() => null);
export let lastAccess = null;

/**
 * Resolves once this page may go on, or at once if the box does not answer. A page whose body has
 * `data-needs-pin` signs in on the virtual box's own computer too.
 */
export async function passDoor() {
  const access = await askAccess();
  if (!access) return;
  takePinFromAddress();
  // Each visit signs in afresh, since a browser drops a cookie after 400 days at most.
  const problem = currentPin() ? await trySignIn("page.pin.changed") : "";
  if (problem !== null && (!access.watch || "needsPin" in document.body.dataset)) {
    await setLanguage(access.language);
    await askForPin(problem);
  }
  addEventListener("hashchange", () => /^#\d+$/.test(location.hash) && location.reload());
}

/** Resolves to null once signed in, or else to the words for why not. */
async function trySignIn(ifWrong) {
  try {
    await signIn();
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const key = { pin: ifWrong, wait: "page.pin.wait" }[error.reason];
    return key ? t(key, { count: error.details.seconds }) : error.message;
  }
}

export function askForPin(problem = "") {
  const place = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const done = () => {
      render(null, place);
      place.remove();
      resolve();
    };
    render(html`<${Door} first=${problem} done=${done} />`, place);
  });
}

function Door({ first, done }) {
  const dialog = useRef();
  const [problem, setProblem] = useState(first);
  async function enter() {
    const refused = await trySignIn("page.pin.wrong");
    if (refused === null) done();
    else setProblem(refused);
  }
  useLayoutEffect(() => {
    // The code may be scanned while this page is open already.
    const scanned = () => (takePinFromAddress(), enter());
    dialog.current.showModal();
    addEventListener("hashchange", scanned);
    return () => removeEventListener("hashchange", scanned);
  }, []);
  function submit(event) {
    event.preventDefault();
    setPin(event.target.elements.pin.value);
    event.target.reset();
    enter();
  }
  const closed = () => dialog.current.showModal();
  // The digits are hidden, since this may be the screen that the whole room sees.
  return html`<dialog ref=${dialog} class="door" aria-labelledby="door-title" onClose=${closed}>
    <form onSubmit=${submit}>
      <h2 id="door-title"><label for="door-pin">${t("page.pin.title")}</label></h2>
      <p>${t("page.pin.where", { invite: t("menu.invite") })}</p>
      <input id="door-pin" name="pin" type="password" inputmode="numeric" autocomplete="off" required />
      <p class="problem" role="alert">${problem}</p>
      <button>${t("page.pin.enter")}</button>
    </form>
  </dialog>`;
}
