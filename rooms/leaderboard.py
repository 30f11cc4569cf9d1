"""Wins by model and by character, over the finished rooms in memory. It uses only what their public views show."""

from collections import Counter
from collections.abc import Callable, Sequence

from pydantic import BaseModel

from rooms.room import Room
from world.events import Seat


class Standing(BaseModel):
    name: str
    seats: int
    wins: int
    win_rate: float


class Leaderboard(BaseModel):
    rooms: int
    models: list[Standing]
    characters: list[Standing]


def leaderboard(rooms: Sequence[Room]) -> Leaderboard:
    finished = [room for room in rooms if room.status == "finished"]
    return Leaderboard(
        rooms=len(finished),
        models=_standings(finished, lambda room, seat: room.models[seat]),
        characters=_standings(finished, lambda room, seat: room.cast[seat].name),
    )


def _standings(rooms: Sequence[Room], name_of: Callable[[Room, Seat], str]) -> list[Standing]:
    seats = Counter(name_of(room, seat) for room in rooms for seat in room.table.seats)
    wins = Counter(name_of(room, seat) for room in rooms if room.world.result for seat in room.world.result.winners)
    rows = [
        Standing(name=name, seats=n, wins=wins[name], win_rate=round(wins[name] / n, 4)) for name, n in seats.items()
    ]
    return sorted(rows, key=lambda row: (-row.win_rate, -row.seats, row.name))
