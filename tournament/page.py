"""The HTML report: one file, with no script and nothing to fetch."""

from collections.abc import Mapping
from typing import Any

from django.template.loader import render_to_string

from tournament import sheets
from tournament.schemas import Interval, Results

_ROW, _LEFT, _WIDTH, _TICKS = 44, 24, 472, 4  # in the units of the chart's viewBox


def as_html(results: Results) -> str:
    groups = {"": {entrant.name: entrant for entrant in results.entrants}} | {
        f" as {side}": {entrant.name: entrant.sides[side] for entrant in sheets.on(side, results)}
        for side in sheets.sides_of(results)
    }
    charts = []
    for suffix, records in groups.items():
        charts.append(_chart(f"Rating{suffix}", {name: each.rating for name, each in records.items()}, ".1f"))
        charts.append(_chart(f"Wins{suffix}", {name: each.win_rate for name, each in records.items()}, ".0%", (0, 1)))
    context = {
        "results": results,
        "options": results.options.items(),
        "headline": sheets.headline(results),
        "verdicts": sheets.verdicts(results),
        "sheets": sheets.sheets(results),
        "charts": filter(None, charts),
    }
    return render_to_string("tournament/report.html", context)


def _chart(
    title: str, intervals: Mapping[str, Interval | None], form: str, span: tuple[float, float] | None = None
) -> dict[str, Any] | None:
    known = {name: interval for name, interval in intervals.items() if interval}
    if not known:
        return None
    low, high = span or (min(each.low for each in known.values()) - 1, max(each.high for each in known.values()) + 1)

    def x(value: float) -> int:
        return round(_LEFT + _WIDTH * (value - low) / (high - low))

    rows = [
        {"name": name, "text": sheets.spread(each, form), "y": at * _ROW} | {end: x(value) for end, value in each}
        for at, (name, each) in enumerate(known.items())
    ]
    ticks = [low + (high - low) * at / _TICKS for at in range(_TICKS + 1)]
    return {"title": title, "rows": rows, "floor": len(rows) * _ROW, "ticks": [(x(t), f"{t:{form}}") for t in ticks]}
