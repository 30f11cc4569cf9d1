// Pieces of a page that keep themselves fresh from the server: a person's turn, the invitations, the spend.

const POLL_MS = 600;

function parse(html) {
  return new DOMParser().parseFromString(html, "text/html").body.firstElementChild;
}

// A piece is replaced only when it is a new one, so that typing in it is never lost.
function show(holder, piece, always) {
  if (always || holder.firstElementChild?.dataset.key !== piece.dataset.key) {
    holder.replaceChildren(piece);
    piece.querySelector("form :is(textarea, input:not([type=hidden]), button)")?.focus({ preventScroll: true });
  }
  const clock = holder.querySelector("time");
  if (clock) clock.textContent = piece.dataset.seconds;
}

function keepFresh(holder) {
  let sent = 0;

  async function load(request) {
    const mine = request ? ++sent : sent;
    const answer = await fetch(holder.dataset.source, request).catch(() => null);
    const html = answer?.ok && (await answer.text());
    if (html && mine === sent) show(holder, parse(html), Boolean(request));
    return answer?.status !== 404;
  }

  async function poll() {
    const over = document.querySelector("[data-status=finished], [data-status=ended]");
    if ((await load()) && !over && holder.firstElementChild?.dataset.key !== "0") setTimeout(poll, POLL_MS);
  }

  holder.addEventListener("submit", (event) => {
    event.preventDefault();
    load({ method: "POST", body: new FormData(event.target) });
  });
  poll();
}

document.querySelectorAll("[data-source]").forEach(keepFresh);
