"""Bounds a list of entries, however long the game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

LEADING = 5
FOLDED = 7
T = TypeVar("T")


class Shelf(NamedTuple):
    leading: list[Any]
    folded: list[Any]
    total: int

    @property
    def drawn(self) -> int:
        return len(self.leading) + len(self.folded)


def shelve(notable: Sequence[T], routine: Sequence[T], draw: Callable[[T], Any]) -> Shelf:
    """Both lists have their most important first. Routine entries lead only when nothing is notable."""
    leading = len(notable[:LEADING] or routine[:2])
    spare = notable[LEADING : LEADING + max(FOLDED // 2, FOLDED - len(routine))]
    drawn = [draw(each) for each in [*notable[:LEADING], *spare, *routine[: leading + FOLDED]][: leading + FOLDED]]
    return Shelf(drawn[:leading], drawn[leading:], len(notable) + len(routine))
