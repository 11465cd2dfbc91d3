// The page code that a game or a device brings: `web/<page>.js` in its folder, and `<page>.css`.

const FILES = await (await fetch("/api/views")).json();
const loaded = new Map();
let failures = 0;

/** Resolves to `{view, sheet}`. `view` is the module, or null for a game that brings none. */
export function loadView(game, page) {
  if (!loaded.has(game)) {
    const loading = load("games", game, page);
    loaded.set(game, loading);
    loading.catch(() => {
      failures += 1;
      loaded.delete(game);
    });
  }
  return loaded.get(game);
}

/** The module of each device that brings one. A broken one costs only itself. */
export async function loadDeviceViews(page) {
  const loadOne = (name) => load("devices", name, page).catch((error) => console.error(error));
  const all = await Promise.all(Object.keys(FILES.devices).map(loadOne));
  return all.flatMap((device) => device?.view ?? []);
}

async function load(kind, name, page) {
  const files = FILES[kind][name] ?? [];
  // A browser remembers that an import failed, so another try needs another address.
  const url = (file) => `/static/${kind}/${name}/${file}${failures ? `?try=${failures}` : ""}`;
  const [view, sheet] = await Promise.all([
    files.includes(`${page}.js`) ? import(url(`${page}.js`)) : null,
    files.includes(`${page}.css`) ? loadSheet(url(`${page}.css`), kind === "games") : null,
  ]);
  return { view, sheet };
}

function loadSheet(href, ofAGame) {
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  if (ofAGame) Object.assign(sheet, { media: "not all", className: "game-sheet" });
  document.head.append(sheet);
  return new Promise((resolve, reject) => {
    sheet.onload = () => resolve(sheet);
    sheet.onerror = reject;
  });
}

/** Only the game on show styles the page, so two games may use the same class names. */
export function applySheet(chosen) {
  for (const sheet of document.querySelectorAll(".game-sheet")) {
    const media = sheet === chosen ? "all" : "not all";
    if (sheet.media !== media) sheet.media = media;
  }
}
