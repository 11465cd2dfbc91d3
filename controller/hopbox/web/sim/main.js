// The virtual box. Lights, OLED, buzzer and die show the bench's pins; the rest shows the Scene.
//
// A game's `web/sim.js` may export any of these:
//   mats                  {kind: Component} that draws a `Mat`
//   shelves               {kind: Component} that draws a `Shelf`
//   keyOf(shown, button)  {legend, picture, badge, idle, class} for a key, or nothing
//   sand(scene)           the countdown that runs in the hourglass
//   follow(scene)         is called for every scene, also one that is still a secret
// A component gets {scene, screen, event, secret, fresh, hands}.

import { follow, gameOf } from "../shared/follow.js";
import { Icon } from "../shared/icons.js";
import { drawPage, useBodyData } from "../shared/page.js";
import { useReveal } from "../shared/reveal.js";
import { Glance } from "../shared/glance.js";
import { Sound } from "../shared/sound.js";
import { classes, html, useLayoutEffect, useMemo, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { Hands } from "./hands.js";
import { Header } from "./header.js";
import { Clues, Die, Mat, Stage } from "./mat.js";
import { MATS, MenuCard, PlainMat } from "./mats.js";
import { Panel } from "./panel.js";
import { Certificates } from "./party-steps.js";
import { PlainShelf, SHELVES } from "./shelf.js";
import { Tray } from "./tray.js";
import { Twins } from "./twins.js";

const LONG_CAPTION = 70; // letters, of one that may need three lines

function useSound({ live, update, linked }) {
  const [caption, onCaption] = useState("");
  const [sound] = useState(() => new Sound({ tones: false, onCaption }));
  const { onTheTv } = hands.party;
  // The TV's window speaks while it is open, and two voices would echo.
  useMemo(() => (sound.on = !onTheTv), [onTheTv]);
  useLayoutEffect(() => {
    if (linked) sound.follow({ ...update, now: live.now() });
    else sound.hush();
  }, [update, linked]);
  useLayoutEffect(
    () =>
      hands.bench.watch((frame) => {
        if (!frame) sound.buzzOff();
        for (const note of frame?.buzzer ?? []) sound.buzz(...note);
      }),
    [],
  );
  return { sound, caption };
}

function Call({ scene, caption }) {
  const { mode, hint, screen } = scene;
  const quiet = screen.kind === "Home" ? "page.sim.welcome" : `hint.${hint}`;
  const words = caption || t(mode === "asleep" ? "page.sim.asleep" : quiet);
  // A node for each sentence, so that a screen reader reads only what is new.
  return html`<p id="call" class=${classes({ quiet: !caption })}>
    <${Icon} name="bullhorn" />
    <span id="caption" class=${classes({ long: words.length > LONG_CAPTION })} aria-live="polite">${words.match(/[^.!?]*[.!?]*/g)}</span>
    <${Certificates} scene=${scene} hands=${hands} />
  </p>`;
}

const Rolling = ({ scene, clues }) =>
  html`<${Mat} scene=${scene} hands=${hands}>
    <${Stage}><${Die} hands=${hands} /><div class="show"><${Clues} clues=${clues} /></div><//>
  <//>`;

function Page(state) {
  const { live, view, linked } = state;
  const { sound, caption } = useSound(state);
  const revealed = useReveal(live, state.update);
  const scene = revealed.scene ?? state.scene;
  const [extras, setExtras] = useState(false);
  useBodyData(scene);

  const mats = { ...MATS, ...view?.mats };
  const screen = mats[scene.screen.kind] ? scene.screen : gameOf(scene);
  const shown = { ...revealed, scene, screen, hands };
  const menu = scene === state.scene ? state.update.menu : [];
  const under = gameOf(scene);
  const GameMat = revealed.scene ? (mats[screen.kind] ?? PlainMat) : Rolling;
  const Cards = { ...SHELVES, ...view?.shelves }[under.kind] ?? PlainShelf;
  return html`
    <${Header} ...${{ scene, hands, sound, linked, extras, setExtras }} />
    <main class=${classes({ stopped: !linked })}>
      <${GameMat} ...${shown} />
      ${scene.screen.kind === "Menu" && html`<${MenuCard} ...${{ scene, menu, hands }} />`}
      <${Call} scene=${scene} caption=${caption} />
      <${Panel} shown=${shown} menu=${menu} view=${revealed.scene && view} />
      ${revealed.scene && html`<${Cards} ...${shown} screen=${under} />`}
      <${Tray} hands=${hands} sand=${view?.sand?.(scene)} />
      ${extras && html`<${Twins} scene=${scene} hands=${hands} />`}
      <p id="notice" role="status">${linked ? hands.notice : t("page.sim.stopped")}</p>
    </main>
    <${Glance} ...${state} />
  `;
}

let latest = null;
const draw = () => drawPage(Page, latest);
const live = follow("sim", (state) => {
  const news = state.scene !== latest?.scene;
  latest = state;
  if (news) state.view?.follow?.(state.scene);
  draw();
  if (news) hands.sceneIsShown();
});
const hands = new Hands(live, draw);
