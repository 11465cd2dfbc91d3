// The third tab: the house rules, calling time, and a new game.

import { h } from "../shared/dom.js";
import { pictures, presetIcon } from "../shared/pictures.js";
import { gameOf } from "../shared/players.js";
import { symbol } from "../shared/symbols.js";
import { t } from "../shared/words.js";
import { button, card, select, valueText } from "./parts.js";

export function gamesView(desk) {
  const { kind, phase, time_called } = gameOf(desk.scene);
  const canCall = kind === "Islands" && ["choosing", "frozen"].includes(phase) && !time_called;
  const callTime = () => play(desk, { do: "call", what: "time" });
  return [
    canCall &&
      card(
        null,
        button("flag-checkered", t("menu.call-time"), callTime),
        h("p.quiet", t("page.call-time.help")),
      ),
    optionsCard(desk),
    presetsCard(desk, t("menu.new-game")),
    h(
      "a.button",
      { href: "/screen", target: "_blank" },
      symbol("television"),
      t("page.open-screen"),
    ),
  ];
}

async function play(desk, intent) {
  if (await desk.tap(intent)) desk.turnTo("play");
}

export function optionsCard(desk) {
  const row = ({ name, value, choices }) => {
    const label = t(`page.option.${name}`);
    const choose = async (picked) =>
      (await desk.tap({ do: "choose", option: name, value: picked }, { repeats: true })) ||
      desk.redraw();
    const onchange = (event) => choose(event.target.checked);
    const control =
      typeof value === "boolean"
        ? h("input", { type: "checkbox", role: "switch", checked: value, onchange })
        : select(
            label,
            choices.map((choice) => [choice, valueText(name, choice)]),
            value,
            choose,
          );
    return h("li", { key: name }, h("label.line", h("span", label), control));
  };
  const { options } = desk.scene;
  return options.length > 0 && card(t("menu.options"), h("ul.rows", options.map(row)));
}

export function presetsCard(desk, title) {
  const tile = (picture, name, about, intent) => {
    const words = h("span", h("strong", name), h("small", about));
    const onclick = () => play(desk, intent);
    return h("li", h("button.preset", { onclick }, h("span.emblem", picture), words));
  };
  const preset = (name) => {
    const minutes = desk.scene.screen.tiles?.find((one) => one.preset === name)?.minutes;
    const about = [t(`page.about.${name}`), minutes && t("page.minutes", { count: minutes })];
    const intent = { do: "open", preset: name };
    return tile(presetIcon(name), t(`preset.${name}`), about.filter(Boolean).join(" · "), intent);
  };
  const guide = tile(symbol("compass"), t("page.guide"), t("page.about.guide"), { do: "guide" });
  const playing = ["Islands", "Row"].includes(gameOf(desk.scene).kind);
  return card(
    title,
    playing && h("p.quiet", t("page.new-game.help")),
    h("ul.rows", Object.keys(pictures.presets).map(preset), guide),
  );
}
