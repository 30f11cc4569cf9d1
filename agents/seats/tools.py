"""A seat's tools: flat schemas that stay the same all game, bound to that seat's current turn."""

import json
from collections.abc import Callable, Mapping
from typing import get_args

from agents import FunctionTool

from harness.arguments import BROKEN
from seats.cognition import cognition_schemas
from seats.schema import INTEGER, STRING, Json, enum, many, record, text, tidy
from seats.speech import ActKind, Channel
from seats.turn import PREPARE, TRIES, Turn
from world.game import Table
from world.questions import Refusal, Tool

_ARGUMENTS = {"target_id": STRING, "target_ids": many(STRING), "amount": INTEGER, "face": INTEGER}
_ACT = record(
    {
        "kind": enum(get_args(ActKind)),
        "target_id": STRING,
        "role": text("The role or side you say the target has"),
        "move": text("The choice, seat or amount you promise, ask for or report"),
        "if_move": text("A promise holds only if the target plays this"),
    },
    "kind",
)
_ENVELOPE = record(
    {
        "channel": enum(get_args(Channel)),
        "recipient_ids": many(STRING),
        "reply_to": text("The seat you answer"),
        "social_acts": many(_ACT) | {"description": "What your words openly do"},
    },
    "channel",
)


def _schema(tool: Tool) -> Json:
    takes: Json = {name: enum(tool.choices) if name == "choice" else _ARGUMENTS[name] for name in tool.takes}
    required = [name for name in tool.takes if name not in tool.optional]
    return record({**takes, "reason": STRING}, *required)


def schemas(table: Table) -> dict[str, tuple[str, Json]]:
    """Every seat gets the same tools, so the list says nothing of its role."""
    prepare = "Choose who hears you. It takes no text: your next reply is the speech."
    moves = {tool.name: (tool.description, _schema(tool)) for tool in table.game.tools_for(table)}
    return {PREPARE: (prepare, _ENVELOPE), **moves, **cognition_schemas(table)}


def build_tools(table: Table, call: Callable[[str, Json], Json]) -> list[FunctionTool]:
    def bind(name: str, description: str, schema: Json) -> FunctionTool:
        async def invoke(_context: object, arguments: str) -> str:
            parsed = json.loads(arguments)
            return json.dumps(call(name, parsed if BROKEN in parsed else tidy(parsed, schema)), ensure_ascii=False)

        return FunctionTool(name, description, schema, invoke, strict_json_schema=False)

    return [bind(name, *definition) for name, definition in schemas(table).items()]


def answer(turn: Turn, tool: str, args: Json, optional: Mapping[str, Callable[[Turn, Json], Json]]) -> Json:
    """The result that the model reads. An optional tool that runs out of tries does not cost the seat its turn."""
    failures = turn.optional_failures if tool in optional else turn.failures
    try:
        if failures[tool] >= TRIES or turn.exhausted:
            raise Refusal("out_of_tries", "No tries are left this turn.")
        if BROKEN in args:
            raise Refusal("bad_arguments", f"The arguments were not one JSON object: {args[BROKEN]}")
        return {"ok": True, **(optional[tool](turn, args) if tool in optional else turn.use(tool, args))}
    except Refusal as refusal:
        failures[tool] += 1
        return {
            "ok": False,
            "code": refusal.code,
            "message": str(refusal),
            "legal": [] if turn.moved else [offer.as_json() for offer in turn.offers],
            "tries_left": max(TRIES - failures[tool], 0),
        }
