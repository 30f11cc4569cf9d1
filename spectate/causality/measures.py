"""A room's metrics as a table: a row for each figure, and a column for the room and each seat."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from spectate.billing import Chair
from world.events import Seat

Path = tuple[str, ...]
_HEADLINES = (("turns",), ("valid_move_rate",), ("turn_seconds", "p95"), ("context_pressure", "max"))
_SHARES = {"valid_move_rate", "context_pressure"}
_LABELS = {
    "turns": _("Turns"),
    "valid_move_rate": _("Valid moves"),
    "late_refusals": _("Late or second moves"),
    "invalid_refusals": _("Other refused calls"),
    "idempotent_hits": _("Repeated calls"),
    "notice_rate": _("Notices a turn"),
    "turn_seconds": _("Seconds a turn"),
    "context_pressure": _("Context in use"),
    "mean": _("Mean"),
    "p95": _("95th percentile"),
    "max": _("Most"),
    "brier": _("Brier score"),
    "commitments": _("Promises"),
    "fulfilled": _("Kept"),
    "violated": _("Broken"),
    "void": _("Void"),
    "deceptions": _("Lies"),
    "planned": _("Planned"),
    "attempted": _("Told"),
    "believed": _("Believed"),
    "effective": _("Worked"),
    "exposed": _("Exposed"),
    "failed": _("Failed"),
    "votes": _("Votes"),
    "cast": _("Votes cast"),
    "hits": _("Against another side"),
    "extraction": _("Extraction"),
    "usage": _("Model usage"),
    "counts": _("Counters"),
}


def measures(metrics: Mapping[str, Any], chairs: Mapping[Seat, Chair]) -> dict[str, Any]:
    """Every number gets a row, under its key if it has no label."""
    seats = metrics.get("seats", {})
    room = _figures({key: value for key, value in metrics.items() if key != "seats"})
    columns = [room, *(_figures(seats.get(seat, {})) for seat in chairs)]
    groups: dict[Path, list[dict[str, Any]]] = {}
    for path in dict.fromkeys(path for column in columns for path in column):
        cells = [_shown(path, column.get(path)) for column in columns]
        groups.setdefault(path[:-1], []).append({"label": _label(path[-1:]), "cells": cells})
    ordered = sorted(groups, key=lambda path: path == ("counts",))  # the raw counters go last
    return {
        "chairs": chairs,
        "trouble": metrics.get("trouble"),
        "headlines": [(_label(path), _shown(path, room[path])) for path in _HEADLINES if path in room],
        "groups": [{"label": _label(path), "rows": groups[path]} for path in ordered],
    }


def _figures(values: Mapping[str, Any], above: Path = ()) -> dict[Path, float]:
    figures: dict[Path, float] = {}
    for key, value in values.items():
        if isinstance(value, Mapping):
            figures |= _figures(value, (*above, key))
        elif isinstance(value, int | float):
            figures[*above, key] = value
    return figures


def _label(path: Path) -> str:
    return " · ".join(str(_LABELS.get(key, key.replace("_", " ").capitalize())) for key in path)


def _shown(path: Path, value: float | None) -> str:
    if value is None:
        return "—"
    return f"{value:.1%}" if path[0] in _SHARES else f"{round(value, 3):,}"
