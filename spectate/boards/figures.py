"""The working for drawings that take more than a lookup. Each is a filter in the `boards` library."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from spectate.boards.sheets import Sheet
from world.events import Seat


class Cell(NamedTuple):
    pay: float
    seats: list[Seat]


class Ballot(NamedTuple):
    tool: str
    most: float
    rows: list[tuple[Seat, float, list[Seat]]]  # a candidate, its count and its voters, leader first


def matrix_rows(sheet: Sheet | None, moves: tuple[str, str], pays: Sequence[float]) -> list[tuple[str, list[Cell]]]:
    """A seat lands in its own move's row, and in the second column if anyone else made the second move."""
    rows = {move: [Cell(pay, []) for pay in pays[at * 2 : at * 2 + 2]] for at, move in enumerate(moves)}
    chosen = {seat: move["choice"] for seat, move in sheet["by"].get("move", {}).items()} if sheet else {}
    for seat, choice in chosen.items():
        crossed = any(theirs == moves[1] for other, theirs in chosen.items() if other != seat)
        rows[choice][crossed].seats.append(seat)
    return list(rows.items())


def pots(options: Any) -> list[int]:
    """The centipede's pot at each turn, and after the last pass."""
    return [options.pot * options.growth**passes for passes in range(options.rounds + 1)]


def ballot(sheet: Sheet) -> Ballot:
    """A round's latest tally, with the run of moves that led up to it."""
    events = [told.event for told in sheet["told"]]
    at = max(at for at, event in enumerate(events) if event.kind == "tally")
    moves = [event.data for event in takewhile(lambda event: event.kind == "move", reversed(events[:at]))]
    counts: Mapping[Seat, float] = events[at].data["counts"]
    rows = [
        (seat, counts[seat], [move["seat"] for move in reversed(moves) if move.get("target_id") == seat])
        for seat in sorted(counts, key=lambda seat: -counts[seat])
    ]
    return Ballot(moves[0]["tool"] if moves else "", max(counts.values(), default=0), rows)


def every(rounds: Sequence[Sheet], kind: str) -> list[dict[str, Any]]:
    """The data of all events of a kind, oldest first, each with its `round`."""
    events = (told.event for sheet in rounds for told in sheet["told"])
    return [{**event.data, "round": event.round} for event in events if event.kind == kind]
