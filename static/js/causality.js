// The causality page: fetches itself again when the room's socket tells of a change, and morphs in place.

import { connect } from "./connection.js";

const REST_MS = 3000;
const PARTS = ["report", "state", "back", "views"];
const page = document.getElementById("report").dataset;
// A fold that the reader has opened stays open.
const callbacks = { beforeAttributeUpdated: (name) => name !== "open" };
let stale = false;
let busy = false;

async function refresh() {
  if (busy || !stale || document.hidden) return;
  busy = true;
  stale = false;
  try {
    const answer = await fetch(location.href);
    if (answer.ok) show(await answer.text());
    else if (answer.status < 500) onState("gone");
    else stale = true;
  } catch {
    stale = true;
  }
  setTimeout(() => {
    busy = false;
    refresh();
  }, REST_MS);
}

function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const id of PARTS) Idiomorph.morph(document.getElementById(id), fresh.getElementById(id), { callbacks });
}

function onFrame(frame) {
  stale ||= frame.n > Number(page.n) || frame.status !== page.status;
  refresh();
}

function onState(state) {
  for (const notice of document.querySelectorAll(".notice p")) notice.hidden = notice.id !== state;
}

document.addEventListener("visibilitychange", refresh);
if (["running", "paused"].includes(page.status)) {
  connect({ room: page.room, view: page.view, after: Number(page.n), onFrame, onState });
}
