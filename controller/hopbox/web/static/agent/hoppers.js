// The second tab: add, rename and remove players, and put a passport or a score right.

import { h } from "../shared/dom.js";
import { islandIcon } from "../shared/pictures.js";
import { TEN_ISLANDS, gameOf, headCount, islandOf, nameOf, playersOf } from "../shared/players.js";
import { symbol } from "../shared/symbols.js";
import { t } from "../shared/words.js";
import { classListButton } from "./class-list.js";
import { Finder, button, card, person, select } from "./parts.js";

const SCORES = Array.from({ length: 22 }, (_, score) => [score, score]);
const finder = new Finder();

export function hoppersView(desk) {
  const game = gameOf(desk.scene);
  const list = classListButton(desk);
  if (!["Lobby", "Islands", "Row"].includes(game.kind) || game.tracking === "paper") {
    return card(null, h("p.quiet", t(game.tracking ? "page.paper.help" : "page.no-game")), list);
  }
  const rows = playersOf(game).map((player) => ({ player }));
  const row = ({ player }) => [
    h("button.line", { onclick: () => edit(desk, player) }, person(player), symbol("pencil")),
    player.members.length > 0 && h("p.members", player.members.join(", ")),
  ];
  const add = async (name, form) => (await desk.tap({ do: "add", name })) && form.reset();
  return [
    card(null, nameForm(t("page.add.name"), "", t("page.add"), add), game.kind === "Lobby" && list),
    rows.length > 0 &&
      card(headCount(playersOf(game)), finder.view(desk, "ul.rows", Finder.byName(rows), row)),
  ];
}

function nameForm(label, value, action, onname) {
  const onsubmit = (event) => {
    event.preventDefault();
    onname(event.target.elements.name.value.trim(), event.target);
  };
  const input = h("input", { name: "name", value, required: true, autocomplete: "off" });
  return h("form.name-form", { onsubmit }, h("label", label, input), h("button.strong", action));
}

function edit(desk, player) {
  const { id } = player;
  const toggled = new Set(); // kept apart from the passport, which may gain a stamp meanwhile
  const finish = async (intent) => (await desk.tap({ ...intent, player: id })) && desk.close();
  desk.open(() => {
    const game = gameOf(desk.scene);
    // In a new game, the same id is somebody else.
    if (!playersOf(game).some((one) => one.id === id && one.name === player.name)) return null;
    const own = (rows) => rows?.find((row) => row.player.id === id);
    const rename = (name) =>
      name === nameOf(player) ? desk.close() : finish({ do: "rename", name });
    const body = [
      nameForm(t("page.name"), nameOf(player), t("page.rename"), rename),
      game.passports && passport(desk, own(game.passports).stamps, toggled, finish),
      game.board && scores(desk, id, own(game.board).scores),
      button("delete", t("page.remove"), () => finish({ do: "remove" }), "button.danger"),
    ];
    return { title: h("bdi.name", nameOf(player)), body };
  });
}

function passport(desk, held, toggled, finish) {
  const stamps = TEN_ISLANDS.filter((island) => held.includes(island) !== toggled.has(island));
  const stamp = (island) => {
    const onclick = () => {
      if (!toggled.delete(island)) toggled.add(island);
      desk.redraw();
    };
    const props = { "aria-pressed": stamps.includes(island), onclick };
    return h(
      "li",
      h("button", props, h("bdi.name", islandOf(desk.scene, island)), islandIcon(island)),
    );
  };
  const save = { disabled: !toggled.size, onclick: () => finish({ do: "passport", stamps }) };
  return [
    h("h3", t("page.passport")),
    h("ul.claims", TEN_ISLANDS.map(stamp)),
    h("button.strong", save, t("page.passport.save")),
  ];
}

function scores(desk, player, turns) {
  const row = (value, turn) => {
    const label = t("page.turn", { turn: turn + 1 });
    const fix = async (score) =>
      (await desk.tap({ do: "score", player, turn, score })) || desk.redraw();
    return h("li", h("label.line", h("span", label), select(label, SCORES, value, fix)));
  };
  return turns.length > 0 && h("ul.rows", turns.map(row));
}
