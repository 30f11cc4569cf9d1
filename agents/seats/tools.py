"""A seat's tools: flat schemas that stay the same all game, bound to that seat's current turn."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, get_args

from agents import FunctionTool

from harness.arguments import BROKEN
from seats.speech import ActKind, Channel
from seats.turn import PREPARE, TRIES, Turn
from world.game import Table
from world.questions import Refusal, Tool

Json = dict[str, Any]
_STRING: Json = {"type": "string"}
_SEATS: Json = {"type": "array", "items": _STRING}
_INTEGER: Json = {"type": "integer"}
_ARGUMENTS = {"target_id": _STRING, "target_ids": _SEATS, "amount": _INTEGER, "face": _INTEGER}
_IDENTIFIERS = {"target_id", "target_ids", "recipient_ids", "reply_to", "choice", "channel", "kind"}


def _object(properties: Json, *required: str) -> Json:
    return {"type": "object", "properties": properties, "required": list(required)}


def _enum(values: tuple[str, ...]) -> Json:
    return {"type": "string", "enum": list(values)}


_ACT = _object(
    {
        "kind": _enum(get_args(ActKind)),
        "target_id": _STRING,
        "role": {**_STRING, "description": "The role or side you say the target has"},
        "move": {**_STRING, "description": "The choice, seat or amount you promise or ask for"},
        "if_move": {**_STRING, "description": "Your promise holds only if the target plays this"},
    },
    "kind",
)
_ENVELOPE = _object(
    {
        "channel": _enum(get_args(Channel)),
        "recipient_ids": _SEATS,
        "reply_to": {**_STRING, "description": "The seat you answer"},
        "social_acts": {"type": "array", "items": _ACT, "description": "What your words openly do"},
    },
    "channel",
)


def _schema(tool: Tool) -> Json:
    takes: Json = {name: _enum(tool.choices) if name == "choice" else _ARGUMENTS[name] for name in tool.takes}
    required = ("choice",) if "choice" in takes else tool.takes
    return _object({**takes, "reason": {**_STRING, "description": "One private sentence"}}, *required)


def schemas(table: Table) -> dict[str, tuple[str, Json]]:
    """Every seat gets the same tools, so the list says nothing of its role."""
    prepare = "Choose who hears you. It takes no text: your next reply is the speech."
    moves = {tool.name: (tool.description, _schema(tool)) for tool in table.game.tools_for(table)}
    return {PREPARE: (prepare, _ENVELOPE), **moves}


def build_tools(table: Table, call: Callable[[str, Json], Json]) -> list[FunctionTool]:
    def bind(name: str, description: str, schema: Json) -> FunctionTool:
        async def invoke(_context: object, arguments: str) -> str:
            parsed = json.loads(arguments)
            return json.dumps(call(name, parsed if BROKEN in parsed else tidy(parsed, schema)), ensure_ascii=False)

        return FunctionTool(name, description, schema, invoke, strict_json_schema=False)

    return [bind(name, *definition) for name, definition in schemas(table).items()]


def tidy(value: Any, schema: Mapping[str, Any], name: str = "") -> Any:
    """Undo what models do that has one reading: "P3", "7", a bare item for a list, nulls, and keys of their own."""
    kind = schema["type"]
    if kind == "object" and isinstance(value, dict):
        given = (key for key in schema["properties"] if value.get(key) not in (None, "", []))
        return {key: tidy(value[key], schema["properties"][key], key) for key in given}
    if kind == "array":
        if isinstance(value, str) and value.startswith("["):
            with suppress(ValueError, RecursionError):
                value = json.loads(value)
        return [tidy(item, schema["items"], name) for item in (value if isinstance(value, list) else [value])]
    if kind == "integer" and re.fullmatch(r"-?\d{1,9}(\.0+)?", str(value)):
        return int(float(value))
    return value.strip().lower() if name in _IDENTIFIERS and isinstance(value, str) else value


def answer(turn: Turn, tool: str, args: Json) -> Json:
    """The result that the model reads."""
    try:
        if turn.exhausted:
            raise Refusal("out_of_tries", "No tries are left this turn.")
        if BROKEN in args:
            raise Refusal("bad_arguments", f"The arguments were not one JSON object: {args[BROKEN]}")
        return {"ok": True, **turn.use(tool, args)}
    except Refusal as refusal:
        turn.failures[tool] += 1
        return {
            "ok": False,
            "code": refusal.code,
            "message": str(refusal),
            "legal": [] if turn.moved else [offer.as_json() for offer in turn.offers],
            "tries_left": max(TRIES - turn.failures[tool], 0),
        }
