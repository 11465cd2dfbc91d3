// A game's view of one page: `games/<game>/web/<page>.js`, and `<page>.css` if there is one.

const FILES = await (await fetch("/api/views")).json();
const loaded = new Map();
let failures = 0;

/** Resolves to `{view, sheet}`. `view` is the module, or null for a game that brings none. */
export function loadView(game, page) {
  if (!loaded.has(game)) {
    const loading = load(game, page);
    loaded.set(game, loading);
    loading.catch(() => {
      failures += 1;
      loaded.delete(game);
    });
  }
  return loaded.get(game);
}

async function load(game, page) {
  const files = FILES[game] ?? [];
  // A browser remembers that an import failed, so another try needs another address.
  const url = (file) => `/games/${game}/${file}${failures ? `?try=${failures}` : ""}`;
  const [view, sheet] = await Promise.all([
    files.includes(`${page}.js`) ? import(url(`${page}.js`)) : null,
    files.includes(`${page}.css`) ? loadSheet(url(`${page}.css`)) : null,
  ]);
  return { view, sheet };
}

function loadSheet(href) {
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  sheet.media = "not all";
  sheet.className = "game-sheet";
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
