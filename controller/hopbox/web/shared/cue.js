// A floor game's cue, as every page shows it. Its fields are in floor/scene.py.

import { placeName } from "./map.js";
import { nameOf } from "./people.js";
import { ThingIcon } from "./theme.js";
import { classes, html } from "./ui.js";
import { listOf, t } from "./words.js";

const LONG_SIGN = 8; // letters

/** The words of a `Blank`. */
export function wordsOf(blank, scene) {
  if (blank === null || typeof blank !== "object") return blank;
  if (Array.isArray(blank)) return listOf(blank.map((each) => `${wordsOf(each, scene)}`));
  if ("marker" in blank) return placeName(scene, blank.marker);
  if ("id" in blank) return nameOf(blank);
  if ("name" in blank) return blank.name;
  const values = Object.entries(blank.values).map(([name, each]) => [name, wordsOf(each, scene)]);
  return t(blank.key, Object.fromEntries(values));
}

export const Picture = ({ icon }) => icon && html`<${ThingIcon} thing=${{ icon }} />`;

/** For `IslandMap`'s `spot`: each place has its sign on it. */
export const signsOf = (cue, scene) => (place) => {
  const sign = cue.signs.find(({ markers }) => markers.includes(place));
  if (!sign) return {};
  const words = `${wordsOf(sign.label, scene)}`;
  const letters = words.length + (sign.picture ? 3 : 0);
  const style = { "--sign": sign.colour || null };
  return {
    class: "signed",
    sign: html`<span class=${classes("map-sign", { long: letters > LONG_SIGN })} style=${style}>
      <${Picture} icon=${sign.picture} /><bdi>${words}</bdi>
    </span>`,
  };
};

/** An action's label, with the name of whom it is about. */
export const labelOf = ({ label, player }) => (player ? `${nameOf(player)}: ${t(label)}` : t(label));
