// Raw tokens of speeches that are still being composed. They are only ever set as text.

const list = document.getElementById("drafts");
const drafts = new Map();

export const isDrafting = (seat) => drafts.has(seat);

export function showDrafts(frame) {
  if (frame.whole) [...drafts.keys()].forEach(remove);
  for (const [seat, text] of Object.entries(frame.drafts ?? {})) {
    if (text === null) remove(seat);
    else (drafts.get(seat) ?? begin(seat)).append(text);
  }
}

function begin(seat) {
  const draft = document.createElement("p");
  const name = document.createElement("b");
  name.className = seat;
  name.textContent = `${document.querySelector(`#${seat} .plate b`).textContent} · ${list.dataset.label}`;
  draft.append(name);
  list.append(draft);
  drafts.set(seat, draft);
  return draft;
}

function remove(seat) {
  drafts.get(seat)?.remove();
  drafts.delete(seat);
}
