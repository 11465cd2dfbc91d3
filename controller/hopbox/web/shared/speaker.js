// The box's speaker in the browser: the same voice, effects and music, at the same levels.

const RISE_SECONDS = 0.15;
const HOLD_SECONDS = 0.25; // The music stays down through a pause this short.
const LATE_EFFECT_SECONDS = 0.5;

const get = async (url) => {
  const answer = await fetch(url);
  if (!answer.ok) throw new Error(`${answer.status} from the box`);
  return answer;
};
const playOn = () => {}; // A sound that cannot be had is left out.

/** An iPhone's silent switch mutes a page's sound, unless the page calls it playback. */
export function audibleContext() {
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  return new AudioContext();
}

export class Speaker {
  #context;
  #volume;
  #ducking;
  #music = new Audio();
  #kind = false; // of the music, as the scene names it
  #musicStart = null; // stands for the newest start, so that an older one's answer is ignored
  #effects = new Map();
  #sounding = new Set();
  #call = null;
  #free = 0; // when the last line that is queued ends
  #ducked = 1;

  /** Make it within a click, when a browser lets an <audio> element play from then on. */
  constructor(context) {
    this.#context = context;
    this.#volume = new GainNode(context);
    this.#ducking = new GainNode(context);
    context.createMediaElementSource(this.#music).connect(this.#ducking).connect(this.#volume);
    this.#volume.connect(context.destination);
    this.#music.load();
  }

  /** `sound` is the feed's: { url, effects, may_come, gain, ducked }. */
  follow(sound, music) {
    this.#volume.gain.value = sound.gain;
    this.#ducked = sound.ducked;
    for (const name of sound.may_come) this.#effect(sound.url, name).catch(playOn);
    if (!music || music !== this.#kind) this.stopMusic();
    this.#kind = music;
    if (music && !this.#musicStart) this.#startMusic(sound.url).catch(playOn);
  }

  stopMusic() {
    this.#musicStart = null;
    this.#music.pause();
  }

  /** Cuts off the call, and the effects that have yet to start. */
  cutOff() {
    this.#call = null;
    this.#free = 0;
    for (const stop of this.#sounding) stop();
    this.#sounding.clear();
    this.duck(false);
  }

  duck(down, when = this.#context.currentTime) {
    const { gain } = this.#ducking;
    gain.cancelScheduledValues(when);
    if (down) gain.setTargetAtTime(this.#ducked, when, 0.005);
    else gain.setTargetAtTime(1, when + HOLD_SECONDS, RISE_SECONDS);
  }

  /** `began` is the moment's time on the context's clock. `onPlay(start, end)` tells of each. */
  playEffects({ url, effects }, began, onPlay) {
    const call = (this.#call ??= {});
    for (const { at, name } of effects) {
      const play = (buffer) => {
        const now = this.#context.currentTime;
        if (call !== this.#call || now > began + at + LATE_EFFECT_SECONDS) return;
        const start = Math.max(now, began + at);
        const source = this.#play(buffer, start);
        this.#sounding.add(() => this.#context.currentTime < start && source.stop());
        onPlay(start, start + buffer.duration);
      };
      this.#effect(url, name).then(play, playOn);
    }
  }

  /** Says `lines`, each { at, number }, in the box's voice. */
  async say(url, lines, began) {
    const call = (this.#call ??= {});
    for (const { at, number } of lines) {
      const buffer = await this.#load(`${url}/${number}`).catch(playOn);
      if (call !== this.#call) return;
      if (!buffer) continue;
      const start = Math.max(this.#context.currentTime, began + at, this.#free);
      const source = this.#play(buffer, start);
      this.#sounding.add(() => source.stop());
      this.#free = start + buffer.duration;
      this.duck(true, start);
      this.duck(false, this.#free);
    }
  }

  async #startMusic(url) {
    const start = (this.#musicStart = {});
    const playing = await (await get(`${url}/music`)).json();
    if (start !== this.#musicStart || !playing) return;
    const source = `${url}/music/${playing.id}`;
    if (this.#music.getAttribute("src") !== source) this.#music.src = source;
    this.#music.loop = playing.loops;
    this.#music.currentTime = playing.seconds;
    await this.#music.play();
  }

  #effect(base, name) {
    const url = `${base}/effect/${name}`;
    if (!this.#effects.has(url)) this.#effects.set(url, this.#load(url));
    return this.#effects.get(url);
  }

  async #load(url) {
    return this.#context.decodeAudioData(await (await get(url)).arrayBuffer());
  }

  #play(buffer, when) {
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#volume);
    source.start(when);
    return source;
  }
}
