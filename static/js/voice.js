// Reads speeches aloud, if asked to. Each seat has its own voice or pitch.

const WORDS_A_SECOND = 2.8; // a voice at rate 1
const toggle = document.getElementById("voice");
const synthesis = window.speechSynthesis;
const isOn = () => toggle.getAttribute("aria-pressed") === "true";

export function speak(words, seat, { language, seats, pace }) {
  if (!synthesis || !isOn()) return;
  const index = Number(seat.slice(1)) - 1;
  const utterance = new SpeechSynthesisUtterance(words);
  const voices = voicesFor(language);
  utterance.lang = language === "zh-hans" ? "zh-CN" : language;
  if (voices.length) utterance.voice = voices[index % voices.length];
  utterance.pitch = 0.7 + (0.8 * index) / (seats - 1);
  utterance.rate = Math.min(Math.max(pace / WORDS_A_SECOND, 1), 2);
  synthesis.cancel(); // a queue would fall ever further behind the stage
  synthesis.speak(utterance);
}

function voicesFor(language) {
  const [tongue] = language.split("-");
  // Hong Kong's voices read Chinese as Cantonese.
  return synthesis.getVoices().filter(({ lang }) => lang.startsWith(tongue) && !/^zh.HK/.test(lang));
}

toggle.hidden = !synthesis;
toggle.addEventListener("click", () => {
  toggle.setAttribute("aria-pressed", !isOn());
  synthesis.cancel();
});
addEventListener("pagehide", () => synthesis?.cancel());
