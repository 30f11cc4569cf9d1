"""Walks a world through its questions and its talk, by asking the players."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from seats.player import Stuck
from world.events import Audience, Event, Seat
from world.questions import Talk

if TYPE_CHECKING:
    from rooms.room import Room

T = TypeVar("T")
TURNS_AHEAD = 2


class Host:
    def __init__(self, room: "Room") -> None:
        self._room, self._world = room, room.world
        self._told = 0
        self._turn_starts = deque([0], maxlen=TURNS_AHEAD)

    async def play(self) -> None:
        world = self._world
        while True:
            self._room.publish(world.events[self._told :])
            self._told = len(world.events)
            if world.result:
                return
            if world.talk:
                await self._hold_talk(world.talk)
                world.end_talk()
            else:
                await self._ask_moves()

    async def _hold_talk(self, talk: Talk) -> None:
        room, round = self._room, self._world.round
        for seat in talk.seats:
            await self._let_viewers_catch_up()
            room.publish([self._floor([seat], talk.audience, "speech")])
            player = room.players[seat]
            speech = await self._insist(seat, partial(player.speak, talk, round, partial(room.draft, seat)))
            events = [*player.notes(round), *filter(None, [speech])]
            # To everyone else a whisper looks like silence.
            if speech is None or speech.audience != talk.audience:
                events.append(Event("silence", talk.audience, round, "{seat} says nothing aloud.", {"seat": seat}))
            room.publish(events)

    async def _ask_moves(self) -> None:
        room, round = self._room, self._world.round
        await self._let_viewers_catch_up()
        asked = {seat: self._world.questions[seat] for seat in room.players if seat in self._world.questions}
        questions = {id(question): question for question in asked.values()}.values()
        room.publish(self._floor(question.seats, question.audience, "move") for question in questions)
        async with asyncio.TaskGroup() as group:
            for seat, question in asked.items():
                group.create_task(self._insist(seat, partial(room.players[seat].move, question, self._world.play)))
        room.publish(note for seat in asked for note in room.players[seat].notes(round))

    async def _insist(self, seat: Seat, turn: Callable[[], Awaitable[T]]) -> T:
        """The world never plays for a model: a stuck seat pauses the room, and tries again when it resumes."""
        while True:
            await self._room.running.wait()
            try:
                return await turn()
            except Stuck as stuck:
                self._room.stall(seat, str(stuck))

    async def _let_viewers_catch_up(self) -> None:
        self._turn_starts.append(len(self._room.log))
        await self._room.pacer.reached(self._turn_starts[0])

    def _floor(self, seats: Iterable[Seat], audience: Audience, task: str) -> Event:
        return Event("floor", audience, self._world.round, "", {"seats": list(seats), "task": task})
