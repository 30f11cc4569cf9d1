"""Who plays where. A rotation replays one seed, so one deal and one cast, with the entrants in every place."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from harness.profile import HOUSE, Profile
from rooms.plan import Name, RoomPlan, RoomRequest
from rooms.planning import plan_room
from seats.casting import draw_cast
from seats.character import Character
from seats.models import StoredCharacter
from world.engine import World
from world.events import Seat
from world.game import Table

RANDOM = "random"


class TournamentRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    scenario: Name
    models: list[Name] = Field(min_length=2, max_length=8, description="Each is `house`, `random` or a model.")
    games: int = Field(ge=1, le=10_000, description="Best as a multiple of k(k-1), for k entrants.")
    seats: int | None = None
    seed: int | None = Field(None, ge=-(2**63), lt=2**63, description="The first rotation's. Random if left out.")
    options: dict[str, Any] = {}
    at_once: int = Field(8, ge=1, le=64, description="How many games run together.")
    max_spend: float | None = Field(None, gt=0, description="US dollars for the whole tournament.")


class Entrant(NamedTuple):
    name: str
    profile: Profile | None
    at_random: bool = False


class Fixture(NamedTuple):
    number: int
    plan: RoomPlan
    entrants: Mapping[Seat, Entrant]
    sides: Mapping[Seat, str]  # empty in a game without sides


@dataclass(frozen=True)
class Schedule:
    entrants: Sequence[Entrant]
    games: int
    first: RoomPlan
    library: Mapping[str, Character]

    @property
    def rotation(self) -> int:
        return len(self.entrants) * (len(self.entrants) - 1)

    def fixture(self, number: int) -> Fixture:
        table, count = self.first.table, len(self.entrants)
        group, turn = divmod(number, self.rotation)
        seed = abs(self.first.seed) + group  # Random ignores a seed's sign, so a run across 0 would repeat deals
        sides = {e.data["seat"]: e.data["side"] for e in World(table, seed).events if e.kind == "role"}
        # Each stride and shift in turn puts every ordered pair of entrants in the first two places once.
        stride, shift = turn // count + 1, turn % count
        seated = {seat: self.entrants[(shift + at * stride) % count] for seat, at in _places(table, sides).items()}
        names = draw_cast(self.library, len(table.seats), seed)
        plan = replace(
            self.first,
            seed=seed,
            cast={seat: self.library[name] for seat, name in zip(table.seats, names, strict=True)},
            profiles={seat: entrant.profile for seat, entrant in seated.items()},
            random_seats=tuple(seat for seat, entrant in seated.items() if entrant.at_random),
        )
        return Fixture(number, plan, seated, sides)


def _places(table: Table, sides: Mapping[Seat, str]) -> dict[Seat, int]:
    """The seats of one side share a place, and so an entrant."""
    if not sides:
        return {seat: at for at, seat in enumerate(table.seats)}
    order = list(dict.fromkeys(table.options.identities().values()))
    return {seat: order.index(sides[seat]) for seat in table.seats}


def plan_tournament(request: TournamentRequest) -> Schedule:
    """Reads all the configuration, once."""
    shared = request.model_dump(include={"scenario", "seats", "seed", "options"})
    plans = {
        name: plan_room(RoomRequest(**shared, model=HOUSE if name == RANDOM else name, pace=0), may_spend=True)
        for name in request.models
    }
    entrants = [
        Entrant(label, plans[name].profiles["p1"], name == RANDOM)
        for name, label in zip(request.models, _labels(request.models), strict=True)
    ]
    # One model reads every game's speeches, so that all entrants' promises are judged alike.
    first = next((plan for plan in plans.values() if plan.profiles["p1"]), plans[request.models[0]])
    library = {stored.name: stored.character() for stored in StoredCharacter.objects.all()}
    return Schedule(entrants, request.games, replace(first, extraction=first.profiles["p1"]), library)


def _labels(names: Sequence[str]) -> list[str]:
    """If two entrants share a name, all are numbered, so that no label can equal another."""
    repeated = max(Counter(names).values()) > 1
    return [f"{name} #{at}" if repeated else name for at, name in enumerate(names, 1)]
