// The room page: joins one view's socket to the stage, the transcript and the controls.

import { connect } from "./connection.js";
import { showControls } from "./controls.js";
import { showDrafts } from "./drafts.js";
import { showStage } from "./stage.js";
import { addLines, clearLines, isFollowing } from "./transcript.js";

const RESULT_MS = 2500; // how long the public result stays up before the roles are shown
const page = document.getElementById("stage").dataset;
const postgame = document.getElementById("postgame");

function watch(view, after, onFrame) {
  connect({ room: page.room, view, after, onFrame, onState });
}

function onState(state) {
  for (const id of ["reconnecting", "gone"]) document.getElementById(id).hidden = state !== id;
}

function show(frame) {
  showStage(frame);
  showDrafts(frame);
  if (frame.lines) addLines(frame.lines);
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
  watch("postgame", 0, (frame) => {
    page.view = "postgame";
    history.replaceState(null, "", postgame.href);
    document.querySelector(".views [aria-current]").removeAttribute("aria-current");
    postgame.setAttribute("aria-current", "page");
    clearLines();
    show(frame);
  });
}

showControls(page.status);
if (page.status === "running" || page.status === "paused") watch(page.view, Number(page.n), show);
