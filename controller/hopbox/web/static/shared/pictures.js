// The box's pictures, as the OLED and the printed kit have them.

/**
 * Glyphs in the icon font: `animals` and `presets` by name, `tokens` and `islands` in order, and
 * `airport`, `island_hop`, `passport`, `stamp`, `trophy` and `hourglass`.
 */
export const pictures = await (await fetch("/api/pictures")).json();

/** A decoration: the words beside it must say the same. */
export function icon(glyph) {
  const node = document.createElement("span");
  node.className = "icon";
  node.dataset.glyph = glyph;
  node.setAttribute("aria-hidden", "true");
  return node;
}

// Keys, islands and tokens are numbered from 1.
export const animalIcon = (key) => icon(Object.values(pictures.animals)[key - 1]);
export const islandIcon = (island) => icon(pictures.islands[island - 1]);
export const tokenIcon = (token) => icon(pictures.tokens[token - 1]);
export const presetIcon = (preset) => icon(pictures.presets[preset] ?? pictures.island_hop);
