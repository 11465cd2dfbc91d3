// The theme of the scene on show. Its text is its author's, so it is never translated.

import { ColourIcon } from "./glyphs.js";
import { html } from "./ui.js";

const WIDTH = 2.1; // of a word, in letters, that fills a picture's place at full size
const LARGEST = 0.85;

export let theme = { islands: [], tokens: [] };
export const setTheme = (shown) => (theme = shown);

/** In letters. A word is made smaller, and never broken. */
export const longestWord = (text) => Math.max(...text.split(" ").map((word) => [...word].length));

/** The picture of one of a theme's islands or tokens. With no icon, its word is drawn to fit. */
export function ThingIcon({ thing: { icon } }) {
  if (icon.code) return html`<${ColourIcon} glyph=${String.fromCodePoint(icon.code)} />`;
  const words = icon.name.split(" ");
  const size = Math.min(LARGEST / words.length, WIDTH / longestWord(icon.name));
  return html`<span
    class="icon lettered"
    data-glyph=${words.join("\n")}
    style=${{ "--letters": `${size}em` }}
    aria-hidden="true"
  />`;
}
