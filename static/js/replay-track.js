// Shows where a replay stands. A highlight is a bare mark until it is reached, so that it gives nothing away.

import { READING_PACE } from "./replay-player.js";

const [play, scrub, clock, moment, marks] = ["play", "scrub", "clock", "moment", "marks"].map((id) =>
  document.getElementById(id),
);

export function layTrack(reel) {
  scrub.max = reel.last;
  for (const { index } of reel.highlights) {
    const mark = marks.appendChild(document.createElement("i"));
    mark.dataset.index = index;
    mark.style.left = `${(100 * index) / reel.last}%`;
  }
}

export function showPlace({ reel, index, playing }) {
  play.classList.toggle("playing", playing);
  play.ariaLabel = playing ? play.dataset.pause : play.dataset.play;
  scrub.value = index;
  scrub.style.setProperty("--played", index / (reel.last || 1));
  scrub.ariaValueText = clock.textContent = `${time(reel.frames[index])} / ${time(reel.frames.at(-1))}`;
  const passed = reel.highlights.filter((highlight) => highlight.index <= index);
  moment.innerHTML = passed.at(-1)?.text ?? ""; // HTML that the server escaped
  [...marks.children].forEach((mark, nth) => mark.classList.toggle("passed", nth < passed.length));
}

function time({ wordsBefore }) {
  const seconds = Math.round(wordsBefore / READING_PACE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
