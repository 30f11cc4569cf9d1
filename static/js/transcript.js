// The transcript follows the game only while the reader is at its end.

const NEAR_END_PX = 40;
const scroller = document.getElementById("transcript");
const lines = document.getElementById("lines");
const latest = document.getElementById("latest");
let following = true;
let lastTop = 0;

export const isFollowing = () => following;

export function addLines(html) {
  noticeScroll();
  lines.insertAdjacentHTML("beforeend", html.join(""));
  keepUp();
}

export function clearLines() {
  lines.replaceChildren();
  lastTop = 0;
}

function keepUp() {
  if (!following) return;
  scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
}

// Only scrolling up lets go: new lines also move the end away, and that is not the reader's doing.
function noticeScroll() {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
  if (atEnd || scroller.scrollTop < lastTop) following = atEnd;
  lastTop = scroller.scrollTop;
  latest.hidden = following;
}

// A link to a moment opens the transcript there.
function showMoment() {
  const line = document.getElementById(location.hash.slice(1));
  if (!lines.contains(line)) return;
  line.scrollIntoView({ block: "center" });
  following = false;
  noticeScroll();
}

showMoment();
scroller.addEventListener("scroll", noticeScroll, { passive: true });
latest.addEventListener("click", () => {
  following = true;
  keepUp();
  scroller.focus({ preventScroll: true });
});
const sizes = new ResizeObserver(keepUp);
for (const element of [scroller, ...scroller.children]) sizes.observe(element);
