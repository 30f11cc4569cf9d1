// The replay page: joins buttons, keys and the address to a player.

import { Player } from "./replay-player.js";
import { Reel } from "./replay-reel.js";
import { layTrack, showPlace } from "./replay-track.js";

const NOTE_MS = 3000;
const byId = (id) => document.getElementById(id);
const [transport, speed, note] = ["transport", "speed", "replay-note"].map(byId);
const view = byId("stage").dataset.view;
let player;

const actions = {
  play: () => (player.playing ? player.pause() : player.play()),
  back: () => stopAt(player.index - 1),
  forward: () => stopAt(player.index + 1),
  earlier: () => player.seek(player.reel.highlights.findLast(({ index }) => index < player.index)?.index ?? 0),
  later: () => player.seek(player.reel.highlights.find(({ index }) => index > player.index)?.index ?? player.index),
  copy: copyLink,
};
const keys = {
  " ": actions.play,
  k: actions.play,
  arrowleft: actions.back,
  arrowright: actions.forward,
  p: actions.earlier,
  n: actions.later,
  c: actions.copy,
  home: () => stopAt(0),
  end: () => stopAt(player.reel.last),
  "-": () => shiftSpeed(-1),
  "+": () => shiftSpeed(1),
  "=": () => shiftSpeed(1),
};

function stopAt(index) {
  player.pause();
  player.seek(index);
}

function shiftSpeed(steps) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + steps, speed.length - 1));
  player.setSpeed(Number(speed.value));
}

async function copyLink() {
  history.replaceState(null, "", `?view=${view}&at=${player.reel.frames[player.index].n}`);
  try {
    await navigator.clipboard.writeText(location.href);
    note.textContent = note.dataset.copied;
  } catch {
    note.textContent = note.dataset.uncopied; // a page on plain HTTP has no clipboard
  }
  setTimeout(() => note.replaceChildren(), NOTE_MS);
}

// A focused control keeps the keys that it has a use for.
function onKey(event) {
  const key = event.key.toLowerCase();
  const taken = { " ": "button, select, summary", home: "[tabindex]", end: "[tabindex]" }[key];
  if (!keys[key] || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("select") || (taken && event.target.matches(taken))) return;
  event.preventDefault();
  keys[key]();
}

function listen() {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  byId("scrub").addEventListener("input", ({ target }) => player.skim(target.valueAsNumber));
  byId("scrub").addEventListener("change", () => player.seek(player.index));
  byId("marks").addEventListener("click", ({ target }) => target.dataset.index && stopAt(Number(target.dataset.index)));
  speed.addEventListener("change", () => player.setSpeed(Number(speed.value)));
  document.addEventListener("keydown", onKey);
}

// Each view numbers its own events, so another view is opened at the same count of public ones.
function onChange() {
  showPlace(player);
  const { shared } = player.reel.frames[player.index];
  for (const link of document.querySelectorAll(".views a")) {
    const query = new URLSearchParams(link.search);
    query.set("shared", shared);
    link.search = query;
  }
}

function begin(reel) {
  player = new Player(reel, onChange);
  layTrack(reel);
  listen();
  player.setSpeed(Number(speed.value));
  const query = new URLSearchParams(location.search);
  if (query.has("at")) player.seek(reel.reaching("n", Number(query.get("at")) || 0));
  else if (query.has("shared")) player.seek(reel.reaching("shared", Number(query.get("shared")) || 0));
  else if (!matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
  transport.querySelector("fieldset").disabled = false;
  note.replaceChildren();
}

const loaded = await fetch(transport.dataset.reel)
  .then((response) => response.json())
  .catch(() => null);
if (loaded) begin(new Reel(loaded));
else note.textContent = note.dataset.failed;
