// The cards under the mat: the games to choose from, who may join, the passports or the scores.

import { ISLAND_COLOURS, badgeOf, colourOf } from "../shared/map.js";
import { animalIcon, icon, islandIcon, pictures, presetIcon } from "../shared/pictures.js";
import { islandName, playerName, t } from "../shared/words.js";
import { gameOf } from "../shared/players.js";
import { byId, coloured, make, refill, sign } from "./parts.js";

const MOST_CARDS = 40; // The big screen is the place for a whole school.

/** A card that stands for a number key presses that key. */
function keyCard(key, className, picture, title, note) {
  const words = make("span", "words", make("b", "", title), make("small", "", ...note));
  const card = make("button", `card ${className}`, make("span", "medal", picture), words);
  card.dataset.button = key;
  return coloured(card, `var(--animal-${key})`);
}

function playerCard(player, count, body) {
  const name = make("span", "name", playerName(player.name));
  const card = make(
    "div",
    "card passport",
    make("p", "", badgeOf(player), name, make("b", "", count)),
    body,
  );
  card.dataset.player = player.id;
  return coloured(card, colourOf(player));
}

function games({ tiles }) {
  return tiles.map(({ key, preset, minutes }) =>
    keyCard(key, "game", presetIcon(preset), t(`preset.${preset}`), [
      t("page.sim.minutes", { count: minutes }),
    ]),
  );
}

function seats({ players }) {
  if (players.some(({ key }) => !key)) {
    const ready = () => make("div", "turns", icon(pictures.passport));
    return players.slice(0, MOST_CARDS).map((player) => playerCard(player, "", ready()));
  }
  return Object.keys(pictures.animals).map((animal, index) => {
    const key = index + 1;
    const player = players.find((joined) => joined.key === key);
    const note = player ? [sign("yes"), t("page.sim.joined")] : [sign("plus"), t("page.sim.join")];
    return keyCard(
      key,
      player ? "seat" : "seat free",
      animalIcon(key),
      playerName(player?.name ?? animal),
      note,
    );
  });
}

function passports(game, names, fresh) {
  if (game.tracking === "paper") {
    return [make("p", "card paper", icon(pictures.passport), t("page.sim.paper"))];
  }
  return game.passports.slice(0, MOST_CARDS).map(({ player, stamps }) => {
    const slots = names.map((_, index) => {
      const island = index + 1;
      const slot = coloured(make("span", "slot", islandIcon(island)), ISLAND_COLOURS[index]);
      slot.classList.toggle("stamp", stamps.includes(island));
      slot.classList.toggle("fresh", stamps.includes(island) && fresh(player, island));
      return slot;
    });
    const page = make("div", "slots", ...slots);
    page.role = "img";
    page.ariaLabel =
      stamps.map((island) => islandName(names[island - 1])).join(", ") || t("page.sim.no-stamps");
    return playerCard(player, `${stamps.length}/${game.stamps_to_win}`, page);
  });
}

function scores({ board, current }) {
  return board.map(({ player, scores: turns, total }) => {
    const latest = turns.length > 1 ? `+${turns.at(-1)}` : "";
    const card = playerCard(
      player,
      latest,
      make("div", "turns", turns.length ? String(total) : "–"),
    );
    card.classList.toggle("current", player.id === current.id);
    return card;
  });
}

function standings({ game, standings: places, winners }) {
  return places.slice(0, MOST_CARDS).map(({ player, score }) => {
    const won = winners.some(({ id }) => id === player.id);
    const picture = won
      ? pictures.trophy
      : game === "island-hop"
        ? pictures.stamp
        : pictures.hourglass;
    const card = playerCard(player, "", make("div", "turns", icon(picture), String(score)));
    card.classList.toggle("current", won);
    return card;
  });
}

/** The list behind the Games button: a way to any game from any screen. */
function gameList() {
  const line = (picture, name, data) => {
    const button = make("button", "", make("span", "medal", picture), name);
    Object.assign(button.dataset, data);
    return button;
  };
  const presets = Object.keys(pictures.presets).map((preset, index) =>
    coloured(
      line(presetIcon(preset), t(`preset.${preset}`), { preset }),
      `var(--animal-${index + 1})`,
    ),
  );
  return [line(sign("play"), t("page.sim.guide"), { guide: "" }), ...presets];
}

export class Shelf {
  #stamps = new Map(); // as last shown, so that only a new stamp thumps down

  show(scene) {
    const screen = gameOf(scene);
    const shelf = byId("shelf");
    const before = this.#stamps;
    const fresh = (player, island) => before.get(player.id)?.includes(island) === false;
    const [what, build] = {
      Home: [screen, () => games(screen)],
      Lobby: [screen.players, () => seats(screen)],
      Islands: [
        [screen.stamps_to_win, screen.passports?.map(({ player, stamps }) => [player, stamps])],
        () => passports(screen, scene.islands, fresh),
      ],
      Row: [[screen.board, screen.current], () => scores(screen)],
      Winners: [screen, () => standings(screen)],
    }[screen.kind] ?? [null, () => []];
    refill(byId("games"), null, gameList);
    const focused = shelf.querySelector(":focus")?.dataset.button;
    refill(shelf, [screen.kind, what], build);
    if (focused) shelf.querySelector(`[data-button="${focused}"]`)?.focus();
    // Under a menu the number keys mean something else.
    shelf.inert = screen !== scene.screen;
    this.#stamps = new Map(screen.passports?.map(({ player, stamps }) => [player.id, stamps]));
  }
}
