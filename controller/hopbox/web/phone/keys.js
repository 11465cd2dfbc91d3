// UNDO, GO and STOP, always under the thumb. The box says what each would do.

import { Seconds } from "../shared/clock.js";
import { Icon } from "../shared/icons.js";
import { nameOf } from "../shared/people.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { has, t } from "../shared/words.js";
import { unseenQuestion } from "./notices.js";

export function Keys({ agent }) {
  const { live, scene, linked } = agent;
  const [undo, go, stop] = ["undo", "go", "stop"].map((button) => agent.actionOn(button));
  // A press that is too soon is still sent: the box holds GO back for as long as they keep coming.
  const guarded = useBefore(live, scene.guard_until);
  const off = (action) => !linked || !action?.enabled;
  const press = (action) => () => {
    const meant = agent.actionOn(action.button, agent.aimedAt) ?? action;
    agent.tap(meant.intent, action.button);
  };
  // GO must not close a question that its user has not seen.
  const unseen = unseenQuestion(agent);
  function pressGo() {
    if (!unseen) press(go)();
    agent.turnTo("play");
  }
  const told = [takenBack(scene.moment.event), scene.held && t("page.held")].filter(Boolean).join(" ");
  const icon = scene.held ? "pause" : "undo-variant";
  return html`${told && html`<p class="held" role="status"><${Icon} name=${icon} />${told}</p>`}
    <div class="keys">
      <button class="undo" disabled=${off(undo)} onClick=${press(undo)}>
        <${Icon} name="undo-variant" />${t(undo?.label ?? "action.undo")}
      </button>
      <button
        class="go"
        disabled=${!unseen && off(go)}
        aria-disabled=${!unseen && guarded ? "true" : null}
        onClick=${pressGo}
      >
        ${t(unseen ? "page.answer" : (go?.label ?? "action.go"))}
        ${scene.countdown &&
        html`<span class="seconds" aria-hidden="true"
          ><${Seconds} live=${live} countdown=${scene.countdown}
        /></span>`}
      </button>
      <button class="stop" disabled=${off(stop)} onClick=${press(stop)}>
        <${Icon} name=${stop?.label === "action.stop" ? "stop" : "pause"} />
        ${t(stop?.label ?? "action.pause")}
      </button>
    </div>`;
}

function takenBack({ kind, step, player }) {
  const key = `undone.${step}`;
  return kind === "Undone" && has(key) && t(key, { name: player && nameOf(player) });
}

/** Whether the box's clock has yet to reach `time`. Redraws its user when it does. */
function useBefore(live, time) {
  const [, setLooks] = useState(0);
  const left = time ? time - live.now() : 0;
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(() => setLooks((looks) => looks + 1), left * 1000);
    return () => clearTimeout(timer);
  });
  return left > 0;
}
