// The virtual box. Lights, OLED, buzzer and die show the bench's pins; the rest shows the Scene.

import { CHASE_SECONDS, RESULT_SECONDS } from "../screen/suspense.js";
import { Live } from "../shared/live.js";
import { IslandMap } from "../shared/map.js";
import { Sound } from "../shared/sound.js";
import { setLanguage, t } from "../shared/words.js";
import { gameOf } from "../shared/players.js";
import { Bench } from "./bench.js";
import { Floor } from "./floor.js";
import { Panel } from "./panel.js";
import { byId, sign } from "./parts.js";
import { Pawns } from "./pawns.js";
import { Pointer } from "./pointer.js";
import { Shelf } from "./shelf.js";
import { Stage } from "./stage.js";
import { Tray } from "./tray.js";

const NOTICE_MS = 3500;
const CLOCK_MS = 200;
const SCENE_WAIT_MS = 1000;

for (const node of document.querySelectorAll("[data-icon]")) node.prepend(sign(node.dataset.icon));

const map = new IslandMap(byId("map"), "button");
const floor = new Floor(() => showPawns(shown));
const pawns = new Pawns(byId("map"), map, floor, (player, island) =>
  tap({ do: "hop", player, island }),
);
const panel = new Panel((button) => bench.press(button), shake);
const pointer = new Pointer(map, panel.key("go"));
const stage = new Stage(map.centre, shake);
const shelf = new Shelf();
const tray = new Tray((part, plugged) => bench.plug(part, plugged));
const sound = new Sound({ tones: false, onCaption: showCaption });
const bench = new Bench(showPins);
const live = new Live(follow, showLink);

const timers = { reveal: 0, notice: 0, clock: 0 };
let shown = null; // the scene on the mat, which trails the box's during a chase
let caption = "";
let dieIsPlugged = true;
let onShown = () => {};

async function follow(update) {
  const { scene } = update;
  floor.follow(scene);
  await setLanguage(scene.language);
  if (scene !== live.scene) return;
  sound.follow(update);
  clearTimeout(timers.reveal);
  const { at, event } = scene.moment;
  const chase = event.kind === "Rolled" && !event.declared ? at + CHASE_SECONDS - live.now() : 0;
  if (chase > 0 && shown) {
    stage.show(shown, true);
    pointer.show(null);
    timers.reveal = setTimeout(() => show(scene), chase * 1000);
  } else {
    show(scene);
  }
}

function show(scene) {
  shown = scene;
  map.label(scene.islands, gameOf(scene).pairs);
  showPawns(scene);
  stage.show(scene, false);
  shelf.show(scene);
  point(scene);
  showCaption(caption);
  showTime();
  document.body.classList.remove("loading");
  document.body.dataset.screen = scene.screen.kind;
  document.body.dataset.hint = scene.hint;
  document.body.dataset.moment = scene.moment.id;
  onShown();
}

function showPawns(scene) {
  pawns.show(scene);
  panel.show(scene, pawns.answers());
}

function point({ screen: { pointer: step = null }, moment }) {
  const wait = moment.at + CHASE_SECONDS + RESULT_SECONDS - live.now();
  const early = step?.island && moment.event.kind === "Rolled" && wait > 0;
  pointer.show(early ? null : step);
  if (early) timers.reveal = setTimeout(() => pointer.show(step), wait * 1000);
}

function showPins(frame) {
  if (!frame) return sound.buzzOff();
  dieIsPlugged = frame.plugged.die;
  map.light(frame.lit);
  panel.paint(frame.oled);
  stage.showPins(frame);
  tray.showPins(frame);
  for (const note of frame.buzzer) sound.buzz(...note);
}

function showCaption(text) {
  caption = text;
  const { mode, hint, screen } = live.scene;
  const quiet = screen.kind === "Home" ? "page.sim.welcome" : `hint.${hint}`;
  const words = text || t(mode === "asleep" ? "page.sim.asleep" : quiet);
  // Only what is new is added, so that a screen reader does not begin the call again.
  const node = byId("caption");
  if (words.startsWith(node.textContent)) node.append(words.slice(node.textContent.length));
  else node.textContent = words;
  byId("call").classList.toggle("quiet", !text);
}

function showTime() {
  const { countdown, time_limit: limit, screen } = live.scene;
  const left = (timer) => Math.min(timer.seconds, Math.max(0, timer.ends_at - live.now()));
  stage.showTime(...[countdown, limit].map((timer) => timer && Math.ceil(left(timer))));
  tray.showSand(countdown && screen.kind === "Row" ? left(countdown) / countdown.seconds : 0);
  clearTimeout(timers.clock);
  if (countdown || limit) timers.clock = setTimeout(showTime, CLOCK_MS);
}

function notice(text, lasts = NOTICE_MS) {
  byId("notice").textContent = text;
  clearTimeout(timers.notice);
  if (text && lasts) timers.notice = setTimeout(() => notice(""), lasts);
}

async function showLink(up) {
  document.body.classList.toggle("stopped", !up);
  notice(up ? "" : t("page.sim.stopped"), 0);
  if (!up) return sound.hush();
  // A restarted box has a new PIN.
  const invitation = await fetch("/api/bench/invitation").then(
    (answer) => answer.json(),
    () => null,
  );
  if (!invitation) return;
  byId("pin").textContent = `PIN ${invitation.pin}`;
  byId("agent-link").hash = invitation.pin;
}

/** Resolves once the mat shows what came of it. The answer can overtake the scene. */
async function tap(intent) {
  let seen;
  const refusal = await bench.tap(intent, () => (seen = live.scene).version);
  if (refusal) return notice(refusal);
  if (live.scene !== seen && shown === live.scene) return;
  await new Promise((resolve) => {
    onShown = resolve;
    setTimeout(resolve, SCENE_WAIT_MS);
  });
}

function shake() {
  stage.jolt();
  if (dieIsPlugged) bench.shake();
  else notice(t("page.sim.unplugged"));
}

document.addEventListener("click", ({ target }) => {
  const choice = target.closest("[data-guide], [data-preset]");
  if (!choice) return;
  const { preset } = choice.dataset;
  choice.closest("[popover]")?.hidePopover();
  document.activeElement.blur(); // The space bar is GO from here on.
  tap(preset ? { do: "open", preset } : { do: "guide" });
});

byId("sound").onclick = ({ currentTarget: button }) => {
  button.ariaPressed = sound.on = !sound.on;
  button.firstChild.replaceWith(sign(sound.on ? "sound" : "muted"));
};
