// The box's pictures, as the OLED and the printed kit have them.

import { ColourIcon, Icon, pictures } from "./glyphs.js";
import { ThingIcon, theme } from "./theme.js";
import { html } from "./ui.js";

export { ColourIcon, GLYPHS, Icon, pictures } from "./glyphs.js";

// Keys and islands are numbered from 1.
export const AnimalIcon = ({ number }) =>
  html`<${ColourIcon} glyph=${Object.values(pictures.animals)[number - 1]} backed />`;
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
