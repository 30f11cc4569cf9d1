// Holds a reel's place, and draws it on the stage.

import { showStage } from "./stage.js";
import { addLines } from "./transcript.js";

const REST_MS = 200;
const stage = document.getElementById("stage").dataset;
const lines = document.getElementById("lines");
export const READING_PACE = Number(stage.pace);

export class Player {
  index = 0;
  playing = false;
  #speed = 1;
  #timer;
  #resting;
  #lineCount = 0;

  constructor(reel, onChange) {
    this.reel = reel;
    this.onChange = onChange;
  }

  play() {
    if (this.index === this.reel.last) this.seek(0);
    this.playing = true;
    this.#carryOn();
  }

  pause() {
    this.playing = false;
    this.#carryOn();
  }

  setSpeed(speed) {
    this.#speed = speed;
    stage.pace = READING_PACE * speed;
    this.#carryOn();
  }

  seek(index) {
    this.#draw(Math.max(0, Math.min(index, this.reel.last)), true);
    this.#settle();
  }

  // A drag moves only the stage, with no transitions. The transcript follows once the hand rests.
  skim(index) {
    this.playing = false;
    stage.skimming = "";
    this.#draw(index, true);
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#settle(), REST_MS);
  }

  #advance() {
    this.#draw(this.index + 1, false);
    this.#settle();
  }

  #draw(index, whole) {
    const { n, status } = this.reel.frames[index];
    showStage({ n, status, whole, parts: this.reel.partsBetween(this.index, index) });
    this.index = index;
    this.#carryOn();
  }

  #settle() {
    const [shown, wanted] = [this.#lineCount, this.reel.frames[this.index].lineCount];
    this.#lineCount = wanted;
    for (let extra = shown - wanted; extra > 0; extra--) lines.lastElementChild.remove();
    if (wanted > shown) addLines(this.reel.lines.slice(shown, wanted));
    delete stage.skimming;
  }

  #carryOn() {
    clearTimeout(this.#timer);
    if (this.index === this.reel.last) this.playing = false;
    const seconds = this.reel.frames[this.index].words / (READING_PACE * this.#speed);
    if (this.playing) this.#timer = setTimeout(() => this.#advance(), seconds * 1000);
    this.onChange(this);
  }
}
