// Plays a socket's frames on the stage and in the transcript.

import { connect } from "./connection.js";
import { showDrafts } from "./drafts.js";
import { showStage } from "./stage.js";
import { addLines, clearLines } from "./transcript.js";

export const RESULT_MS = 2500; // how long the public result stays up before the roles are shown
export const page = document.getElementById("stage").dataset;

export function showFrame(frame) {
  showStage(frame);
  showDrafts(frame);
  if (frame.lines) addLines(frame.lines);
}

/** Goes on from where the page was drawn, unless the game is over. */
export function watchLive(onFrame, onState) {
  if (page.status !== "running" && page.status !== "paused") return;
  connect({ room: page.room, view: page.view, after: Number(page.n), onFrame, onState });
}

/** The postgame comes as one frame, with a transcript of its own. */
export function watchPostgame(onFrame, onState) {
  function replace(frame) {
    page.view = "postgame";
    clearLines();
    onFrame(frame);
  }
  connect({ room: page.room, view: "postgame", after: 0, onFrame: replace, onState });
}
