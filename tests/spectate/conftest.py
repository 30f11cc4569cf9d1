import pytest
from channels.layers import channel_layers

from harness.endpoint import close_endpoints
from rooms import registry
from rooms.plan import RoomPlan
from seats.character import Character
from world.catalog import set_table


@pytest.fixture
async def open_room():
    """Starts paused rooms of house players, and removes every room afterwards."""

    def start(scenario="werewolf", seats=None, names=(), paused=True):
        table = set_table(scenario, seats)
        named = [*names, *(f"Player {number}" for number in range(len(names) + 1, len(table.seats) + 1))]
        cast = {seat: Character(name=name, persona="Plays.") for seat, name in zip(table.seats, named, strict=True)}
        return registry.start(RoomPlan(table, 1, cast, dict.fromkeys(table.seats), paused=paused))

    yield start
    for room in registry.newest_first():
        registry.remove(room)
    await close_endpoints()
    channel_layers.backends.clear()  # a layer's queues belong to this test's event loop
