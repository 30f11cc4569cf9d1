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
from harness.profile import HOUSE, HUMAN
from rooms.errors import WrongTime
from rooms.extractor import Extractor
from rooms.guests import Guests
from rooms.host import Host
from rooms.language import SPOKEN, translate
from rooms.metrics import metrics
from rooms.pacing import Pacer
from rooms.plan import BRISK_FROM, RoomPlan
from rooms.showing import Showing, Status, digest
from rooms.spending import Spending
from seats.character import names_of
from seats.extraction import Extraction
from seats.person import Person
from seats.player import Player, Tongue
from world.engine import World
from world.events import Audience, Event, Seat, confidential
from world.game import Result
from world.log import Log

# Where people play, the owner may be one of them, and must not learn who was asked in secret.
UNNAMED_TROUBLE = "A player ran out of time, or its model failed. Resume to try again; the server's log has the cause."
logger = logging.getLogger(__name__)


def _extraction(plan: RoomPlan) -> Extraction | None:
    profile = plan.extraction or next(filter(None, plan.profiles.values()), None)
    return Extraction(ChatModel(profile), plan.table, names_of(plan.cast)) if profile else None


def _label(seat: Seat, plan: RoomPlan) -> str:
    profile = plan.profiles.get(seat)
    return HUMAN if seat in plan.humans else profile.name if profile else HOUSE


class Room(Showing):
    def __init__(self, plan: RoomPlan, owner_token: str = "") -> None:
        super().__init__(
            id=secrets.token_hex(5),
            created_at=datetime.now(UTC),
            owner_digest=digest(owner_token) if owner_token else "",
            table=plan.table,
            cast=plan.cast,
            models={seat: _label(seat, plan) for seat in plan.table.seats},
            language=plan.language,
            pace=plan.pace,
            reveal=plan.reveal,
            log=Log(reveal=plan.reveal),
            status="paused",
        )
        self.archive = plan.archive
        self.stuck: tuple[Seat, str] | None = None  # the seat and the cause behind `trouble`, if it was a seat's
        self.running = asyncio.Event()
        self.world = World(plan.table, plan.seed, plan.setup)
        self.pacer = Pacer(self.log, plan.pace, self.running, self._changed)
        self.players = {seat: self._seat(seat, plan) for seat in plan.table.seats}
        self.guests = Guests(plan.humans)
        self.seat_digests = self.guests.digests
        self._starts_when_seated = not plan.paused
        self.talk = plan.talk or ("brisk" if len(plan.table.seats) >= BRISK_FROM else "ordered")
        self.extractor = Extractor(_extraction(plan), self.publish)
        self.spending = Spending(plan.spending_cap, self._billed)
        self.released = {seat: asyncio.Event() for seat in self.players}  # cleared while the owner holds that seat
        for gate in self.released.values():
            gate.set()
        self._task = asyncio.create_task(self._run())
        self._start_if_seated()

    def _seat(self, seat: Seat, plan: RoomPlan) -> Player | Person:
        if seat in plan.humans:
            return Person(seat, plan.table, plan.turn_seconds, self.running, lambda: self.pacer.reached(len(self.log)))
        tongue = Tongue(SPOKEN[plan.language], partial(translate, plan.language))
        return Player(
            seat,
            plan.table,
            plan.cast,
            partial(self.log.read, seat),
            plan.profiles[seat],
            plan.seed,
            tongue,
            seat in plan.random_seats,
        )

    def _billed(self) -> list[ChatModel]:
        seats = (model for player in self.players.values() if isinstance(player, Player) for model in player.billed)
        return [*seats, *filter(None, [self.extractor.model])]

    async def cleared(self, seat: Seat) -> None:
        """Returns when the seat may start a turn."""
        while True:
            await self.released[seat].wait()
            if self.running.is_set() and (overrun := self.spending.overrun()):
                self.trouble = overrun
                self._become("paused")
            if self.running.is_set():
                return
            await self.running.wait()

    def _start_if_seated(self) -> None:
        if self._starts_when_seated and not self.guests.invitations:
            self.resume()

    def relabel(self, seat: Seat, model: str) -> None:
        self.models[seat] = model
        self._changed()

    def admit(self, invitation: str) -> tuple[Seat, str]:
        """The seat, and its token."""
        self.require_live()
        seated = self.guests.admit(invitation)
        self._start_if_seated()
        return seated

    @property
    def shown(self) -> int:
        return self.pacer.shown

    @property
    def result(self) -> Result | None:
        """None until the last event has been shown, since the world runs ahead of its viewers."""
        return self.world.result if self.status == "finished" else None

    def metrics(self) -> dict[str, Any]:
        return metrics(self)

    def pause(self) -> None:
        self.require_live()
        self._starts_when_seated = False
        self._become("paused")

    def resume(self) -> None:
        self.require_live()
        if overrun := self.spending.overrun():
            raise WrongTime(overrun)
        self.trouble, self.stuck = "", None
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
            self.stuck = seat, cause
            named = f"{self.cast[seat].name} ({seat}) cannot play. {cause}"
            self.trouble = UNNAMED_TROUBLE if self.seat_digests else named
        self._become("paused")

    def require_live(self) -> None:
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
        self.trouble = f"The room was stopped by a fault in the server ({type(error).__name__})."
        self._become("ended")
