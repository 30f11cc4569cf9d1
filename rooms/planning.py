"""Turns a request into a plan, from the configuration database."""

import secrets
from itertools import cycle
from typing import get_args

from harness.lookup import UnknownModel, find_profile
from harness.profile import HOUSE
from rooms.errors import BadRequest, NotAllowed
from rooms.language import active_language, localised
from rooms.models import RoomTemplate
from rooms.plan import RoomPlan, RoomRequest, TalkMode
from seats.casting import draw_cast
from seats.character import Character
from seats.models import StoredCharacter
from world.catalog import BadTable, set_table


def plan_room(request: RoomRequest, *, may_spend: bool) -> RoomPlan:
    request = _with_template(request, active_language())
    if request.scenario is None:
        raise BadRequest("Name a game in `scenario`, or a room template in `template`.")
    names = request.models or [request.model]
    if {*names, request.extraction_model or HOUSE} != {HOUSE} and not may_spend:
        raise NotAllowed("Log in to start a room on a model. Visitors may start rooms of house players.")
    options = dict(request.options)
    talk = options.pop("talk", request.talk)  # it is every game's option, though no game's rules know of it
    if talk not in (None, *get_args(TalkMode)):
        raise BadRequest("Bad option 'talk': it is ordered or brisk.")
    try:
        table = set_table(request.scenario, request.seats, options)
        extraction = find_profile(request.extraction_model) if request.extraction_model else None
        profiles = [None if name == HOUSE else find_profile(name) for name in names]
    except (BadTable, UnknownModel) as error:
        raise BadRequest(str(error)) from None
    if len(names) > len(table.seats):
        raise BadRequest(f"{len(names)} models were named for {len(table.seats)} seats.")
    if request.humans and request.seed is not None:
        raise BadRequest("A room with a human seat takes no seed: whoever chose it could work out the deal.")
    if unknown := set(request.humans) - set(table.seats):
        raise BadRequest(f"There is no seat {min(unknown)!r}. The seats are p1 to {table.seats[-1]}.")
    humans = tuple(seat for seat in table.seats if seat in request.humans)
    seed = secrets.randbits(63) if request.seed is None else request.seed
    characters = (localised(each, request.language) for each in choose_cast(request.cast, len(table.seats), seed))
    cast = dict(zip(table.seats, characters, strict=True))
    seated = dict(zip((seat for seat in table.seats if seat not in humans), cycle(profiles), strict=False))
    return RoomPlan(
        table,
        seed,
        cast,
        seated,
        request.pace,
        request.paused,
        request.reveal,
        talk=talk,
        extraction=extraction,
        language=request.language,
        archive=request.archive,
        humans=humans,
        spending_cap=request.spending_cap,
        turn_seconds=request.turn_seconds,
    )


def _with_template(request: RoomRequest, language: str) -> RoomRequest:
    if request.template is None:
        return request
    template = RoomTemplate.objects.filter(name=request.template).first()
    if template is None:
        raise BadRequest(f"There is no room template called {request.template!r}.")
    given = request.model_dump(exclude_unset=True, exclude_none=True)
    if "model" in given:  # it is for every seat, those with a model of their own too
        given.setdefault("models", [])
    return RoomRequest(
        **{"language": language} | template.defaults() | given | {"options": template.options | request.options}
    )


def choose_cast(wanted: list[str], seats: int, seed: int) -> list[Character]:
    library = {stored.name: stored for stored in StoredCharacter.objects.all()}
    if unknown := [name for name in wanted if name not in library]:
        raise BadRequest(f"There is no character called {unknown[0]!r}.")
    if len(library) < seats:
        raise BadRequest(f"{seats} seats need as many characters, and there are {len(library)}. Add some in the admin.")
    return [library[name].character() for name in draw_cast(library, seats, seed, wanted)]
