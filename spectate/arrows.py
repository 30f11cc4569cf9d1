"""What is drawn across the table: aimed moves, accusations, and the tail of the speech bubble."""

from typing import NamedTuple

from spectate.billing import Billing, Chair
from spectate.drama import Drama
from spectate.ring import Point
from spectate.stage import Stage
from world.events import Seat

ACCUSATIONS_DRAWN = 3
_INSET = 0.26  # arrows run between the seats' places on the table, clear of the portraits


class Arrow(NamedTuple):
    seat: Seat
    start: Point
    end: Point
    look: str  # CSS classes


def arrows(stage: Stage, drama: Drama, billing: Billing) -> tuple[Arrow, ...]:
    """Moves, once there are any and nobody is speaking; until then, the latest accusations."""
    moves = [] if stage.speech else [standing.move for standing in stage.seats.values() if standing.move]
    aims = [(move.data["seat"], move.data.get("target_id"), move.audience, "") for move in moves]
    if not moves:
        speech = stage.speech.n if stage.speech else None
        aims = [
            (act.seat, act.target_id, act.audience, " accuses" if act.events[0] == speech else " accused")
            for act in list(drama.accusations)[-ACCUSATIONS_DRAWN:]
        ]
    spots = {seat: chair.place.inward(_INSET) for seat, chair in billing.chairs.items()}
    return tuple(
        Arrow(seat, spots[seat], spots[target], look if audience.public else f"{look} secret")
        for seat, target, audience, look in aims
        if target in spots and target != seat
    )


def tail(chair: Chair) -> str:
    """The corners of a speech bubble's tail, from the middle of the table to the speaker."""
    tip = chair.place.inward(0.15)
    across, down = (50 - tip.y) * 0.24, (tip.x - 50) * 0.24
    return f"{tip.x},{tip.y} {50 + across:.0f},{50 + down:.0f} {50 - across:.0f},{50 - down:.0f}"
