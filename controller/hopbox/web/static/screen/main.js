// The big screen. It only watches, and draws each scene as of the box's clock.

import { h, show } from "../shared/dom.js";
import { Live } from "../shared/live.js";
import { clockFace, gameOf } from "../shared/players.js";
import { Sound } from "../shared/sound.js";
import { symbol } from "../shared/symbols.js";
import { has, setLanguage, t } from "../shared/words.js";
import { rowFacts, rowView } from "./hop-to-it.js";
import { drawMap, islandsFacts, leadersView } from "./island-hop.js";
import { coverView, panelView } from "./panel.js";
import { Suspense } from "./suspense.js";

const TICK_MS = 100;

const part = (selector) => document.querySelector(selector);
const suspense = new Suspense();
const sound = new Sound({ onCaption: caption });
sound.on = false; // the box has a voice of its own, and two would echo
let scene = null;
let linked = true;
let timer = 0;

const live = new Live(onScene, (up) => {
  linked = up;
  if (!up) sound.hush();
  draw();
});

async function onScene(message) {
  await setLanguage(message.scene.language);
  if (message.scene !== live.scene || !has("page.agent")) return;
  scene = message.scene;
  sound.follow({ ...message, now: live.now() });
  draw();
}

function caption(text) {
  part("#caption").textContent = text;
  part("#caption").classList.toggle("long", text.length > 75);
}

function draw() {
  if (!scene) return;
  clearTimeout(timer);
  const view = suspense.view(scene, live.now());
  if (view.until) timer = setTimeout(draw, (view.until - live.now()) * 1000);
  const { screen } = view;
  const onMap = screen.kind === "Islands";
  document.body.dataset.screen = screen.kind;
  document.body.dataset.mode = scene.mode;
  document.body.dataset.moment = scene.moment.id;
  part("#map").hidden = !onMap;
  if (onMap) drawMap(scene, view);
  const stage = { Islands: leadersView, Row: rowView }[screen.kind] ?? panelView;
  show(part("#stage"), stage(screen, scene));
  show(part("#cover"), coverView(scene));
  show(part("header"), header(screen));
  tick();
}

function header(screen) {
  const facts = { Islands: islandsFacts, Row: rowFacts }[screen.kind]?.(screen) ?? [];
  const limit = gameOf(scene).kind === "Islands" && scene.time_limit;
  const toggleSound = () => {
    sound.on = !sound.on;
    draw();
  };
  const toggleFull = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  const speaker = { "aria-label": t("menu.sound"), "aria-pressed": sound.on, onclick: toggleSound };
  const full = { "aria-label": t("page.full-screen"), onclick: toggleFull };
  const clock = limit && h("span", { "data-ends": limit.ends_at, "data-show": "clock" });
  return [
    h("h1", "Hopbox"),
    h(
      "ul.facts",
      facts.map((fact) => fact && h("li", fact)),
    ),
    h("p.offline", { role: "alert" }, !linked && [symbol("wifi-off"), t("page.offline")]),
    limit && h("p.time-left", { role: "timer" }, symbol("timer-outline"), clock),
    h("button", speaker, symbol(sound.on ? "volume-high" : "volume-off")),
    document.fullscreenEnabled && h("button", full, symbol("fullscreen")),
  ];
}

/** Whatever has `data-ends` runs down: as text, or as the share that is `--left`. */
function tick() {
  for (const node of document.querySelectorAll("[data-ends]")) {
    const { ends, seconds, show: form } = node.dataset;
    const left = Math.min(Math.max(0, ends - live.now()), seconds ?? Infinity);
    const text = form === "clock" ? clockFace(left) : String(Math.ceil(left));
    if (!form) node.style.setProperty("--left", (left / seconds).toFixed(3));
    else if (node.textContent !== text) node.textContent = text;
  }
}

setInterval(tick, TICK_MS);
