"""The points that several roles make, each with the acts that listeners take from it."""

from typing import Any

from seats.house.games.werewolf.belief import Facts
from seats.house.games.werewolf.memory import Memory
from seats.house.strategy import Point
from seats.speech import Act, ActKind
from world.events import Seat
from world.games.werewolf.roles import VILLAGE, WOLVES


def about(target: Seat, kind: ActKind, line: str, /, **data: Any) -> Point:
    return Point(line, {"target": target, **data}, (Act(kind=kind, target_id=target),))


def pledge(target: Seat, line: str = "vote", /, **data: Any) -> Point:
    return Point(line, {"target": target, **data}, (Act(kind="promise", move=target),))


def claim(memory: Memory, role: str, line: str, /, **data: Any) -> Point:
    """A claim that leaves the table with one holder too many is also an accusation."""
    act = Act(kind="disclosure", target_id=memory.seat, role=role)
    rivals = memory.claimants(role)
    if role != "villager" and rivals and len(rivals) >= memory.deck.count(role):
        accusation = Act(kind="accusation", target_id=rivals[-1])
        line = "counter-claim" if rivals[-1] in memory.living else "counter-claim-dead"
        return Point(line, {"role": role, "target": rivals[-1]}, (act, accusation))
    return Point(line, {"role": role, **data}, (act,))


def testify(memory: Memory, role: str, visions: Facts) -> list[Point]:
    """A seer's claim and its untold visions, wolves first. True and false seers sound alike."""
    told = memory.reports.get(memory.seat)
    points = [claim(memory, role, "claim-seer")] if told is None else []
    untold = [
        (memory.seen_on.get(seat, night), seat) for night, seat in enumerate(visions, 1) if seat not in (told or ())
    ]
    for night, seat in sorted(untold, key=lambda vision: not visions[vision[1]]):
        wolf = visions[seat]
        line = "report-dead" if seat not in memory.living else "report"
        act = Act(kind="accusation" if wolf else "endorsement", target_id=seat, role=WOLVES if wolf else VILLAGE)
        points.append(Point(f"{line}-wolf" if wolf else f"{line}-good", {"target": seat, "night": night}, (act,)))
    return points
