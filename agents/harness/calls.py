"""Tool calls, put together from the fragments of a stream."""

from dataclasses import dataclass, field
from typing import Any

import orjson


@dataclass
class Call:
    name: str = ""
    arguments: str = ""
    id: str = ""
    echo: dict[str, Any] = field(default_factory=dict)  # fields that the provider wants back with the call


class StreamedCalls:
    """`index` may be missing or constant, and `id` empty or constant, so neither is trusted alone."""

    def __init__(self) -> None:
        self.calls: list[Call] = []
        self._latest: dict[tuple[int | None, str], Call] = {}

    def add(self, fragment: dict[str, Any]) -> int:
        """Takes a fragment, and returns how many characters of arguments it brought."""
        function = fragment.get("function") or {}
        index, call_id = fragment.get("index"), str(fragment.get("id") or "")
        name, arguments = str(function.get("name") or ""), as_text(function.get("arguments"))
        call = self._latest.get((index, call_id)) or (None if name else self._latest.get((index, "")))
        if call is None or _starts_another(call, name, arguments):
            self.calls.append(call := Call())
        self._latest[index, call_id] = self._latest[index, ""] = self._latest[None, ""] = call
        call.id, call.name = call.id or call_id, call.name or name
        call.arguments += arguments
        if extra := fragment.get("extra_content"):
            call.echo["extra_content"] = extra
        return len(arguments)


def as_text(arguments: object) -> str:
    if arguments is None:
        return ""
    return arguments if isinstance(arguments, str) else orjson.dumps(arguments).decode()


def _starts_another(call: Call, name: str, arguments: str) -> bool:
    if not (name and call.name):
        return False
    # Some providers repeat the name in every fragment of one call.
    return name != call.name or (arguments.lstrip().startswith("{") and _is_json(call.arguments))


def _is_json(text: str) -> bool:
    try:
        orjson.loads(text)
    except orjson.JSONDecodeError:
        return False
    return True
