// Shows a speech word by word. The whole text is laid out from the start, so nothing shifts.

const WORD = /[\u3040-\u9fff]{1,2}\s*|[^\s\u3040-\u9fff]+\s*/g; // as the server counts them
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function reveal(quote, wordsPerSecond) {
  quote.scrollTop = 0;
  if (!wordsPerSecond || calm.matches) return;
  const words = (quote.textContent.match(WORD) ?? []).map((text, index) => {
    const word = document.createElement("span");
    word.className = "word";
    word.textContent = text;
    word.style.animationDelay = `${index / wordsPerSecond}s`;
    return word;
  });
  quote.replaceChildren(...words);
  quote.onanimationstart = ({ target }) => keepInSight(quote, target);
}

function keepInSight(quote, word) {
  const below = word.getBoundingClientRect().bottom - quote.getBoundingClientRect().bottom;
  if (below > 0) quote.scrollBy({ top: below + word.offsetHeight, behavior: "smooth" });
}
