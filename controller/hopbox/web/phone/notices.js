// What must be seen on whichever tab or sheet is open.

import { Icon } from "../shared/icons.js";
import { html, useEffect } from "../shared/ui.js";
import { t } from "../shared/words.js";

const BUZZ_MS = 200;

export const Notice = ({ text }) => html`<p class="notice" role="status">${text}</p>`;

/** The actions that answer the box's yes-or-no question, if it is asking one. */
export const answersOf = (scene) => scene.actions.filter(({ intent }) => intent.do === "answer");

/** The words of a question that waits on the first tab, while that is out of sight. */
export function unseenQuestion({ scene, view, tab, sheet }) {
  if (tab === "play" && !sheet) return null;
  return answersOf(scene).length ? t(`title.${scene.screen.title}`) : view?.question?.(scene);
}

/** The page does not turn by itself: that would put other buttons under a moving finger. */
export function UnseenQuestion({ agent, leave = () => {} }) {
  const question = unseenQuestion(agent);
  useEffect(() => {
    if (question && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [question]);
  function answer() {
    agent.turnTo("play");
    leave();
  }
  return html`<div class="asking" role="alert">
    ${question &&
    html`<button onClick=${answer}>
      <${Icon} name="bell-ring" /><span>${question}</span><${Icon} name="chevron-right" />
    </button>`}
  </div>`;
}
