"""Sorts a reply's content, as it streams, into speech, thinking and calls written as text."""

import re

_THINK_OPEN = ("<think>", "<thinking>", "<thought>")
_THINK_CLOSE = ("</think>", "</thinking>", "</thought>")
_BAR = "\N{FULLWIDTH VERTICAL LINE}"
_CALL_OPEN = (
    "<tool_call>",
    "<tool_calls>",
    "<function=",
    "<function_call",
    "[TOOL_CALLS]",
    "<|python_tag|>",
    "<|tool_call",
    f"<{_BAR}tool",
    f"<{_BAR}DSML",
)
_TAGS = (*_THINK_OPEN, *_THINK_CLOSE, *_CALL_OPEN, "</tool_call>")

_TAG = re.compile("(" + "|".join(map(re.escape, _TAGS)) + ")")
_TAG_STARTS = {tag[:length] for tag in _TAGS for length in range(1, len(tag))}


class Content:
    """Once a written call begins, nothing after it is speech: models go on to imagine its result."""

    def __init__(self) -> None:
        self._speech: list[str] = []
        self._thinking: list[str] = []
        self._written: list[str] = []
        self._returned = 0  # how many pieces of speech `feed` has handed out
        self._in_thought = False
        self._held = ""  # may be the start of a tag

    @property
    def speech(self) -> str:
        return "".join(self._speech).strip()

    @property
    def thinking(self) -> str:
        return "".join(self._thinking).strip()

    @property
    def written_calls(self) -> str:
        return "".join(self._written)

    def feed(self, piece: str) -> str:
        """Takes the next piece, and returns the part that is speech as far as anyone can tell yet."""
        *parts, tail = _TAG.split(self._held + piece)
        for text, tag in zip(parts[::2], parts[1::2], strict=True):
            self._take_text(text)
            self._take_tag(tag)
        start = max(tail.rfind("<"), tail.rfind("["), 0)
        self._held = tail[start:] if tail[start:] in _TAG_STARTS else ""
        self._take_text(tail.removesuffix(self._held))
        return self._new_speech()

    def finish(self) -> str:
        self._take_text(self._held)
        self._held = ""
        return self._new_speech()

    def _new_speech(self) -> str:
        new, self._returned = self._speech[self._returned :], len(self._speech)
        return "".join(new)

    def _take_text(self, text: str) -> None:
        if self._in_thought:
            self._thinking.append(text)
        elif self._written:
            self._written.append(text)
        elif text := text if self._speech else text.lstrip():
            self._speech.append(text)

    def _take_tag(self, tag: str) -> None:
        if tag in _THINK_CLOSE:
            if not self._in_thought:  # never opened, so all that came before it was thinking
                self._thinking += self._retract_speech() + self._written
                self._written = []
            self._thinking.append("\n")
            self._in_thought = False
        elif tag in _THINK_OPEN:
            self._in_thought = True
        elif self._in_thought:
            self._thinking.append(tag)
        elif tag in _CALL_OPEN or self._written:
            self._written.append(tag)
        else:  # the end of a call that was never opened
            self._written = [*self._retract_speech(), tag]

    def _retract_speech(self) -> list[str]:
        retracted, self._speech, self._returned = self._speech, [], 0
        return retracted
