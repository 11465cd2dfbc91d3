// The box's buzzer and speaker, played by the browser, with captions.
//
//   const sound = new Sound({ onCaption: (text) => { ... } });  // text is "" when a call is stale
//   sound.follow(update);   // each message of /api/scenes: { scene, now, calls, tones, sound }
//   sound.on = false;       // this page's own mute; captions go on
//
// Browsers keep silent until the first click or key, so it starts by itself at that gesture.
// With { tones: false }, follow() leaves the buzzer to buzz(), for a page that reads the pin.

import { audibleContext, Speaker } from "./speaker.js";

const LOUDEST = 0.09; // A square wave is harsh: this is about as loud as the speech.
const LATE_SECONDS = 1.5; // A line that is older than this is shown, but not said.
const HEADROOM_SECONDS = 0.06; // Pin changes play this late, so that the network keeps no beat.
const CAPTION_LETTERS = 120;
const CAPTION_SECONDS = 12; // after the last line has begun

/** A finger counts as a gesture only when it lifts. */
const allowsSound = ({ type, pointerType }) => type !== "pointerdown" || pointerType === "mouse";

/** A caption grows line by line until it is full, so that a short call can be read as a whole. */
function captions(lines) {
  let text = "";
  const steps = lines.map((line) => {
    const longer = `${text} ${line.text}`.trim();
    text = longer.length > CAPTION_LETTERS ? line.text : longer;
    return { at: line.at, text };
  });
  return lines.length ? [...steps, { at: lines.at(-1).at + CAPTION_SECONDS, text: "" }] : [];
}

/** Only a voice on this device: an online one would send the children's names to its maker. */
function localVoice(language) {
  const local = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language,
  );
  return local.find((voice) => voice.default) ?? local[0];
}

/** The natural voice is best, then the browser's own, and then the box's plain one. */
function boxSaysItBest(parts, language) {
  const sayable = (byWhom) => parts.filter(byWhom).length;
  const byBox = sayable((part) => part.voice);
  const byBrowser = sayable((part) => localVoice(part.language));
  if (byBox !== byBrowser) return byBox > byBrowser;
  return parts.every((part) => part.voice === "natural" || part.language !== language);
}

export class Sound {
  #onCaption;
  #playsTones;
  #on = true;
  #audio = null;
  #moment = null;
  #cue = null;
  #glance = null;
  #calling = null; // resolves once the whole call is queued
  #timers = [];
  #pinOffset = null;
  #latest = null;

  constructor({ onCaption = () => {}, tones = true } = {}) {
    this.#onCaption = onCaption;
    this.#playsTones = tones;
    window.speechSynthesis?.getVoices(); // A browser starts to list them only once it is asked.
    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(gesture, (event) => allowsSound(event) && this.#wake(), { capture: true });
    }
    addEventListener("pagehide", () => window.speechSynthesis?.cancel());
  }

  get on() {
    return this.#on;
  }

  set on(on) {
    this.#on = on;
    if (on) this.#followMusic();
    else this.#silence();
  }

  /** Stop whatever is sounding, as when the box has gone away. */
  hush() {
    this.#latest = null;
    this.#silence();
  }

  follow({ scene, now, calls = [], tones = [], sound, glance }) {
    this.#latest = { scene, sound };
    this.#followMusic();
    const moment = `${scene.version.boot} ${scene.moment.id}`;
    const cue = `${moment} ${scene.countdown?.ends_at} ${scene.volume} ${scene.glance?.id}`;
    const elapsed = now - scene.moment.at;
    if (moment !== this.#moment) this.#calling = this.#call(calls, elapsed, scene, sound);
    if (glance && scene.glance.at !== this.#glance) this.#mention(glance, now, scene, sound);
    if (cue !== this.#cue && this.#playsTones) this.#play(tones, elapsed, scene.volume);
    this.#moment = moment;
    this.#cue = cue;
  }

  /** The buzzer's pin changed at `at` on the box's clock. A duty of 0.5 is the loudest. */
  buzz(at, hz, duty) {
    if (!this.#canBuzz()) return;
    const now = this.#audio.context.currentTime;
    const lead = at + this.#pinOffset - now;
    if (this.#pinOffset === null || lead < 0 || lead > 0.5) {
      this.#pinOffset = now + HEADROOM_SECONDS - at;
    }
    this.#set(at + this.#pinOffset, hz, Math.sqrt(Math.min(1, 2 * duty)));
  }

  /** The pin can no longer be heard, so its last note must not sound for ever. */
  buzzOff() {
    if (!this.#audio) return;
    this.#audio.pitch.cancelScheduledValues(0);
    this.#audio.level.cancelScheduledValues(0);
    this.#set(this.#audio.context.currentTime, 0, 0);
  }

  #wake() {
    if (!this.#audio && window.AudioContext) {
      const context = audibleContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const soften = new BiquadFilterNode(context, { type: "lowpass", frequency: 3200 });
      const gain = new GainNode(context, { gain: 0 });
      const gate = new GainNode(context); // closed while an effect takes the buzzer's place
      wave.connect(soften).connect(gain).connect(gate).connect(context.destination);
      wave.start();
      const speaker = new Speaker(context);
      // An iPad speaks only once it has been asked to within a gesture. Only Safari has this event.
      if (window.GestureEvent) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
      this.#audio = { context, pitch: wave.frequency, level: gain.gain, gate: gate.gain, speaker };
      this.#followMusic();
    }
    this.#audio?.context.resume();
  }

  #silence() {
    window.speechSynthesis?.cancel();
    this.#audio?.speaker.cutOff();
    this.#audio?.speaker.stopMusic();
    this.buzzOff();
  }

  #followMusic() {
    if (!this.#latest || !this.#on) return;
    const { scene, sound } = this.#latest;
    this.#audio?.speaker.follow(sound, scene.music);
  }

  #canBuzz() {
    return this.#on && this.#audio?.context.state === "running";
  }

  #set(when, hz, loudness) {
    if (hz) this.#audio.pitch.setValueAtTime(hz, when);
    this.#audio.level.setTargetAtTime(hz ? loudness * LOUDEST : 0, when, 0.003);
  }

  #play(tones, elapsed, volume) {
    this.buzzOff();
    if (!this.#canBuzz()) return;
    const now = this.#audio.context.currentTime;
    for (const { at, hz, seconds } of tones) {
      if (at + seconds <= elapsed) continue;
      this.#set(now + Math.max(0, at - elapsed), hz, volume / 5);
      this.#set(now + Math.max(0, at + seconds - elapsed - 0.004), 0, 0);
    }
  }

  async #call(lines, elapsed, scene, sound) {
    this.#timers.forEach(clearTimeout);
    window.speechSynthesis?.cancel();
    this.#audio?.speaker.cutOff();
    this.#onCaption("");
    const timers = (this.#timers = []);
    const began = performance.now() - elapsed * 1000;
    const when = (at, action) => {
      const wait = began + at * 1000 - performance.now();
      if (wait <= 0) action();
      else timers.push(setTimeout(action, wait));
    };
    for (const { at, text } of captions(lines)) when(at, () => this.#onCaption(text));
    if (!this.#on || !scene.volume) return;

    const audio = this.#canBuzz() && this.#audio;
    const audioBegan = audio && audio.context.currentTime - elapsed;
    if (audio) audio.speaker.playEffects(sound, audioBegan, (...span) => this.#muteBuzzer(...span));
    if (!lines.length) return;
    const url = `${sound.url}/call/${scene.moment.id}`;
    const parts = await fetch(url).then((answer) => answer.json()).catch(() => []);
    if (timers !== this.#timers || !this.#on) return;
    const due = parts
      .map((part, number) => ({ ...part, number }))
      .filter(({ at }) => elapsed - at < LATE_SECONDS);
    // The browser's voice does not say how long it will take, so the two never share a call.
    if (audio && boxSaysItBest(due, scene.language)) await audio.speaker.say(url, due, audioBegan);
    else for (const part of due) when(part.at, () => this.#say(part, scene.volume));
  }

  /** A glance's effect plays at once. Its words queue behind the call, and go when that does. */
  #mention({ effect, says_at, until }, now, scene, sound) {
    const [at, timers] = [(this.#glance = scene.glance.at), this.#timers];
    if (!this.#on || !scene.volume || now >= until) return;
    const audio = this.#canBuzz() && this.#audio;
    if (audio && effect) {
      const began = audio.context.currentTime - (now - at);
      const effects = [{ at: 0, name: effect }];
      audio.speaker.playEffects({ ...sound, effects }, began, (...span) => this.#muteBuzzer(...span));
    }
    const say = async () => {
      const url = `${sound.url}/glance/${scene.moment.id}`;
      await this.#calling;
      const found = await fetch(url).then((answer) => answer.json()).catch(() => []);
      if (timers !== this.#timers || at !== this.#glance || !this.#on) return;
      const parts = found.map((part, number) => ({ ...part, number }));
      if (audio && boxSaysItBest(parts, scene.language)) audio.speaker.say(url, parts, 0);
      else for (const part of parts) this.#say(part, scene.volume);
    };
    if (says_at !== null) timers.push(setTimeout(say, 1000 * (says_at - now)));
  }

  #muteBuzzer(start, end) {
    this.#audio.gate.setTargetAtTime(0, start, 0.003);
    this.#audio.gate.setTargetAtTime(1, end, 0.003);
  }

  #say({ text, language }, volume) {
    const voice = localVoice(language);
    if (!this.#on || !voice) return;
    // Some voices read angle brackets as markup, and a name must stay a name.
    const utterance = new SpeechSynthesisUtterance(text.replace(/[<>[\]]/g, " "));
    Object.assign(utterance, { voice, lang: voice.lang, volume: 0.5 + volume / 10 });
    utterance.onstart = () => this.#audio?.speaker.duck(true);
    utterance.onend = utterance.onerror = () => this.#audio?.speaker.duck(false);
    speechSynthesis.speak(utterance);
  }
}
