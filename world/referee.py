"""Settles a game from its move list."""

import re
from collections import defaultdict
from typing import Any

from pydantic import BaseModel, ValidationError, field_validator

from world.catalog import BadTable, set_table
from world.engine import World
from world.events import Seat
from world.game import Result
from world.questions import DECLINE, Move, Question, Refusal

_WHOLE = re.compile(r"(-?[0-9]{1,9})(\.0+)?")


class BadRecord(ValueError):
    """A move list that cannot be settled. The message names the cause."""


class Record(BaseModel):
    """Other keys are ignored, so the output of `society play --json` is a record."""

    scenario: str
    seats: int | None = None
    options: dict[str, Any] | None = None
    setup: dict[str, Any] | None = None
    seed: int = 0
    moves: list[tuple[int, str, str, dict[str, Any]]]

    @field_validator("moves")
    @classmethod
    def _as_played(cls, moves: list[tuple[int, str, str, dict[str, Any]]]) -> object:
        """A reason is no part of a move, and a data frame writes 2 as 2.0 or "2"."""
        for *_, args in moves:
            args.pop("reason", None)
            for name in {"amount", "face"} & args.keys():
                if whole := _WHOLE.fullmatch(str(args[name])):
                    args[name] = int(whole[1])
        return moves


def read_record(line: str) -> Record:
    try:
        return Record.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        match fault["loc"]:
            case ("moves", int(at), *_):
                raise BadRecord(f"Move {at + 1} is not [round, seat, tool, arguments].") from None
            case (name, *_):
                raise BadRecord(f"{name}: {fault['msg']}.") from None
        raise BadRecord(f"Not one JSON object in UTF-8. {fault['msg']}.") from None


def replay(record: Record) -> World:
    try:
        world = World(set_table(record.scenario, record.seats, record.options), record.seed, record.setup)
    except BadTable as error:
        raise BadRecord(str(error)) from None
    unused: defaultdict[tuple[int, Seat], dict[int, Move]] = defaultdict(dict)
    for number, listed in enumerate(record.moves, 1):
        unused[listed[:2]][number] = Move(*listed)
    while world.result is None:
        if world.talk:
            world.end_talk()
            continue
        for seat, question in list(world.questions.items()):
            _answer(world, seat, question, unused[world.round, seat])
    if left := [entry for moves in unused.values() for entry in moves.items()]:
        raise BadRecord(f"Unused {_named(*min(left))}: the game never asked for it.")
    return world


def settle(line: str) -> Result:
    result = replay(read_record(line)).result
    assert result is not None
    return result


def _answer(world: World, seat: Seat, question: Question, unused: dict[int, Move]) -> None:
    tools = list(dict.fromkeys(offer.tool for offer in question.offers))
    number = next((number for number, move in unused.items() if move.tool in tools), None)
    if number is None:
        if DECLINE.name not in tools:
            raise BadRecord(f"Missing move: in round {world.round}, {seat} is asked for {' or '.join(tools)}.")
        world.play(seat, question, DECLINE.name, {})
        return
    move = unused.pop(number)
    try:
        world.play(seat, question, move.tool, move.args)
    except Refusal:
        legal = [offer.as_json().get("args", {}) for offer in question.offers if offer.tool == move.tool]
        raise BadRecord(f"Illegal {_named(number, move)}. Legal: {' or '.join(map(str, legal))}.") from None


def _named(number: int, move: Move) -> str:
    return f"move {number} (round {move.round}, {move.seat[:20]}, {move.tool[:60]} {str(move.args)[:200]})"
