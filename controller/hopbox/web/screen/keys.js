// A clicker, a keyboard or a card reader at the big screen. The box says what the keys mean.

import { lastAccess } from "../shared/door.js";
import { changeOf, holdTyping, sendKeys } from "../shared/typing.js";

export function passKeysOn() {
  holdTyping(sendKeys);
  addEventListener("keydown", (event) => {
    const { code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest?.("dialog")) return;
    if (code === "F5") event.preventDefault(); // A clicker sends it to start a slide show.
    // `keys` is false for those that type nothing. Enter gets here only to work a button.
    if (lastAccess?.keys[code] !== false || code.endsWith("Enter")) return;
    event.preventDefault();
    if (!event.repeat) sendKeys([changeOf(event)]);
  });
  // A clicked button must not keep the focus, or the space bar would press it and not GO.
  addEventListener("click", ({ detail, target }) => detail && target.closest("button")?.blur());
}
