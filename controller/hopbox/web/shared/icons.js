// The box's pictures, as the OLED and the printed kit have them.

import { ThingIcon, theme } from "./theme.js";
import { html } from "./ui.js";

const load = async (url) => (await fetch(url)).json();

/** `pictures` holds glyphs: `animals` and `presets` by name, and a few more. */
export const [pictures, GLYPHS] = await Promise.all(
  ["/api/pictures", "/fonts/icons.json"].map(load),
);

/**
 * Any Material Design Icon by its `name`, or a `glyph` of `pictures`. It is a decoration: the words
 * beside it must say the same.
 */
export const Icon = ({ name, glyph = GLYPHS[name] }) =>
  html`<span class="icon" data-glyph=${glyph} aria-hidden="true" />`;

// Keys and islands are numbered from 1.
export const AnimalIcon = ({ number }) =>
  html`<${Icon} glyph=${Object.values(pictures.animals)[number - 1]} />`;
export const IslandIcon = ({ island }) => html`<${ThingIcon} thing=${theme.islands[island - 1]} />`;
export const PresetIcon = ({ preset }) =>
  html`<${Icon} name="dice-5" glyph=${pictures.presets[preset]} />`;

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die's face, 1 to 6; blank for null. */
export const Face = ({ face }) =>
  html`<svg class="face" viewBox="0 0 100 100" aria-hidden="true">
    <rect width="100" height="100" rx="22" />
    ${PIPS[face - 1]?.map(
      (pip) => html`<circle cx=${26 + 24 * (pip % 3)} cy=${26 + 24 * Math.floor(pip / 3)} r="9.5" />`,
    )}
  </svg>`;
