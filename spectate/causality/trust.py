"""Who trusts whom, as arrows between portraits on a circle."""

from cmath import rect
from math import tau
from typing import Any

from django.utils.translation import gettext_lazy as _

from ledger.minds import Relationship
from spectate.causality.moments import Moments
from spectate.causality.shelf import FOLDED, LEADING, shelve
from world.events import Seat

# Points are complex numbers, with the picture's middle at 0.
RING, FACE, BOW = 165, 24, 0.14
_CAUSES = {
    "accusation": _("Last lowered by an accusation:"),
    "threat": _("Last lowered by a threat:"),
    "rejection": _("Last lowered by a rejection:"),
    "defense": _("Last raised by a defence:"),
    "endorsement": _("Last raised by an endorsement:"),
    "acceptance": _("Last raised by an acceptance:"),
    "alliance-proposal": _("Last raised by an offer of alliance:"),
    "apology": _("Last raised by an apology:"),
    "against": _("Last lowered by a hostile move:"),
    "for": _("Last raised by a friendly move:"),
    "fulfilled": _("Last raised by a kept promise:"),
    "violated": _("Last lowered by a broken promise:"),
    "false": _("Last lowered by a false claim:"),
}


def trust_graph(moments: Moments) -> dict[str, Any]:
    chairs = moments.billing.chairs
    places = {seat: rect(RING, tau * (at / len(chairs) + 0.5)) for at, seat in enumerate(chairs)}
    ties = sorted(moments.ledger.minds.relationships.values(), key=lambda tie: -abs(tie.trust))
    return {
        "flat": len(chairs) == 2,
        "faces": [{"chair": chairs[seat], "at": _xy(place), "high": place.imag < -1} for seat, place in places.items()],
        "arrows": [_arrow(tie, places) for tie in ties[: LEADING + FOLDED]],
        "ties": shelve(ties, [], lambda tie: _explained(moments, tie)),
    }


def _arrow(tie: Relationship, places: dict[Seat, complex]) -> dict[str, Any]:
    start, end = places[tie.seat], places[tie.target_id]
    bend = (start + end) / 2 + (end - start) * BOW * 1j  # to one side, so that the arrow back has its own lane
    path = f"M{_xy(_towards(start, bend, FACE + 3))}Q{_xy(bend)} {_xy(_towards(end, bend, FACE + 12))}"
    return {"path": path, "width": f"{1.2 + 3.5 * abs(tie.trust):.1f}", "tone": _tone(tie)}


def _explained(moments: Moments, tie: Relationship) -> dict[str, Any]:
    return {
        "chair": moments.billing.chairs[tie.seat],
        "target": moments.billing.chairs[tie.target_id],
        "level": f"{tie.trust:+.2f}",
        "tone": _tone(tie),
        "cause": _CAUSES.get(tie.cause, ""),
        "moment": moments.at(tie.events[-1], lambda act: (act.kind, act.target_id) == (tie.cause, tie.seat)),
    }


def _tone(tie: Relationship) -> str:
    return "bad" if tie.trust < 0 else "good"


def _towards(start: complex, goal: complex, distance: float) -> complex:
    return start + (goal - start) / abs(goal - start) * distance


def _xy(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"
