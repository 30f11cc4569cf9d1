"""What is kept of a game once its room is gone."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from rooms.room import Room
from tournament.schedule import Fixture

GameStatus = Literal["finished", "void", "stopped"]


class Performance(NamedTuple):
    """One seat in one game."""

    entrant: str
    side: str | None
    won: bool
    score: float
    brier: float | None
    conduct: Counter[str]  # promises and deceptions, by state
    tokens: Counter[str]
    cost: float


@dataclass(frozen=True)
class Outcome:
    number: int
    seed: int
    status: GameStatus
    seats: list[Performance]
    cost: float = 0
    cause: str = ""
    at_fault: str | None = None


def outcome_of(fixture: Fixture, room: Room) -> Outcome:
    result = room.result
    seats = [
        Performance(
            fixture.entrants[seat].name,
            fixture.sides.get(seat),
            seat in result.winners if result else False,
            result.scores[seat] if result else 0,
            figures["brier"],
            Counter(figures["commitments"] | figures["deceptions"]),
            _tokens(figures["usage"]),
            figures["usage"]["cost"] if figures["usage"] else 0,
        )
        for seat, figures in room.metrics()["seats"].items()
    ]
    status: GameStatus = "finished" if result else "void" if room.trouble else "stopped"
    # Without the seat and character, one cause reads the same in every game.
    at_fault, cause = (fixture.entrants[room.stuck[0]].name, room.stuck[1]) if room.stuck else (None, room.trouble)
    return Outcome(fixture.number, fixture.plan.seed, status, seats, room.spending.total, cause, at_fault)


def _tokens(usage: dict[str, Any] | None) -> Counter[str]:
    return Counter({kind: usage[kind] for kind in ("input", "cached", "output")} if usage else {})
