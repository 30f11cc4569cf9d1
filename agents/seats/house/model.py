"""A house player as an SDK Model, so that it goes through the same Agent, Runner and tools as any other."""

import json
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

from agents import ModelResponse

from harness.output import WholeReplyModel, calls_response, text_response
from seats.character import Character
from seats.house.catalog import strategy_for
from seats.house.voice import Voice
from seats.turn import PREPARE, MoveTurn, SpeechTurn, Turn
from world.events import Event, Seat
from world.game import Table
from world.wording import Wording


class HouseModel(WholeReplyModel):
    """It reads its seat's events rather than the prompt that is made from them."""

    def __init__(
        self,
        seat: Seat,
        table: Table,
        cast: Mapping[Seat, Character],
        seed: int,
        read: Callable[[int], list[Event]],
        turn: Callable[[], Turn],
    ) -> None:
        self._strategy = strategy_for(seat, table, cast[seat], seed)
        self._wording = Wording({seat: character.name for seat, character in cast.items()})
        self._voice = Voice(cast[seat], self._wording, table, seat, seed)
        self._read, self._turn = read, turn
        self._seen = 0
        self._ids = count(1)
        self._words = ""

    async def get_response(self, *_args: Any, **_kwargs: Any) -> ModelResponse:
        for event in self._read(self._seen):
            self._seen += 1
            self._strategy.observe(event)
            self._voice.observe(event)
        turn = self._turn()
        if isinstance(turn, MoveTurn):
            tool, args, reason = self._strategy.decide(turn.question)
            return self._call(tool, {**args, "reason": self._wording(reason)})
        assert isinstance(turn, SpeechTurn)
        if turn.envelope:
            return text_response(self._words)
        remark = self._strategy.remark(turn.talk)
        if remark is None:
            return text_response("pass")
        self._words = self._voice.words(remark)
        return self._call(PREPARE, remark.envelope(turn.talk).model_dump(exclude_defaults=True))

    def _call(self, tool: str, args: Mapping[str, Any]) -> ModelResponse:
        return calls_response([(f"house_{next(self._ids)}", tool, json.dumps(args, ensure_ascii=False))])
