from collections import Counter
from dataclasses import dataclass, field

from seats.schema import Json


@dataclass
class Tally:
    """How a seat's turns have gone. It is for the room's owner, and never reaches a prompt."""

    counts: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)  # of each turn
    pressure: list[float] = field(default_factory=list)  # the share of the window in use after each turn

    def called(self, result: Json, *, binding: bool) -> None:
        self.counts["move_calls"] += binding
        if not result["ok"]:
            self.counts[f"refused_{result['code']}"] += 1
