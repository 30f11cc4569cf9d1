"""One reply of a provider, folded from the chunks of its stream."""

from typing import Any

from harness.calls import StreamedCalls
from harness.content import Content

MAX_CHARACTERS = 256_000
MAX_CALLS = 32

_REASONING_FIELDS = ("reasoning_content", "reasoning")
_STREAMED_DETAILS = ("text", "summary")


class Reply:
    def __init__(self) -> None:
        self.content = Content()
        self.tool_calls = StreamedCalls()
        self.finish_reason = ""
        self.usage: dict[str, Any] = {}
        self.characters = 0
        self.reasoning_items: list[dict[str, Any]] = []  # of the Responses API, which wants them back
        self._reasoning: dict[str, list[str]] = {}
        self._echo: dict[str, Any] = {}

    @property
    def is_runaway(self) -> bool:
        return self.characters > MAX_CHARACTERS or len(self.tool_calls.calls) > MAX_CALLS

    @property
    def echo(self) -> dict[str, Any]:
        """The fields that the provider wants back with this message, even empty ones."""
        return {name: "".join(pieces) for name, pieces in self._reasoning.items()} | self._echo

    @property
    def reasoning(self) -> str:
        echo = self.echo
        details = "".join(d.get("text") or d.get("summary") or "" for d in echo.get("reasoning_details", ()))
        apart = echo.get("reasoning_content") or echo.get("reasoning") or details  # copies of one text
        return f"{apart}\n{self.content.thinking}".strip()

    def add(self, chunk: dict[str, Any]) -> str:
        """Takes a chunk, and returns the speech that it brought."""
        self.usage = chunk.get("usage") or self.usage
        if not (choices := chunk.get("choices")):
            return ""
        choice = choices[0]
        self.usage = choice.get("usage") or self.usage  # Kimi
        self.finish_reason = str(choice.get("finish_reason") or self.finish_reason).lower()
        delta = choice.get("delta") or choice.get("message") or {}  # `message`: the server ignored `stream`
        self._add_reasoning(delta)
        for fragment in delta.get("tool_calls") or ():
            self.characters += self.tool_calls.add(fragment)
        text = delta.get("content") or ""
        if isinstance(text, list):
            text = "".join(part["text"] for part in text if part.get("type") == "text")
        self.characters += len(text)
        return self._unless_calling(self.content.feed(text))

    def finish(self) -> str:
        """Returns the speech that was held back in case it began a tag."""
        return self._unless_calling(self.content.finish())

    def _unless_calling(self, speech: str) -> str:
        return "" if self.tool_calls.calls else speech

    def _add_reasoning(self, delta: dict[str, Any]) -> None:
        for name in _REASONING_FIELDS:
            if isinstance(piece := delta.get(name), str):
                self._reasoning.setdefault(name, []).append(piece)
                self.characters += len(piece)
        for detail in delta.get("reasoning_details") or ():
            _merge_detail(self._echo.setdefault("reasoning_details", []), detail)
        self.reasoning_items += delta.get("reasoning_items") or ()
        if extra := delta.get("extra_content"):
            self._echo["extra_content"] = extra


def _merge_detail(details: list[dict[str, Any]], piece: dict[str, Any]) -> None:
    """OpenRouter streams one block of reasoning in pieces, and its signature holds only for the whole."""
    last = details[-1] if details else {}
    same_block = details and all(last.get(key) == piece.get(key) for key in ("type", "index"))
    if not same_block or "data" in piece:
        details.append(dict(piece))
        return
    for key, value in piece.items():
        if value:
            last[key] = (last.get(key) or "") + value if key in _STREAMED_DETAILS else value
