"""A deception's life, as a track of steps."""

from functools import partial
from typing import Any, NamedTuple

from ledger.beliefs import Belief
from ledger.deceptions import Deception, Step
from ledger.phrases import belief_phrase
from spectate.billing import Chair
from spectate.causality.moments import Moment, Moments
from spectate.causality.shelf import Shelf, shelve

_TRACK = ("planned", "attempted", "believed", "effective", "exposed")


class Stop(NamedTuple):
    state: str
    moment: Moment | None = None  # None if the lie has not got there
    by: Chair | None = None


def lies(moments: Moments) -> Shelf:
    """Those that can be checked lead, and the further they got the sooner."""
    ranked = sorted(moments.ledger.deceptions.all, key=lambda lie: (_weight(lie), lie.events[0]), reverse=True)
    notable = sum(map(bool, map(_weight, ranked)))
    return shelve(ranked[:notable], ranked[notable:], partial(_life, moments))


def _weight(lie: Deception) -> int:
    return bool(lie.vehicle) + sum(step.state in ("believed", "effective", "exposed") for step in lie.steps)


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
    if moment.kind == "beliefs":
        moment = moment._replace(words="", text=moments.billing.narrate(belief_phrase(_belief(moments, lie, step.n))))
    return Stop(step.state, moment, moments.billing.chairs[step.by] if step.by else None)


def _belief(moments: Moments, lie: Deception, n: int) -> Belief:
    """The report in event `n` that bears this lie out, or else another lie of the same speech."""
    told = [each for each in moments.ledger.deceptions.all if each.steps[1:2] == lie.steps[1:2]]
    reported = {(b.target_id, b.role, b.move): b for b in moments.ledger.beliefs.all if b.events[0] == n}
    aims = ((each.subject, each.role, each.move) for each in [lie, *told])
    return next(reported[aim] for aim in aims if aim in reported)
