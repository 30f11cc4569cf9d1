// The owner's buttons, and the reason why a room has stopped by itself.

const form = document.getElementById("controls");
const trouble = document.getElementById("trouble");
const api = `/api/rooms/${document.getElementById("stage").dataset.room}`;
let status;

export async function showControls(now) {
  if (!trouble || now === status) return;
  status = now;
  keepFocus();
  say("");
  if (now !== "paused" && now !== "ended") return;
  const why = await fetch(`${api}/trouble`).then((answer) => answer.json()).catch(() => ({}));
  if (status === now) say(why.trouble);
}

// Pause and Resume take each other's place, and a hidden button would drop the keyboard's focus.
function keepFocus() {
  if (!form?.contains(document.activeElement)) return;
  form.querySelector(status === "paused" ? "[value=resume]" : "[value=pause]").focus();
}

function say(text) {
  trouble.textContent = text ?? "";
  trouble.hidden = !text;
}

async function command(event) {
  event.preventDefault();
  const { value, dataset } = event.submitter;
  if (dataset.confirm && !confirm(dataset.confirm)) return;
  const [method, url] = value === "end" ? ["DELETE", api] : ["POST", `${api}/${value}`];
  try {
    const answer = await fetch(url, { method, headers: { "X-CSRFToken": form.elements.csrfmiddlewaretoken.value } });
    if (!answer.ok) say((await answer.json()).detail);
  } catch {
    say(form.dataset.unreachable);
  }
}

form?.addEventListener("submit", command);
