// Puts a frame's parts on stage.

import { isDrafting } from "./drafts.js";
import { reveal } from "./reveal.js";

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
  // Whoever has read a speech as it was composed need not wait for it again.
  if (speech && speech !== before && !frame.whole && !isDrafting(seat)) {
    reveal(spotlight().querySelector("blockquote"), Number(stage.dataset.pace));
  }
}
