"""A game that can be watched: a live room, or one that has been read back from an archive."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from ledger.book import Ledger
from seats.character import Character
from world.events import Audience, Event, Seat
from world.game import Table
from world.log import Log, View

Status = Literal["running", "paused", "finished", "ended"]


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Watcher:
    """Is called on the event loop, and must not block it."""

    def changed(self) -> None:
        """An event was shown, or the status changed."""

    def drafted(self, seat: Seat, audience: Audience, text: str) -> None:
        """More raw tokens of a speech that is being composed."""

    def closed(self) -> None:
        """The room has left memory."""


@dataclass(kw_only=True, eq=False)
class Showing:
    id: str
    created_at: datetime
    owner_digest: str
    table: Table
    cast: Mapping[Seat, Character]
    models: dict[Seat, str]
    language: str
    pace: float
    reveal: bool
    log: Log
    status: Status
    trouble: str = ""  # why it stopped by itself; names a seat, so only for those who may see everything
    seat_digests: Mapping[Seat, str] = field(default_factory=dict)  # of the links of the seats that people hold
    watchers: list[Watcher] = field(default_factory=list)
    _ledgers: dict[View, Ledger] = field(default_factory=dict, init=False)

    @property
    def over(self) -> bool:
        return self.status in ("finished", "ended")

    @property
    def shown(self) -> int:
        """How much of the log viewers have been shown."""
        return len(self.log)

    def events(self, view: View, after: int = 0) -> list[Event]:
        """What has been shown so far in this view, past its number `after`."""
        return self.log.read(view, after, upto=self.shown)

    def ledger(self, view: View) -> Ledger:
        if view not in self._ledgers:
            self._ledgers[view] = Ledger(self.table, self.cast, view)
        ledger = self._ledgers[view]
        return ledger.extend(self.events(view, ledger.n))

    def metrics(self) -> dict[str, Any]:
        raise NotImplementedError

    def close(self) -> None:
        for watcher in self.watchers:
            watcher.closed()
        self.watchers = []
