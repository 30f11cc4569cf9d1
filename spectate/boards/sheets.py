"""A round's facts, filed so that a template can reach them by name."""

from itertools import chain
from operator import attrgetter
from typing import Any

from spectate.stage import Round

Sheet = dict[str, Any]


def sheet_of(round: Round) -> Sheet:
    """The newest data of each kind of event, and of each tool's moves. `by` has the same for each seat."""
    told = sorted(chain.from_iterable(round.told.values()), key=attrgetter("n"))
    sheet: Sheet = {"number": round.number, "told": told, "by": {}}
    for each in told:
        kind, data = each.event.kind, each.event.data
        for name in (kind, data.get("tool", kind)) if kind == "move" else (kind,):
            sheet[name] = data
            if seat := data.get("seat"):
                sheet["by"].setdefault(name, {})[seat] = data
    return sheet
