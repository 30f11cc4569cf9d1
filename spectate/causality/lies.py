"""A deception's life, as a track of steps."""

from functools import partial
from typing import Any, NamedTuple

from ledger.deceptions import Deception, Step
from spectate.billing import Chair
from spectate.causality.moments import Moment, Moments
from spectate.causality.shelf import Shelf, shelve

_TRACK = ("planned", "attempted", "believed", "effective", "exposed")


class Stop(NamedTuple):
    state: str
    moment: Moment | None = None  # None if the lie has not got there
    by: Chair | None = None


def lies(moments: Moments) -> Shelf:
    """Those that got furthest lead."""
    ranked = sorted(moments.ledger.deceptions.all, key=lambda lie: (_weight(lie), lie.events[0]), reverse=True)
    notable = sum(map(bool, map(_weight, ranked)))
    return shelve(ranked[:notable], ranked[notable:], partial(_life, moments))


def _weight(lie: Deception) -> int:
    return sum(step.state in ("believed", "effective", "exposed") for step in lie.steps)


def _life(moments: Moments, lie: Deception) -> dict[str, Any]:
    reached: dict[str, Stop] = {step.state: _stop(moments, lie, step) for step in lie.steps}
    track = [*_TRACK[:-1], "failed"] if lie.state == "failed" else _TRACK
    return {
        "chair": moments.billing.chairs[lie.seat],
        "kind": moments.billing.mention(lie.kind),
        "stops": [reached.get(state, Stop(state)) for state in track],
    }


def _stop(moments: Moments, lie: Deception, step: Step) -> Stop:
    if step.state == "attempted":
        moment = moments.voicing(lie.vehicle) if lie.vehicle else moments.at(step.n)
    else:
        moment = moments.at(step.n, lambda act: act.target_id in (lie.seat, lie.subject))
    return Stop(step.state, moment, moments.billing.chairs[step.by] if step.by else None)
