"""Feelings and trust, moved by rules. A seat is moved only by what it has witnessed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ledger.entries import Entry, following
from world.events import Seat

CALMING = 0.6  # the share of a feeling that outlasts a round
FRIENDSHIP = 1.5  # how much more a hurt costs at full trust
CAUSES_KEPT = 8


class Temperament(Protocol):
    @property
    def trust(self) -> float: ...
    @property
    def volatility(self) -> float: ...


class Appraisal(NamedTuple):
    trust: float
    anger: float = 0
    fear: float = 0
    joy: float = 0


APPRAISALS = {
    "accusation": Appraisal(-0.15, anger=0.2, fear=0.15),
    "threat": Appraisal(-0.15, anger=0.1, fear=0.25),
    "rejection": Appraisal(-0.05, anger=0.1),
    "defense": Appraisal(0.15, fear=-0.1, joy=0.15),
    "endorsement": Appraisal(0.1, joy=0.1),
    "acceptance": Appraisal(0.05, joy=0.05),
    "alliance-proposal": Appraisal(0.08, joy=0.05),
    "apology": Appraisal(0.08, anger=-0.2),
    "against": Appraisal(-0.2, anger=0.2, fear=0.2),
    "for": Appraisal(0.1, joy=0.1),
    "fulfilled": Appraisal(0.15, joy=0.15),
    "violated": Appraisal(-0.35, anger=0.4, joy=-0.3),
    "false": Appraisal(-0.3, anger=0.3),
}


@dataclass
class Feelings:
    anger: float = 0
    fear: float = 0
    joy: float = 0


@dataclass(kw_only=True, eq=False)
class Relationship(Entry):
    """How far `seat` trusts `target_id`, from -1 to 1. Its source and audience are those of its latest cause."""

    seat: Seat
    target_id: Seat
    trust: float
    cause: str


class Minds:
    def __init__(self, temperaments: Mapping[Seat, Temperament]) -> None:
        self.feelings = {seat: Feelings() for seat in temperaments}
        self.relationships: dict[tuple[Seat, Seat], Relationship] = {}
        self.gone: set[Seat] = set()  # out of the game, and moved no more
        self._temperaments = temperaments

    def trust(self, seat: Seat, other: Seat) -> float:
        known = self.relationships.get((seat, other))
        return known.trust if known else round((self._temperaments[seat].trust - 0.5) * 0.4, 3)

    def appraise(self, seat: Seat | None, other: Seat, cause: str, entry: Entry, weight: float = 1) -> None:
        """`other` did `cause` to `seat`."""
        appraisal = APPRAISALS.get(cause)
        if appraisal is None or seat is None or seat not in self.feelings or seat == other or not entry.known_to(seat):
            return
        if seat in self.gone:
            return
        temperament, trust = self._temperaments[seat], self.trust(seat, other)
        force = weight * (0.5 + temperament.volatility)
        force *= 1 + FRIENDSHIP * max(trust, 0) if appraisal.trust < 0 else 0.5 + temperament.trust
        feelings = self.feelings[seat]
        for name in ("anger", "fear", "joy"):
            setattr(feelings, name, clamp(getattr(feelings, name) + force * getattr(appraisal, name)))
        earlier = self.relationships.get((seat, other))
        causes = [*(earlier.events if earlier else ()), *entry.events][-CAUSES_KEPT:]
        self.relationships[seat, other] = Relationship(
            **following(entry, events=causes),
            seat=seat,
            target_id=other,
            trust=clamp(trust + force * appraisal.trust, -1),
            cause=cause,
        )

    def calm(self) -> None:
        for seat, now in self.feelings.items():
            self.feelings[seat] = Feelings(*(clamp(level * CALMING) for level in (now.anger, now.fear, now.joy)))


def clamp(value: float, least: float = 0) -> float:
    return round(min(max(value, least), 1), 3)
