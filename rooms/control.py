"""An owner's finer controls: one seat's pause, its model, and the room's cap."""

from asgiref.sync import sync_to_async

from harness.lookup import UnknownModel, find_profile
from harness.profile import HOUSE
from rooms.access import Visitor
from rooms.errors import BadRequest, NotAllowed, WrongTime
from rooms.room import Room
from seats.player import Player
from world.events import Seat


def hold_seat(visitor: Visitor, room_id: str, seat: Seat, held: bool) -> Room:
    room, _ = _player(visitor, room_id, seat)
    if room.seat_digests:
        raise NotAllowed(
            "Where people play, pausing one seat would show whether it is asked in secret. Pause the room."
        )
    room.released[seat].clear() if held else room.released[seat].set()
    return room


async def swap_model(visitor: Visitor, room_id: str, seat: Seat, model: str) -> Room:
    room, player = _player(visitor, room_id, seat)
    if model != HOUSE and not visitor.logged_in:
        raise NotAllowed("Log in to seat a model.")
    if room.status != "paused" and room.released[seat].is_set():
        raise WrongTime("Pause the seat or the room before changing its model.")
    try:
        profile = None if model == HOUSE else await sync_to_async(find_profile)(model)
    except UnknownModel as error:
        raise BadRequest(str(error)) from None
    player.swap(profile)
    room.relabel(seat, model)
    return room


def set_cap(visitor: Visitor, room_id: str, cap: float) -> Room:
    room = visitor.control(room_id)
    if not visitor.logged_in:
        raise NotAllowed("Log in to change a spending cap.")
    room.spending.cap = cap
    return room


def _player(visitor: Visitor, room_id: str, seat: Seat) -> tuple[Room, Player]:
    room = visitor.control(room_id)
    room.require_live()
    if not isinstance(player := room.players.get(seat), Player):
        raise BadRequest("That is not a seat of this room that a model or a house player holds.")
    return room, player
