"""A live room: one world, one log, a player in each seat, and the task that runs them."""

import asyncio
import logging
import secrets
import traceback
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import partial
from typing import Any

from harness.chat_model import ChatModel
from harness.profile import HOUSE
from rooms.errors import WrongTime
from rooms.extractor import Extractor
from rooms.host import Host
from rooms.metrics import metrics
from rooms.pacing import Pacer
from rooms.plan import BRISK_FROM, RoomPlan
from rooms.showing import Showing, Status, digest
from seats.extraction import Extraction
from seats.player import Player
from world.engine import World
from world.events import Audience, Event, Seat, confidential
from world.log import Log

logger = logging.getLogger(__name__)


def _extraction(plan: RoomPlan) -> Extraction | None:
    profile = plan.extraction or next(filter(None, plan.profiles.values()), None)
    names = {seat: character.name for seat, character in plan.cast.items()}
    return Extraction(ChatModel(profile), plan.table, names) if profile else None


class Room(Showing):
    def __init__(self, plan: RoomPlan, owner_token: str = "") -> None:
        super().__init__(
            id=secrets.token_hex(5),
            created_at=datetime.now(UTC),
            owner_digest=digest(owner_token) if owner_token else "",
            table=plan.table,
            cast=plan.cast,
            models={seat: profile.name if profile else HOUSE for seat, profile in plan.profiles.items()},
            language=plan.language,
            pace=plan.pace,
            reveal=plan.reveal,
            log=Log(reveal=plan.reveal),
            status="paused",
        )
        self.archive = plan.archive
        self.running = asyncio.Event()
        self.world = World(plan.table, plan.seed, plan.setup)
        self.pacer = Pacer(self.log, plan.pace, self.running, self._changed)
        self.players = {
            seat: Player(seat, plan.table, plan.cast, partial(self.log.read, seat), profile, plan.seed)
            for seat, profile in plan.profiles.items()
        }
        self.talk = plan.talk or ("brisk" if len(plan.table.seats) >= BRISK_FROM else "ordered")
        self.extractor = Extractor(_extraction(plan), self.publish)
        self._task = asyncio.create_task(self._run())
        if not plan.paused:
            self.resume()

    @property
    def shown(self) -> int:
        return self.pacer.shown

    def metrics(self) -> dict[str, Any]:
        return metrics(self)

    def pause(self) -> None:
        self._require_live()
        self._become("paused")

    def resume(self) -> None:
        self._require_live()
        self.trouble = ""
        self._become("running")

    def end(self) -> None:
        if not self.over:
            self._task.cancel()
            self._become("ended")

    def close(self) -> None:
        self.end()
        super().close()

    def publish(self, events: Iterable[Event]) -> None:
        self.log.extend(events)
        self.pacer.wake()

    def draft(self, seat: Seat, audience: Audience, text: str) -> None:
        # Words from ahead of what has been shown would spoil it for the rest of their audience.
        if self.pacer.shown < len(self.log):
            audience = confidential(seat)
        for watcher in self.watchers:
            watcher.drafted(seat, audience, text)

    def stall(self, seat: Seat, cause: str) -> None:
        if not self.trouble:
            logger.warning("Room %s is paused. %s", self.id, cause)
            self.trouble = f"{self.cast[seat].name} ({seat}) cannot play. {cause}"
        self._become("paused")

    def _require_live(self) -> None:
        if self.over:
            raise WrongTime(f"This room has {self.status}.")

    def _become(self, status: Status) -> None:
        self.status = status
        if status == "running":
            self.running.set()
        else:
            self.running.clear()
        self._changed()

    def _changed(self) -> None:
        for watcher in self.watchers:
            watcher.changed()

    async def _run(self) -> None:
        try:
            async with asyncio.TaskGroup() as group:
                showing = group.create_task(self.pacer.run())
                await Host(self).play()
                await self.pacer.reached(len(self.log))
                showing.cancel()
        except Exception as error:
            self._crash(error)
        else:
            self._become("finished")
        finally:
            self.extractor.stop()

    def _crash(self, error: BaseException) -> None:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        # The exception's own message could hold a secret of the game.
        where = "".join(traceback.format_tb(error.__traceback__))
        logger.error("Room %s failed with %s:\n%s", self.id, type(error).__name__, where)
        self.trouble = f"The room was stopped by a fault in the server: {error!r}"
        self._become("ended")
