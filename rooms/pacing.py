"""Shows a log to viewers at reading pace, while the game itself runs a little ahead."""

import asyncio
import re
from collections.abc import Callable

from world.events import Event
from world.log import OMNISCIENT, Log

HIDDEN_PHASE_WORDS = 48
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\s\u3040-\u9fff]+")  # two Chinese characters read like one word


def reading_words(event: Event) -> int:
    """How long the event holds the stage, in words."""
    if event.kind == "speech":
        return len(_WORD.findall(event.data["words"])) + 6
    if event.kind == "phase" and event.data.get("hidden"):
        return HIDDEN_PHASE_WORDS
    if not event.text:
        return 0
    return 2 if event.kind == "move" else 8


class Pacer:
    """A secret event never delays a public one, so the public's clock says nothing of what is hidden."""

    def __init__(self, log: Log, pace: float, running: asyncio.Event, on_shown: Callable[[], None]) -> None:
        self.shown = 0
        self._log, self._pace, self._running, self._on_shown = log, pace, running, on_shown
        self._fresh, self._advanced = asyncio.Event(), asyncio.Event()

    def wake(self) -> None:
        self._fresh.set()

    async def reached(self, position: int) -> None:
        while self.shown < position:
            self._advanced.clear()
            await self._advanced.wait()

    async def run(self) -> None:
        clock = asyncio.get_running_loop().time
        stage_free = 0.0
        while await self._fresh.wait():
            self._fresh.clear()
            for event in self._log.read(OMNISCIENT, self.shown):
                if event.audience.public and stage_free > clock():
                    await asyncio.sleep(stage_free - clock())
                elif event.kind == "phase":
                    await asyncio.sleep(0)  # a new frame, whether or not someone was asked in secret just before
                await self._running.wait()
                self.shown += 1
                self._advanced.set()
                self._on_shown()
                hold = reading_words(event) / self._pace if self._pace else 0
                if event.audience.public:
                    stage_free = clock() + hold
                elif event.kind == "speech" and hold:
                    await asyncio.sleep(min(hold, (stage_free - clock()) / 2.5))
