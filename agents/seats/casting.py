"""Who sits where."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path
from random import Random

from seats.character import Character


def read_characters(file: Path) -> list[Character]:
    return [Character(**entry) for entry in json.loads(file.read_bytes())["characters"]]


def draw_cast(names: Collection[str], seats: int, seed: int, wanted: Sequence[str] = ()) -> list[str]:
    """The cast is public, so it is drawn apart from the world's own random numbers."""
    random = Random(f"cast {seed}")
    chosen = list(dict.fromkeys(wanted))
    if len(chosen) > seats:
        chosen = random.sample(chosen, seats)
    return chosen + random.sample(sorted(set(names).difference(chosen)), seats - len(chosen))
