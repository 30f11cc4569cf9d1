"""How much the table openly suspects each seat, from 0 to 1. Only public events count, so every view agrees."""

from collections.abc import Iterable

from ledger.minds import clamp
from world.events import Seat

FADING = 0.7  # the share that outlasts a round
_RISES = {"accusation": 0.2, "against": 0.12, "warning": 0.06}  # of the way to 1
_FALLS = {"defense": 0.25, "endorsement": 0.15, "denial": 0.1}  # of the way to 0


class Suspicion:
    def __init__(self, seats: Iterable[Seat]) -> None:
        self.levels = dict.fromkeys(seats, 0.0)

    def move(self, cause: str, by: Seat, target: Seat | None) -> None:
        target = target or (by if cause in _FALLS else None)
        if target is None or target not in self.levels:
            return
        level = self.levels[target]
        if cause in _RISES and target != by:
            self.levels[target] = clamp(level + (1 - level) * _RISES[cause])
        elif cause in _FALLS:
            self.levels[target] = clamp(level * (1 - _FALLS[cause] * (0.5 if target == by else 1)))

    def fade(self) -> None:
        self.levels = {seat: clamp(level * FADING) for seat, level in self.levels.items()}
