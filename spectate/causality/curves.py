"""Small charts of values from 0 to 1: beliefs against the truth, and public suspicion."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ledger.beliefs import Belief
from ledger.phrases import belief_phrase
from spectate.causality.moments import Moments
from world.events import Seat

WIDTH, HEIGHT = 200, 60
CHARTS = 24  # shared among the seats
REPORTS = 30  # in a chart


def beliefs(moments: Moments) -> dict[str, Any]:
    """For each seat, the questions that it came back to most."""
    ledger = moments.ledger
    held: defaultdict[Seat, defaultdict[object, list[Belief]]] = defaultdict(lambda: defaultdict(list))
    for belief in ledger.beliefs.all:
        held[belief.seat][belief.target_id, belief.role, belief.move].append(belief)
    believers: list[dict[str, Any]] = []
    for seat, chair in moments.billing.chairs.items():
        if seat in held:
            longest = sorted(held[seat].values(), key=len, reverse=True)[: CHARTS // len(held)]
            charts = [_belief_chart(moments, each[-REPORTS:]) for each in longest]
            believers.append({"chair": chair, "brier": ledger.beliefs.brier(seat), "charts": charts})
    drawn, total = sum(len(each["charts"]) for each in believers), sum(map(len, held.values()))
    return {"believers": believers, "drawn": drawn, "total": total, "reports": REPORTS}


def suspicion(moments: Moments) -> list[dict[str, Any]]:
    """The seats that have been suspected, the most suspected first."""
    record, levels = moments.record, moments.ledger.suspicion.levels
    return [
        _suspect(moments, seat, [past[seat] for past in record.suspicions])
        for seat in sorted(record.suspected_at, key=lambda seat: -levels[seat])
    ]


def _suspect(moments: Moments, seat: Seat, levels: list[float]) -> dict[str, Any]:
    return {
        "chair": moments.billing.chairs[seat],
        "percent": round(levels[-1] * 100),
        "area": f"M0 {HEIGHT}L{' '.join(_points(levels))}V{HEIGHT}",
        "moment": moments.at(moments.record.suspected_at[seat], lambda act: act.target_id == seat),
    }


def _belief_chart(moments: Moments, reports: list[Belief]) -> dict[str, Any]:
    points = _points([each.probability for each in reports])
    truths = _points([bool(each.truth) for each in reports])
    judged = [at for at, each in enumerate(reports) if each.truth is not None]
    return {
        "sentence": moments.billing.narrate(belief_phrase(reports[-1])),
        "line": " ".join(points),
        "dots": "".join(f"M{point}h0" for point in points),
        "truths": "".join(f"M{truths[at]}h0" for at in judged),
        "errors": "".join(f"M{points[at]}L{truths[at]}" for at in judged),
        "truth": reports[-1].truth,
        "moment": moments.at(reports[-1].events[0]),
    }


def _points(values: Sequence[float]) -> list[str]:
    gaps = len(values) - 1
    return [f"{WIDTH * (at / gaps if gaps else 0.5):.0f},{HEIGHT * (1 - each):.0f}" for at, each in enumerate(values)]
