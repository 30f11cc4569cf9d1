// A game's frames, indexed so that any moment can be drawn without playing those before it.

export class Reel {
  constructor({ frames, highlights }) {
    this.frames = frames;
    this.last = frames.length - 1;
    this.lines = frames.flatMap((frame) => frame.lines);
    let stage = {};
    let lineCount = 0;
    let wordsBefore = 0;
    for (const frame of frames) {
      stage = { ...stage, ...frame.parts };
      lineCount += frame.lines.length;
      Object.assign(frame, { stage, lineCount, wordsBefore });
      wordsBefore += frame.words;
    }
    this.highlights = highlights.map(({ n, text }) => ({ index: this.reaching("n", n), text }));
  }

  // The first frame whose count of `measure` has come to `value`.
  reaching(measure, value) {
    const index = this.frames.findIndex((frame) => frame[measure] >= value);
    return index < 0 ? this.last : index;
  }

  partsBetween(from, to) {
    const shown = this.frames[from].stage;
    return Object.fromEntries(Object.entries(this.frames[to].stage).filter(([id, html]) => shown[id] !== html));
  }
}
