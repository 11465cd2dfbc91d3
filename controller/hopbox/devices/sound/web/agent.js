// On the phone: how the voice and the songs are, and in a player's sheet, how their name is said.

import { Button } from "/static/agent/parts.js";
import { audibleContext } from "/static/shared/speaker.js";
import { html, render, useEffect, useRef, useState } from "/static/shared/ui.js";
import { t } from "/static/shared/words.js";

const LOOK_AGAIN_SECONDS = 3;

export const title = "page.sound.title";
export const icon = "music";

export function mount(element, { post }) {
  element.style.overflowWrap = "anywhere"; // Paths and files' names have no spaces.
  render(html`<${VoiceAndSongs} post=${post} />`, element);
  return () => render(null, element);
}

function VoiceAndSongs({ post }) {
  const [state, setState] = useState(null);
  useEffect(() => {
    const look = () => post("state").then(setState, () => {});
    look();
    const timer = setInterval(look, LOOK_AGAIN_SECONDS * 1000);
    return () => clearInterval(timer);
  }, []);
  if (!state) return null;
  const { voice, folder, songs } = state;
  const song = ({ name, ready, refusal }) =>
    refusal
      ? html`<p class="problem" lang="en">${refusal.replace(folder, "").replace(/^[/\\]/, "")}</p>`
      : html`<p><b>${name}</b>: ${t(ready ? "page.sound.ready" : "page.sound.waiting")}</p>`;
  return html`<p>${t(voice ? "page.sound.natural" : "page.sound.plain", { voice })}</p>
    <p class="quiet">${t("page.sound.folder", { folder })}</p>
    ${songs.map(song)}`;
}

/** Saved as the field is left, so closing the sheet loses nothing. */
export function PlayerPart({ post, player: { name } }) {
  const [like, setLike] = useState(null); // null until the box has answered
  const [news, setNews] = useState(null);
  const draft = useRef({ typed: "", saved: "" }).current;
  const complain = (error) => setNews({ text: error.message, bad: true });

  async function save() {
    if (draft.typed === draft.saved) return;
    const { typed } = draft;
    await post("say-like", { name, like: typed });
    draft.saved = typed;
    setNews({ text: t("page.say-like.saved") });
  }

  useEffect(() => {
    const show = ({ like }) => setLike((draft.typed = draft.saved = like));
    post("spelling", { name }).then(show, complain);
    return () => void save().catch(() => {});
  }, [name]);

  async function hear(event) {
    event.preventDefault();
    const context = audibleContext(); // within the tap, or a phone keeps it silent
    try {
      await save();
      const { wav } = await post("hear", { name });
      const bytes = Uint8Array.from(atob(wav), (letter) => letter.charCodeAt(0));
      const buffer = await context.decodeAudioData(bytes.buffer);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      await new Promise((ended) => ((source.onended = ended), source.start()));
    } catch (error) {
      complain(error);
    }
    context.close();
  }

  const type = ({ target }) => (setLike((draft.typed = target.value)), setNews(null));
  return html`<form class="name-form" onSubmit=${hear}>
      <label>
        ${t("page.say-like")}
        <input value=${like ?? ""} disabled=${like === null} onInput=${type}
          onChange=${() => save().catch(complain)} maxlength="40"
          autocomplete="off" autocorrect="off" spellcheck=${false} />
      </label>
      <${Button} type="submit" icon="volume-high">${t("page.say-like.hear")}<//>
    </form>
    <p class=${news?.bad ? "problem" : "quiet"} role="status">
      ${news?.text ?? t("page.say-like.help")}
    </p>`;
}
