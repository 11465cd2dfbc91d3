"""Voices for a browser that has none, which note what they are given in place of saying it."""

VOICES = """
window.utterances = [];
window.voices = [
  { lang: "en-US", localService: false, default: true },
  { lang: "en-GB", localService: true },
  { lang: "es-ES", localService: true },
];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = (utterance) => {
  utterances.push(utterance);
  window.heard?.said.push(utterance.text);
};
"""
