// Puts a frame's parts on stage.

import { isDrafting } from "./drafts.js";
import { reveal } from "./reveal.js";
import { speak } from "./voice.js";

const stage = document.getElementById("stage");
const spotlight = () => document.getElementById("spotlight");

export function showStage(frame) {
  const before = spotlight().dataset.speech;
  for (const [id, html] of Object.entries(frame.parts ?? {})) {
    Idiomorph.morph(document.getElementById(id), html);
  }
  stage.dataset.status = frame.status;
  stage.dataset.n = frame.n;
  const { speech, seat } = spotlight().dataset;
  if (!speech || speech === before || frame.whole) return;
  const quote = spotlight().querySelector("blockquote");
  speak(quote.textContent, seat, stage.dataset);
  // Whoever has read a speech as it was composed need not wait for it again.
  if (!isDrafting(seat)) reveal(quote, Number(stage.dataset.pace));
}
