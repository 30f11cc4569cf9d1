"""Plays a schedule, many games at once."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from harness.chat_model import ChatModel
from harness.errors import ModelFailure
from rooms.headless import play_through
from rooms.room import Room
from tournament.outcome import Outcome, outcome_of
from tournament.schedule import Fixture, Schedule

BatchStatus = Literal["running", "finished", "stopped", "failed"]
PROBE_SECONDS = 30


class Batch:
    def __init__(self, schedule: Schedule, at_once: int, max_spend: float | None = None) -> None:
        self.schedule = schedule
        self.status: BatchStatus = "running"
        self.reason: str | None = None
        self.outcomes: list[Outcome] = []
        self.on_change: Callable[[], None] | None = None
        self._at_once, self._max_spend = at_once, max_spend
        self._settled_cost = 0.0
        self._rooms: dict[int, Room] = {}
        self._workers: list[asyncio.Task[None]] = []

    @property
    def spent(self) -> float:
        return self._settled_cost + sum(room.spending.total for room in self._rooms.values())

    async def run(self) -> None:
        numbers = iter(range(self.schedule.games))
        try:
            async with asyncio.TaskGroup() as group:
                self._workers = [group.create_task(self._work(numbers)) for _ in range(self._at_once)]
        except asyncio.CancelledError:
            self.stop("It was interrupted.")
            raise
        except Exception:
            self.stop("It was stopped by a fault in the server.", "failed")
            raise
        if self.status == "running":
            self.status = "finished"

    def stop(self, reason: str, status: BatchStatus = "stopped") -> None:
        """Abandons the games under way. What they cost is still counted."""
        if self.status == "running":
            self.status, self.reason = status, reason
            for worker in self._workers:
                worker.cancel()

    async def _work(self, numbers: Iterator[int]) -> None:
        while self.status == "running" and (number := next(numbers, None)) is not None:
            fixture = self.schedule.fixture(number)
            try:
                room = await play_through(fixture.plan, partial(self._watch, number))
            except asyncio.CancelledError:
                if abandoned := self._rooms.get(number):
                    self._settle(fixture, abandoned)
                raise
            if at_fault := self._settle(fixture, room).at_fault:
                await self._probe(at_fault)

    def _watch(self, number: int, room: Room) -> None:
        self._rooms[number] = room
        if self._max_spend is not None and self.spent >= self._max_spend:
            self.stop(f"It reached its spending limit of ${self._max_spend:g}.")
        if self.on_change:
            self.on_change()

    def _settle(self, fixture: Fixture, room: Room) -> Outcome:
        outcome = outcome_of(fixture, room)
        self._rooms.pop(fixture.number, None)
        self._settled_cost += outcome.cost
        self.outcomes.append(outcome)
        if self.on_change:
            self.on_change()
        return outcome

    async def _probe(self, name: str) -> None:
        """One tiny call tells a bad game from a fault that would void every game, such as a wrong key."""
        profile = next(entrant.profile for entrant in self.schedule.entrants if entrant.name == name)
        if profile is None:
            return
        try:
            async with asyncio.timeout(PROBE_SECONDS):
                await ChatModel(profile).ask("Answer in one word.", "Ready?")
        except (ModelFailure, TimeoutError) as failure:
            if isinstance(failure, ModelFailure) and failure.permanent:
                self.stop(str(failure), "failed")
