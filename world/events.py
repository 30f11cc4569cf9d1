"""Events, and the audience that each is born with."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

Seat = str


class Audience(NamedTuple):
    seats: frozenset[Seat] | None  # None is the whole table and its spectators
    confidential: bool  # stays closed after the game, unless the room reveals it

    @property
    def public(self) -> bool:
        return self.seats is None


EVERYONE = Audience(None, False)


@lru_cache(maxsize=4096)
def secret(*seats: Seat) -> Audience:
    """For roles and hidden moves: these seats now, and everyone once the game is over."""
    return Audience(frozenset(seats), False)


@lru_cache(maxsize=4096)
def confidential(*seats: Seat) -> Audience:
    """For whispers, team talk, reasons and minds."""
    return Audience(frozenset(seats), True)


class Event(NamedTuple):
    """`text` is a sentence with a {blank} for entries of `data`; an event without one is not narrated.

    `data` is plain JSON. Whatever a player wrote is under "words", and is only ever quoted.
    """

    kind: str
    audience: Audience
    round: int
    text: str
    data: Mapping[str, Any]


# A named tuple's own constructor is a Python function, and the engine's largest cost.
new_event: Callable[[tuple[str, Audience, int, str, Mapping[str, Any]]], Event] = partial(tuple.__new__, Event)
