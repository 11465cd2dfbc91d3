// The icon font, and the colour pictures that stand in for some of its icons.

import { classes, html } from "./ui.js";

const load = async (url) => (await fetch(url)).json();

/** `pictures` holds glyphs: `animals` and `presets` by name, and a few more. */
export const [pictures, GLYPHS] = await Promise.all(
  ["/api/pictures", "/fonts/icons.json"].map(load),
);

export const pictureUrl = (name) => `/static/pictures/${name}.svg`;
const IN_COLOUR = new Map(pictures.in_colour.map((name) => [GLYPHS[name], pictureUrl(name)]));

/**
 * Any Material Design Icon by its `name`, or a `glyph` of `pictures`. It is a decoration: the words
 * beside it must say the same.
 */
export const Icon = ({ name, glyph = GLYPHS[name] }) =>
  html`<span class="icon" data-glyph=${glyph} aria-hidden="true" />`;

/** The same for something that children play with: its colour picture, if it has one, if `backed` on a pale disc. */
export function ColourIcon({ name, glyph = GLYPHS[name], backed }) {
  if (!IN_COLOUR.has(glyph)) return html`<${Icon} glyph=${glyph} />`;
  const style = { backgroundImage: `url("${IN_COLOUR.get(glyph)}")` };
  return html`<span class=${classes("icon coloured", { backed })} data-glyph=${glyph} style=${style} aria-hidden="true" />`;
}
