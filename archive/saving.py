"""Saves a room that asked for it, once, when its game is over."""

import asyncio
import logging
from contextvars import Context
from weakref import WeakSet

from django.utils.translation import gettext as _

from archive import codec, disk
from archive.errors import DiskTrouble
from archive.record import Record
from rooms.room import Room
from rooms.showing import Watcher

logger = logging.getLogger(__name__)
failed: WeakSet[Room] = WeakSet()


def save_when_over(room: Room) -> None:
    if room.archive:
        room.watchers.append(_Saver(room))


class _Saver(Watcher):
    def __init__(self, room: Room) -> None:
        self._room = room
        self._begun = False

    def changed(self) -> None:
        if self._room.over and self._room.shown and not self._begun:
            self._begun = True
            Context().run(self._begin)  # the request that ends a room must not lend it its language

    def _begin(self) -> None:
        try:
            record = Record.of(self._room)
        except Exception as error:  # the room's other watchers must still hear that it is over
            self._fail(error)
        else:
            disk.queued(_save, record).add_done_callback(self._done)

    def _done(self, saving: asyncio.Future[None]) -> None:
        if error := saving.exception():
            self._fail(error)

    def _fail(self, error: BaseException) -> None:
        # Another exception's message could hold a secret of the game.
        cause = str(error) if isinstance(error, DiskTrouble) else f"{type(error).__name__}."
        logger.error("Room %s could not be saved. %s", self._room.id, cause)
        message = _("This game could not be saved. %(cause)s Download it from “Saved games” while the room lasts.")
        self._room.trouble = f"{self._room.trouble} {message % {'cause': cause}}".strip()
        failed.add(self._room)


def _save(record: Record) -> None:
    disk.write(record.room.id, codec.encode(record))
