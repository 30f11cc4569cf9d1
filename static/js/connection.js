// A socket to one view of a room. It comes back by itself, and resumes from the last event that it had.

const ROOM_GONE = 4410;
const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 15000;
const FAILURES_BEFORE_ASKING = 3;

/** `onState` gets "open", "reconnecting" or "gone". */
export function connect({ room, view, after, onFrame, onState }) {
  let socket;
  let failures = 0;
  let stopped = false;

  function open() {
    if (stopped) return;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const query = new URLSearchParams({ view, after, lang: document.documentElement.lang });
    socket = new WebSocket(`${scheme}://${location.host}/ws/rooms/${room}?${query}`);
    socket.onmessage = receive;
    socket.onclose = retry;
  }

  function receive(message) {
    const frame = JSON.parse(message.data);
    after = frame.n;
    failures = 0;
    if (frame.whole) onState("open");
    onFrame(frame);
    if (frame.status === "finished" || frame.status === "ended") stop();
  }

  async function retry(closing) {
    if (stopped) return;
    if (closing.code === ROOM_GONE || (failures >= FAILURES_BEFORE_ASKING && (await isGone()))) {
      onState("gone");
      return;
    }
    onState("reconnecting");
    // The random share keeps a crowd from coming back all at once.
    const wait = Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS);
    setTimeout(open, wait * (0.5 + Math.random() / 2));
  }

  // A browser does not say why a handshake was refused, but the room's page does.
  async function isGone() {
    const answer = await fetch(`/rooms/${room}?view=${view}`, { method: "HEAD" }).catch(() => null);
    return answer?.status === 403 || answer?.status === 404;
  }

  function stop() {
    stopped = true;
    socket.close();
  }

  open();
}
