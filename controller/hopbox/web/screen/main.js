// The big screen. It draws each scene as of the box's clock, and passes keys on to the box.
//
// A game's `web/screen.js` may export any of these:
//   screens            {kind: Component}. It gets {scene, screen, event, secret, fresh, lit, colours, live}
//   facts(screen)      a few short texts for the header
//   scoreWords(count)  a winner's score in words

import { Minutes } from "../shared/clock.js";
import { follow, gameOf } from "../shared/follow.js";
import { Glance } from "../shared/glance.js";
import { Icon } from "../shared/icons.js";
import { drawPage, useBodyData } from "../shared/page.js";
import { useReveal } from "../shared/reveal.js";
import { Sound } from "../shared/sound.js";
import { classes, html, useLayoutEffect, useState } from "../shared/ui.js";
import { t } from "../shared/words.js";
import { passKeysOn } from "./keys.js";
import { Cue } from "./call.js";
import { Cover, Home, Lobby } from "./panel.js";
import { Plain, Suspense } from "./plain.js";
import { TvWelcome, isTv, toggleFullScreen, useWakeLock, withOwnKeys } from "./tv.js";
import { Winners } from "./winners.js";

const LONG_CAPTION = 75;
const SCREENS = { Home, Lobby, Winners, Cue };

function useSound({ live, update, linked }) {
  const [caption, onCaption] = useState("");
  // Off at first: the box has a voice of its own, and two would echo.
  const [sound] = useState(() => Object.assign(new Sound({ onCaption }), { on: isTv }));
  useLayoutEffect(() => {
    if (linked) sound.follow({ ...update, now: live.now() });
    else sound.hush();
  }, [update, linked]);
  return { sound, caption };
}

function Page(state) {
  const { live, view, lit, colours, linked } = state;
  const { sound, caption } = useSound(state);
  const shown = useReveal(live, state.update);
  useBodyData(state.scene);
  useWakeLock(linked && state.scene.mode !== "asleep");

  const { scene } = shown;
  const screens = { ...SCREENS, ...view?.screens };
  const screen = scene && (screens[scene.screen.kind] ? scene.screen : gameOf(scene));
  const View = scene ? (screens[screen.kind] ?? Plain) : Suspense;
  const own = (scene && view?.screens?.[screen.kind] && view.facts?.(screen)) || [];
  // Within a party a game's own goal does not count, and the host wants to know what is coming.
  const [now, next] = screen?.kind === "Lobby" ? [] : state.scene.agenda;
  const facts = now ? [next && `${t("page.next")}: ${t(next.label)}`] : own;
  const props = { ...shown, scene: scene ?? state.scene, screen, view, lit, colours, live };
  return html`
    <${Header} facts=${scene?.held ? [withOwnKeys(t("page.play-on"))] : facts} limit=${scene?.time_limit} ...${{ live, linked, sound }} />
    <main>
      <div id="stage"><${View} ...${props} /></div>
      ${scene && html`<${Cover} scene=${scene} menu=${scene === state.scene ? state.update.menu : []} covered=${screen !== scene.screen} />`}
    </main>
    <footer>
      <p id="caption" class=${classes({ long: caption.length > LONG_CAPTION })} aria-live="polite">
        ${caption}
      </p>
    </footer>
    <${Glance} ...${state} />
    <${TvWelcome} />
  `;
}

function Header({ facts, limit, live, linked, sound }) {
  const [on, setOn] = useState(sound.on);
  return html`<header>
    <h1>Hopbox</h1>
    <ul class="facts">${facts.filter(Boolean).map((fact) => html`<li>${fact}</li>`)}</ul>
    <p class="offline" role="alert">
      ${!linked && html`<${Icon} name="wifi-off" />${t("page.offline")}`}
    </p>
    ${limit &&
    html`<p class="time-left" role="timer">
      <${Icon} name="timer-outline" /><${Minutes} live=${live} countdown=${limit} />
    </p>`}
    <button aria-label=${t("menu.sound")} aria-pressed=${on} onClick=${() => setOn((sound.on = !on))}>
      <${Icon} name=${on ? "volume-high" : "volume-off"} />
    </button>
    ${document.fullscreenEnabled &&
    html`<button aria-label=${t("page.full-screen")} onClick=${toggleFullScreen}>
      <${Icon} name="fullscreen" />
    </button>`}
  </header>`;
}

passKeysOn();
follow("screen", (state) => drawPage(Page, state), { lights: true });
