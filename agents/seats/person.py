"""A seat that a person holds. It takes the same turns as an Agent, from a form instead of a model."""

import asyncio
from collections.abc import Awaitable, Callable

from seats.player import OnDraft, Stuck
from seats.schema import Json
from seats.tally import Tally
from seats.text import one_line
from seats.turn import MoveTurn, SpeechTurn, Submit, Turn
from world.events import Event, Seat
from world.game import Table
from world.questions import DECLINE, NOBODY, Question, Refusal, Talk

TICK = 0.25


class Person:
    def __init__(
        self, seat: Seat, table: Table, seconds: float, running: asyncio.Event, caught_up: Callable[[], Awaitable[None]]
    ) -> None:
        """`caught_up` returns once viewers have been shown all that has happened."""
        self.seat, self.tally = seat, Tally()
        self.turn: Turn | None = None
        self.number = 0  # of the seat's own turns, so that a stale form cannot answer a new one
        self.seconds_left = 0.0
        self._table, self._seconds, self._running, self._caught_up = table, seconds, running, caught_up
        self._answered = asyncio.Event()
        self._words = ""

    async def speak(self, talk: Talk, round: int, on_draft: OnDraft) -> list[Event]:
        turn = SpeechTurn(self.seat, round, talk, self._table.seats)
        await self._wait(turn)
        self.tally.counts["speeches" if self._words else "silences"] += 1
        return turn.events(self._words)

    async def move(self, question: Question, round: int, submit: Submit) -> list[Event]:
        """Out of time, a person abstains if the rules allow it. Nobody makes any other move for them."""
        turn = MoveTurn(self.seat, round, question, submit)
        await self._wait(turn)
        if not turn.moved:
            abstentions = (
                (offer, {} if offer.tool == DECLINE.name else {"target_id": NOBODY}) for offer in turn.offers
            )
            offer, args = next(((offer, args) for offer, args in abstentions if offer.allows(args)), (None, {}))
            if offer is None:
                raise Stuck("A person ran out of time for a move. Resume to give them another turn.")
            turn.use(offer.tool, args)
        self.tally.counts.update(["moves", "move_calls"])
        return []

    def answer(self, number: int, tool: str, args: Json, words: str) -> None:
        """A speech with no words is silence. Raises Refusal, and the turn then goes on."""
        turn = self.turn
        if turn is None or number != self.number:
            raise Refusal("late", "That turn is over.")
        if isinstance(turn, MoveTurn) or one_line(words):
            turn.use(tool, args)
        self.turn, self._words = None, one_line(words)
        self._answered.set()

    async def _wait(self, turn: Turn) -> None:
        await self._caught_up()
        self._answered.clear()
        self.turn, self._words, self.seconds_left = turn, "", self._seconds
        self.number += 1
        try:
            while self.seconds_left > 0:
                try:
                    await asyncio.wait_for(self._answered.wait(), TICK)
                    return
                except TimeoutError:
                    self.seconds_left -= TICK * self._running.is_set()  # the clock stops in a paused room
        finally:
            self.turn = None
            self.tally.seconds.append(self._seconds - self.seconds_left)
