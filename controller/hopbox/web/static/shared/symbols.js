// The Material Design Icons that only the pages use, by their names there.

import { icon } from "./pictures.js";

const CODES = {
  "account-group": 0xf0849,
  alert: 0xf0026,
  cellphone: 0xf011c,
  certificate: 0xf0124,
  "check-bold": 0xf0e1e,
  close: 0xf0156,
  compass: 0xf018b,
  delete: 0xf01b4,
  "dice-5": 0xf01ce,
  "flag-checkered": 0xf023c,
  "format-list-checks": 0xf0756,
  fullscreen: 0xf0293,
  "hand-back-right": 0xf0e47,
  "hand-wave": 0xf1821,
  history: 0xf02da,
  magnify: 0xf0349,
  minus: 0xf0374,
  pause: 0xf03e4,
  pencil: 0xf03eb,
  play: 0xf040a,
  plus: 0xf0415,
  printer: 0xf042a,
  stop: 0xf04db,
  "swap-horizontal": 0xf04e1,
  table: 0xf04eb,
  television: 0xf0502,
  "timer-outline": 0xf051b,
  "tune-variant": 0xf1542,
  "undo-variant": 0xf054d,
  upload: 0xf0552,
  "volume-high": 0xf057e,
  "volume-off": 0xf0581,
  "weather-night": 0xf0594,
  "wifi-off": 0xf05aa,
  wrench: 0xf05b7,
};

export const symbol = (name) => icon(String.fromCodePoint(CODES[name]));
