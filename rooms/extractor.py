"""Runs extraction beside the game: in batches, each of one audience's speeches."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from harness.chat_model import ChatModel
from harness.errors import ModelFailure
from seats.extraction import Extraction
from world.events import Audience, Event

BATCH = 6
MAX_CALLS_AT_ONCE = 8  # beyond this a slow model loses batches, rather than building a queue without end


class Extractor:
    def __init__(self, extraction: Extraction | None, publish: Callable[[Iterable[Event]], None]) -> None:
        """A room of house players needs no extraction."""
        self.counts: Counter[str] = Counter()
        self.model: ChatModel | None = extraction.model if extraction else None
        self._extraction, self._publish = extraction, publish
        self._waiting: defaultdict[Audience, list[Event]] = defaultdict(list)
        self._calls: dict[asyncio.Task[None], Audience] = {}

    def add(self, speech: Event) -> None:
        if self._extraction:
            self._waiting[speech.audience].append(speech)
            if len(self._waiting[speech.audience]) >= BATCH:
                self._send(speech.audience)

    def flush(self) -> None:
        for audience in list(self._waiting):
            self._send(audience)

    def behind(self, audience: Audience) -> bool:
        return audience in self._waiting or audience in self._calls.values()

    async def wait(self, audience: Audience | None, seconds: float) -> None:
        """For the calls of one audience, or of all."""
        self.flush()
        if calls := [call for call, heard_by in self._calls.items() if audience in (heard_by, None)]:
            await asyncio.wait(calls, timeout=seconds)

    def stop(self) -> None:
        for call in self._calls:
            self.counts["abandoned"] += call.cancel()

    def _send(self, audience: Audience) -> None:
        batch = self._waiting.pop(audience)
        # Counted by audience, so that secret talk cannot crowd out what the public would have seen.
        if list(self._calls.values()).count(audience) >= MAX_CALLS_AT_ONCE:
            self.counts["failures"] += 1
            return
        call = asyncio.create_task(self._extract(batch))
        self._calls[call] = audience
        call.add_done_callback(self._calls.pop)

    async def _extract(self, batch: list[Event]) -> None:
        assert self._extraction
        self.counts["calls"] += 1
        try:
            events = await self._extraction.read(batch)
        except ModelFailure:
            self.counts["failures"] += 1
        else:
            self.counts["acts"] += sum(len(event.data["social_acts"]) for event in events)
            self._publish(events)
