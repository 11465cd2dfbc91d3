// UNDO, GO and STOP, always under the thumb. GO says what it would do.

import { h } from "../shared/dom.js";
import { symbol } from "../shared/symbols.js";
import { t } from "../shared/words.js";

/** A `page.go.*` word, or null if GO would do nothing. */
function meaningOfGo({ screen, behind, hint }) {
  if (screen.kind === "Goodbye") return null;
  if (behind) return ["Islands", "Row"].includes(behind.kind) ? "resume" : "done";
  switch (screen.kind) {
    case "Lobby":
      return hint === "join" ? null : screen.paper ? "start-paper" : "start";
    case "Islands":
      if (screen.phase === "over") return "again";
      if (screen.wants_face) return null;
      if (screen.asking) return "next";
      if (screen.repeating) return "repeat";
      return screen.phase === "frozen" ? "stamp-roll" : "roll";
    case "Row":
      if (screen.phase === "running") return screen.way === "alone" ? null : "right";
      return screen.phase === "studying" ? "flip" : "confirm";
    case "Winners":
      return "again";
    default:
      return null;
  }
}

export function keys(desk, linked) {
  const { screen, can_undo, countdown } = desk.scene;
  const meaning = meaningOfGo(desk.scene);
  const running = screen.kind === "Row" && screen.phase === "running";
  const playing = screen.kind === "Row" || (screen.kind === "Islands" && screen.phase !== "over");
  const key = (selector, able, intent, repeats, ...face) => {
    const onclick = () => {
      desk.tap(intent, { repeats });
      // What GO has done is on the first tab.
      if (desk.tab !== "play" && intent.do === "go") desk.turnTo("play");
    };
    return h(selector, { disabled: !able || !linked, onclick }, face);
  };
  const seconds = countdown && h("span.seconds", { "data-ends": countdown.ends_at });
  const stop = running ? [symbol("stop"), t("page.stop")] : [symbol("pause"), t("page.pause")];
  return [
    key("button.undo", can_undo, { do: "undo" }, false, symbol("undo-variant"), t("page.undo")),
    key("button.go", meaning, { do: "go" }, running, t(`page.go.${meaning ?? "none"}`), seconds),
    key("button.stop", playing, { do: "pause" }, false, stop),
  ];
}
