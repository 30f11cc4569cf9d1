// The room page: joins one view's socket to the stage, the transcript and the controls.

import { showControls } from "./controls.js";
import { page, RESULT_MS, showFrame, watchLive, watchPostgame } from "./theatre.js";
import { isFollowing } from "./transcript.js";

const postgame = document.getElementById("postgame");

function onState(state) {
  for (const id of ["reconnecting", "gone"]) document.getElementById(id).hidden = state !== id;
}

function show(frame) {
  showFrame(frame);
  showControls(frame.status);
  if (frame.status !== "finished") return;
  postgame.hidden = document.getElementById("replay").hidden = false;
  if (page.view === "public") setTimeout(moveToPostgame, RESULT_MS);
}

// The postgame has a transcript of its own, so the move waits for a reader who has scrolled back.
function moveToPostgame() {
  if (!isFollowing()) {
    setTimeout(moveToPostgame, RESULT_MS);
    return;
  }
  watchPostgame((frame) => {
    history.replaceState(null, "", postgame.href);
    document.querySelector(".views [aria-current]").removeAttribute("aria-current");
    postgame.setAttribute("aria-current", "page");
    show(frame);
  }, onState);
}

showControls(page.status);
watchLive(show, onState);
