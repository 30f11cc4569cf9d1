"""What every ledger entry has: an audience, a source, and the events behind it."""

from dataclasses import dataclass, fields
from typing import Any, Literal, NamedTuple

from world.events import Audience, Event, Seat

Source = Literal["world", "declared", "extracted", "self-reported"]


class Fact(NamedTuple):
    """An event, and its number in the ledger's view."""

    n: int
    event: Event


@dataclass(kw_only=True, eq=False)
class Entry:
    source: Source
    audience: Audience
    round: int
    events: list[int]

    def known_to(self, seat: Seat) -> bool:
        return self.audience.seats is None or seat in self.audience.seats

    def as_json(self) -> dict[str, Any]:
        shown = {field.name: _plain(getattr(self, field.name)) for field in fields(self) if field.repr}
        return shown | {"audience": "everyone" if self.audience.seats is None else sorted(self.audience.seats)}


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value._asdict() if hasattr(value, "_asdict") else value


def origin(fact: Fact, source: Source, **changes: Any) -> dict[str, Any]:
    """The fields of an entry that comes straight from one event."""
    return {"source": source, "audience": fact.event.audience, "round": fact.event.round, "events": [fact.n], **changes}


def following(entry: Entry, **changes: Any) -> dict[str, Any]:
    """The fields of an entry that comes from another."""
    basis = {"source": entry.source, "audience": entry.audience, "round": entry.round, "events": list(entry.events)}
    return {**basis, **changes}


@dataclass(kw_only=True, eq=False)
class Evidence(Entry):
    """A fact of the world that settled something."""

    kind: str
    data: dict[str, Any]


@dataclass(kw_only=True, eq=False)
class Reconciliation(Entry):
    """A promise or a claim, held against what happened. Its audience is that of the fact that settled it."""

    of: Literal["commitment", "claim"]
    seat: Seat
    verdict: str
