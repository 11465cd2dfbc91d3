// Signing in with the PIN, and the requests that need it.

import { t } from "../shared/words.js";

const STORED = "hopbox-sign-in";
const LETTER_COUNTRIES = /-(US|CA|MX|CL|CO|CR|GT|PH|PR|VE)$/; // elsewhere, printers hold A4

export class Refusal extends Error {
  /** `details` is the rest of the box's answer, and the `seconds` to wait. */
  constructor(reason, text, details = {}) {
    super(text);
    this.reason = reason;
    this.details = details;
  }
}

let pin = ""; // until it has been exchanged for a token
let token = "";
try {
  token = localStorage.getItem(STORED) ?? "";
} catch {
  // Storage is switched off, so a reload asks again.
}

/** What the box is sent in place of the PIN, or the PIN itself. */
export const currentPin = () => token || pin;

export function setPin(digits) {
  pin = digits.replace(/\D/g, "");
}

function keep(newToken) {
  token = newToken;
  try {
    localStorage.setItem(STORED, token);
  } catch {
    // As above.
  }
}

/** With the token if the box still knows it, or else the PIN. What it refuses is forgotten. */
export async function signIn() {
  const sent = currentPin();
  try {
    keep((await requestJson("/api/sign-in", "")).token);
    pin = "";
  } catch (error) {
    if (error.reason !== "pin") throw error;
    if (sent === token) keep("");
    else if (sent === pin) pin = "";
    if (!currentPin()) throw error;
    await signIn();
  }
}

/** The QR code puts the PIN after #. It leaves the address bar, where a class could read it. */
export function takePinFromAddress() {
  if (!/^#\d+$/.test(location.hash)) return;
  setPin(location.hash);
  history.replaceState(null, "", location.pathname + location.search);
}

/** The answer, or a `Refusal` in words that can be shown. */
export async function request(path, body) {
  let answer;
  try {
    const method = body === undefined ? "GET" : "POST";
    answer = await fetch(path, { method, body, headers: { "Hopbox-Pin": currentPin() } });
  } catch {
    throw new Refusal("offline", t("page.refused.offline"));
  }
  if (answer.ok) return answer;
  const { reason, error, ...rest } = await answer.json().catch(() => ({}));
  const seconds = Number(answer.headers.get("Retry-After"));
  throw new Refusal(reason, error ?? t("page.refused.other"), { ...rest, seconds });
}

export async function requestJson(path, body) {
  const answer = await request(path, body);
  return answer.json().catch(() => {
    throw new Refusal("offline", t("page.refused.offline"));
  });
}

/** A link cannot carry the PIN without leaving it in the browser's history. */
export async function download(path, body) {
  const paper = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  const answer = await request(`${path}?paper=${paper}`, body);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await answer.blob());
  link.download = decodeURIComponent(answer.headers.get("Content-Disposition").match(/(?:="|'')([^"]*)/)[1]);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
