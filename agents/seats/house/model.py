"""A house player as an SDK Model, so that it goes through the same Agent, Runner and tools as any other."""

import json
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

from agents import ModelResponse

from harness.output import WholeReplyModel, calls_response, text_response
from ledger.acts import landing_acts
from ledger.book import Ledger
from seats.character import Character, names_of
from seats.house.catalog import strategy_for
from seats.house.chance import RandomPlayer
from seats.house.introspection import Call, Introspection
from seats.house.voice import Voice
from seats.turn import PREPARE, MoveTurn, SpeechTurn, Turn
from world.events import Event, Seat
from world.wording import Wording


class HouseModel(WholeReplyModel):
    """It reads its seat's events rather than the prompt that is made from them."""

    def __init__(
        self,
        ledger: Ledger,
        cast: Mapping[Seat, Character],
        seed: int,
        read: Callable[[int], list[Event]],
        turn: Callable[[], Turn],
        translate: Callable[[str], str],
        at_random: bool,
    ) -> None:
        seat, table = ledger.view, ledger.table
        self._strategy = strategy_for(seat, table, cast[seat], seed)
        if at_random:
            self._strategy = RandomPlayer(seat, table, cast[seat], self._strategy.random)
        self._wording = Wording(names_of(cast), translate)
        self._voice = Voice(cast[seat], self._wording, table, seat, seed)
        self._introspection = Introspection(ledger, self._wording)
        self._read, self._turn = read, turn
        self._seen = 0
        self._ids = count(1)
        self._words = ""

    async def get_response(self, *_args: Any, **_kwargs: Any) -> ModelResponse:
        turn = self._turn()
        if isinstance(turn, SpeechTurn) and turn.envelope:
            return text_response(self._words)
        self._catch_up()
        if isinstance(turn, MoveTurn):
            tool, args, reason = self._strategy.decide(turn.question)
            return self._calls((tool, {**args, "reason": self._wording(reason)}))
        assert isinstance(turn, SpeechTurn)
        remark = self._strategy.remark(turn.talk)
        if remark is None:
            return text_response("pass")
        self._words = self._voice.words(remark)
        envelope = remark.envelope(turn.talk).model_dump(exclude_defaults=True)
        return self._calls(*self._introspection.intentions(remark, turn.talk), (PREPARE, envelope))

    def _catch_up(self) -> None:
        for event in self._read(self._seen):
            self._seen += 1
            if event.kind == "extraction":  # strategies listen to the acts of speeches
                event = event._replace(
                    kind="speech", data={**event.data, "social_acts": landing_acts(event), "words": ""}
                )
            self._strategy.observe(event)
            self._voice.observe(event)

    def _calls(self, *calls: Call) -> ModelResponse:
        """Thinking goes in the same response, and so costs no round trip."""
        every = [*self._introspection.thinking(self._strategy.beliefs()), *calls]
        return calls_response((f"house_{next(self._ids)}", tool, json.dumps(args)) for tool, args in every)
