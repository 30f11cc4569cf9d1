"""A room's one log, and the one filter between it and every reader."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from world.events import Audience, Event

View = str  # one of the three below, or a seat
PUBLIC, POSTGAME, OMNISCIENT = "public", "postgame", "omniscient"


def sees(view: View, audience: Audience, *, reveal: bool = False) -> bool:
    if audience.seats is None or view == OMNISCIENT:
        return True
    if view == POSTGAME:
        return reveal or not audience.confidential
    return view in audience.seats


@dataclass
class _Index:
    positions: list[int] = field(default_factory=list)
    scanned: int = 0


class Log:
    """Each view numbers its own events from 1, so a hidden event leaves no gap."""

    def __init__(self, *, reveal: bool = False) -> None:
        self._reveal = reveal
        self._events: list[Event] = []
        self._indexes: defaultdict[View, _Index] = defaultdict(_Index)

    def __len__(self) -> int:
        return len(self._events)

    def extend(self, events: Iterable[Event]) -> None:
        self._events.extend(events)

    def read(self, view: View, after: int = 0, *, upto: int | None = None) -> list[Event]:
        """The view's events past its number `after`, among the first `upto` of the whole log."""
        index, events = self._indexes[view], self._events
        fresh = range(index.scanned, len(events))
        index.positions += [at for at in fresh if sees(view, events[at].audience, reveal=self._reveal)]
        index.scanned = len(events)
        end = None if upto is None else bisect_left(index.positions, upto)
        return [events[at] for at in index.positions[after:end]]
