// The caster page: the public view, then the postgame, each held back by the page's delay.

import { RESULT_MS, showFrame, watchLive, watchPostgame } from "./theatre.js";

const delayMs = Number(document.body.dataset.delay) * 1000;
const keepQuiet = () => {};

function air(frame) {
  showFrame(frame);
  // The postgame is not even fetched until the result has been on air.
  if (frame.status === "finished") setTimeout(watchPostgame, RESULT_MS, showFrame, keepQuiet);
}

// Timers of one length fire in the order that they were set.
watchLive((frame) => setTimeout(air, delayMs, frame), keepQuiet);
