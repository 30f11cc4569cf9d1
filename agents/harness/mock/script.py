"""The replies that a mock provider can send, faulty ones included."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson

Json = dict[str, Any]

DONE = b"data: [DONE]\n\n"


@dataclass(frozen=True)
class Plain:
    """A response that is not a stream. A body other than a string is sent as JSON."""

    status: int
    body: object = ""
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Stall:
    seconds: float


@dataclass(frozen=True)
class Stream:
    """A dict is sent as an event and bytes as they are. With `drop`, the connection then breaks."""

    parts: Sequence[Json | bytes | Stall]
    drop: bool = False


def chunk(finish: str | None = None, **delta: object) -> Json:
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def says(*pieces: str, finish: str = "stop") -> Stream:
    return Stream([*(chunk(content=piece) for piece in pieces), chunk(finish), DONE])


def calls(name: str, arguments: Json | str, call_id: str = "call_1") -> Stream:
    """One tool call. Arguments given as a string are sent as they are, broken or not."""
    text = arguments if isinstance(arguments, str) else orjson.dumps(arguments).decode()
    opening = {"index": 0, "id": call_id, "type": "function", "function": {"name": name, "arguments": ""}}
    pieces = [{"index": 0, "function": {"arguments": piece}} for piece in in_words(text)]
    return Stream([*(chunk(tool_calls=[fragment]) for fragment in [opening, *pieces]), chunk("tool_calls"), DONE])


def in_words(text: str) -> list[str]:
    return re.split(r"(?= )", text)
