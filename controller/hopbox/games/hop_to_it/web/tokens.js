// Hop to It's 21 pictures.

import { ColourIcon, pictures } from "/static/shared/icons.js";
import { ThingIcon, theme } from "/static/shared/theme.js";
import { html } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";

// Token n, roughly in the colour that a child would give it. Each stands out on paper.
const COLOURS = [
  "#c98a00", "#1f7a3d", "#d23b2e", "#b8860b", "#d0202f", "#2563c9", "#b5532a",
  "#d18f00", "#e0306a", "#7a45c9", "#a6780f", "#0b8fa8", "#d9519a", "#33415c",
  "#1877b8", "#d9480f", "#c2258f", "#e07b00", "#4b4fc4", "#0c8578", "#66758a",
];

export const tokenName = (token) => theme.tokens[token - 1]?.name ?? t(`token.${token}`);
export const TokenIcon = ({ token }) =>
  theme.tokens.length
    ? html`<${ThingIcon} thing=${theme.tokens[token - 1]} />`
    : html`<${ColourIcon} glyph=${pictures.tokens[token - 1]} />`;

export const Token = ({ token }) =>
  html`<span class="picture" style=${{ color: COLOURS[token - 1] }} role="img" aria-label=${tokenName(token)}>
    <${TokenIcon} token=${token} />
  </span>`;

/** What keys 1, 2 and 3 add to the count, after a turn with real tokens. */
export const COUNT_KEYS = ["−1", "+1", "+5"];
