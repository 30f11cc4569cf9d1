"""Walks a world through its questions and its talk, by asking the players."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from harness.profile import HOUSE, HUMAN
from rooms.conversation import Conversation
from seats.player import Stuck
from world.events import Audience, Event, Seat
from world.log import OMNISCIENT
from world.questions import Talk

if TYPE_CHECKING:
    from rooms.room import Room

T = TypeVar("T")
TURNS_AHEAD = 2
COMPOSERS = {"ordered": 1, "brisk": 3}
EXTRACTION_GRACE = 0.5  # of the time that the latest speech took
LEAST_GRACE = 0.1  # seconds


class Host:
    def __init__(self, room: "Room") -> None:
        self._room, self._world = room, room.world
        self._told = self._heard = 0
        self._speech_seconds = 0.0
        self._turn_starts = deque([0], maxlen=TURNS_AHEAD)

    @property
    def _scripted(self) -> list[Seat]:
        return [seat for seat, model in self._room.models.items() if model == HOUSE]

    async def play(self) -> None:
        world = self._world
        while True:
            if world.result:  # the ledger closes with the game
                await self._room.extractor.wait(None, self._grace())
                self._room.extractor.stop()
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
        room = self._room
        conversation = Conversation(talk, room.cast, self._scripted)
        self._heard = len(room.log)
        await self._converse(talk, conversation)
        if talk.discussion and room.extractor.behind(talk.audience):
            # An accusation that was not declared still gets its answer, if it is found soon enough.
            await room.extractor.wait(talk.audience, self._grace())
            await self._converse(talk, conversation)
        room.extractor.flush()

    def _grace(self) -> float:
        return max(self._speech_seconds * EXTRACTION_GRACE, LEAST_GRACE)

    async def _converse(self, talk: Talk, conversation: Conversation) -> None:
        """Several compose at once, and are published in the order in which they began."""
        room, round = self._room, self._world.round
        at_once = 1 if talk.in_turn else COMPOSERS[room.talk]
        composing: dict[Seat, asyncio.Task[list[Event]]] = {}
        async with asyncio.TaskGroup() as group:
            while True:
                await self._let_viewers_catch_up()
                self._listen(conversation)
                while len(composing) < at_once and (seat := conversation.upcoming(composing)):
                    if composing and not all(map(self._overlaps, (*composing, seat))):
                        break
                    conversation.called(seat)
                    room.publish([self._floor([seat], talk.audience, "speech")])
                    turn = partial(room.players[seat].speak, talk, round, partial(room.draft, seat))
                    composing[seat] = group.create_task(self._insist(seat, turn))
                if not composing:
                    return
                speaker = next(iter(composing))
                self._publish_speech(talk, speaker, await composing.pop(speaker), conversation.is_replying(speaker))

    def _overlaps(self, seat: Seat) -> bool:
        """Only models do. A house player takes no time, and a person should be heard before anyone answers."""
        return self._room.models[seat] not in (HOUSE, HUMAN)

    def _publish_speech(self, talk: Talk, seat: Seat, events: list[Event], replying: bool) -> None:
        speech = next((event for event in events if event.kind == "speech"), None)
        # To everyone else a whisper looks like silence.
        if speech is None or speech.audience != talk.audience:
            text = "" if replying else "{seat} says nothing aloud."
            events.append(Event("silence", talk.audience, self._world.round, text, {"seat": seat}))
        self._room.publish(events)
        if speech and seat not in self._scripted:
            self._room.extractor.add(speech)
            if speech.audience.public and self._room.models[seat] != HUMAN:
                self._speech_seconds = self._room.players[seat].tally.seconds[-1]

    def _listen(self, conversation: Conversation) -> None:
        events = self._room.log.read(OMNISCIENT, self._heard)
        self._heard += len(events)
        for event in events:
            conversation.hear(event)

    async def _ask_moves(self) -> None:
        room, world = self._room, self._world
        await self._let_viewers_catch_up()
        asked = {seat: world.questions[seat] for seat in room.players if seat in world.questions}
        questions = {id(question): question for question in asked.values()}.values()
        room.publish(self._floor(question.seats, question.audience, "move") for question in questions)
        async with asyncio.TaskGroup() as group:
            turns = [
                group.create_task(
                    self._insist(seat, partial(room.players[seat].move, question, world.round, world.play))
                )
                for seat, question in asked.items()
            ]
        room.publish(note for turn in turns for note in turn.result())

    async def _insist(self, seat: Seat, turn: Callable[[], Awaitable[T]]) -> T:
        """The world never plays for a model: a stuck seat pauses the room, and tries again when it resumes."""
        while True:
            await self._room.cleared(seat)
            try:
                return await turn()
            except Stuck as stuck:
                self._room.stall(seat, str(stuck))

    async def _let_viewers_catch_up(self) -> None:
        self._turn_starts.append(len(self._room.log))
        await self._room.pacer.reached(self._turn_starts[0])

    def _floor(self, seats: Iterable[Seat], audience: Audience, task: str) -> Event:
        return Event("floor", audience, self._world.round, "", {"seats": list(seats), "task": task})
