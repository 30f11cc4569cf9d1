"""Turns a sentence with blanks into words, for a prompt, a page or a terminal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from world.events import Event, Seat


class Phrase(NamedTuple):
    text: str
    data: Mapping[str, Any]


def say(text: str, /, **data: Any) -> Phrase:
    return tuple.__new__(Phrase, (text, data))


@dataclass(frozen=True)
class Wording:
    """`names` are used as they are; `escape` is applied to everything else."""

    names: Mapping[Seat, str]
    translate: Callable[[str], str] = str
    escape: Callable[[str], str] = str

    def __call__(self, phrase: Phrase | Event) -> str:
        blanks = {
            name: self.escape(value) if name == "words" else self.value(value)
            for name, value in phrase.data.items()
            if "{" + name + "}" in phrase.text
        }
        return self._own(phrase.text).format_map(blanks)

    def value(self, value: Any) -> str:
        if value is None or value in ("none", [], (), {}):
            return self._own("nobody")
        if isinstance(value, str):
            return self.names.get(value) or self._own(value.replace("-", " "))
        if isinstance(value, Mapping):
            return self._own(", ").join(f"{self.value(key)} {self.value(item)}" for key, item in value.items())
        if isinstance(value, list | tuple):
            *rest, last = map(self.value, value)
            return self._own(", ").join(rest) + self._own(" and ") + last if rest else last
        return f"{value:g}" if isinstance(value, float) else str(value)

    def _own(self, text: str) -> str:
        return self.escape(self.translate(text))
