// The Travel Agent's page: the frame around the four tabs, and the way in.

import { h, show } from "../shared/dom.js";
import { Live } from "../shared/live.js";
import { clockFace } from "../shared/players.js";
import { symbol } from "../shared/symbols.js";
import { has, setLanguage, t } from "../shared/words.js";
import { Refusal, currentPin, request, setPin, takePinFromAddress } from "./access.js";
import { Desk } from "./desk.js";
import { gamesView } from "./games.js";
import { hoppersView } from "./hoppers.js";
import { keys } from "./keys.js";
import { loadPast, pastView } from "./past.js";
import { playView } from "./play.js";

const TABS = {
  play: ["dice-5", playView],
  hoppers: ["account-group", hoppersView],
  game: ["tune-variant", gamesView],
  past: ["history", pastView],
};

let access = "checking"; // then "open" or "locked"
let whyLocked = () => "";
let linked = true;

const live = new Live(onScene, (up) => {
  linked = up;
  desk.redraw();
});
const desk = new Desk(live, draw, () => unlock("page.pin.changed"));

async function onScene({ scene }) {
  await setLanguage(scene.language);
  if (scene !== live.scene || !has("page.agent")) return;
  const before = desk.scene;
  desk.show(scene);
  // A box that has started again has a new PIN.
  const restarted = scene.version.boot !== before?.version.boot;
  if (restarted || (access === "locked" && currentPin())) await unlock("page.pin.changed");
  else if (desk.tab === "past" && scene.screen.kind !== before.screen.kind) loadPast(desk);
}

async function unlock(ifWrong) {
  whyLocked = () => "";
  try {
    if (currentPin()) await request("/api/class-list");
    access = currentPin() ? "open" : "locked";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { reason, seconds, message } = error;
    if (reason === "pin") setPin("");
    const key = { pin: ifWrong, wait: "page.pin.wait" }[reason];
    whyLocked = () => (key ? t(key, { count: seconds }) : message);
    access = "locked";
    desk.close();
  }
  desk.redraw();
}

function draw() {
  if (!desk.scene || access === "checking") return;
  const open = access === "open";
  document.title = `Hopbox · ${t("page.agent")}`;
  document.body.dataset.moment = desk.scene.moment.id;
  show(
    document.querySelector("header"),
    h(".brand", h("h1", "Hopbox ", h("span", t("page.agent"))), open && timeLeft()),
    open && h("nav", Object.keys(TABS).map(tabButton)),
    h("p.offline", { role: "alert" }, !linked && [symbol("wifi-off"), t("page.offline")]),
  );
  const view = open ? TABS[desk.tab][1](desk) : pinForm();
  show(document.querySelector("main"), h(".view", { key: open && desk.tab }, view));
  show(document.querySelector(".keys"), open && keys(desk, linked));
  tick();
}

function tabButton(tab) {
  const onclick = () => {
    desk.turnTo(tab);
    if (tab === "past") loadPast(desk);
  };
  const props = { onclick, "aria-current": tab === desk.tab ? "page" : null };
  return h("button", props, symbol(TABS[tab][0]), t(`page.tab.${tab}`));
}

function timeLeft() {
  const limit = desk.scene.time_limit;
  const clock = h("span", { "data-ends": limit?.ends_at, "data-clock": true });
  return limit && h("p.time-left", { role: "timer" }, symbol("timer-outline"), clock);
}

function tick() {
  for (const node of document.querySelectorAll("[data-ends]")) {
    const left = Math.max(0, node.dataset.ends - live.now());
    const text = "clock" in node.dataset ? clockFace(left) : String(Math.ceil(left));
    if (node.textContent !== text) node.textContent = text;
  }
}

function pinForm() {
  const onsubmit = (event) => {
    event.preventDefault();
    setPin(event.target.elements.pin.value);
    event.target.reset();
    unlock("page.pin.wrong");
  };
  const digits = { inputmode: "numeric", autocomplete: "off", maxlength: 7, required: true };
  return [
    h(
      "form.card.pin",
      { onsubmit },
      h(".emblem", symbol("cellphone")),
      h("h2", h("label", { for: "pin" }, t("page.pin.title"))),
      h("p.quiet", t("page.pin.where", { invite: t("menu.invite") })),
      h("input", { id: "pin", name: "pin", ...digits }),
      h("p.problem", { role: "alert" }, whyLocked()),
      h("button.strong", t("page.pin.enter")),
    ),
    h("a.button", { href: "/screen" }, symbol("television"), t("page.pin.watch")),
  ];
}

takePinFromAddress();
addEventListener("hashchange", () => {
  takePinFromAddress();
  unlock("page.pin.changed");
});
setInterval(tick, 250);
