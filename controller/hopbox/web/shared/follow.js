// How a page follows the box.

import { askAccess, lastAccess, passDoor } from "./door.js";
import { Live } from "./live.js";
import { setTheme } from "./theme.js";
import { applySheet, loadView } from "./views.js";
import { setLanguage } from "./words.js";

const PATIENCE_MS = 5000;
const RETRY_MS = 1000;
const DOOR_MS = 3000;
const DARK = "#000000";

/** The game, lobby or home screen, also when a menu covers it. */
export const gameOf = (scene) => scene.behind ?? scene.screen;

const litOf = (colours) => colours.flatMap((colour, index) => (colour === DARK ? [] : index + 1));

// Before the stream opens, since that may take the last connection that the browser allows.
await setLanguage("en");
await passDoor();

/**
 * Calls `draw({live, scene, update, view, linked})` for each scene, once its words and its game's
 * view of this `page` are loaded, and whenever the link is lost or back. `update` is the feed's
 * whole message. `scene` is null if the box has never answered, and `view` is null if the game has
 * none. With `lights`, it also calls at each change of the markers, which are in `lit` and `colours`.
 * Returns the `Live`.
 */
export function follow(page, draw, { lights = false } = {}) {
  let state = { scene: null, update: null, view: null, linked: true, lit: [], colours: [] };
  let timer = 0;
  let doorTimer = 0;
  const show = (changes) => draw((state = { ...state, ...changes, live }));

  async function prepare(update) {
    const { scene } = update;
    clearTimeout(timer);
    timer = setTimeout(() => show({ linked: false }), PATIENCE_MS);
    const loading = [loadView(scene.game, page), setLanguage(scene.language)];
    const [game] = await Promise.all(loading).catch((error) => [console.error(error)]);
    if (scene !== live.scene) return;
    clearTimeout(timer);
    if (!game) timer = setTimeout(() => prepare(update), RETRY_MS);
    applySheet(game?.sheet);
    document.documentElement.classList.toggle("calm", scene.calm);
    setTheme(scene.theme);
    show({ scene, update, view: game?.view ?? null, linked: live.up });
  }

  // A page that has been signed out starts again, which also takes the names off it.
  async function checkDoor() {
    clearTimeout(doorTimer);
    if (live.up) return;
    doorTimer = setTimeout(checkDoor, DOOR_MS);
    if ((await askAccess())?.watch === false) location.reload();
  }

  function onLink(up) {
    if (up) return lastAccess ?? askAccess();
    show({ linked: false });
    checkDoor();
  }

  const onLights = lights ? (colours) => show({ lit: litOf(colours), colours }) : null;
  const live = new Live(prepare, onLink, onLights);
  return live;
}
