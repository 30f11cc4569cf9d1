from dataclasses import replace

import pytest

from rooms import registry
from seats.character import Character
from tests.support.rooms import plan


@pytest.fixture
def open_room(live):
    """Starts rooms of house players, paused unless told otherwise."""

    def start(scenario="werewolf", seats=None, names=(), paused=True):
        planned = plan(scenario, seats, paused=paused)
        seats = planned.table.seats
        named = [*names, *(f"Player {number}" for number in range(len(names) + 1, len(seats) + 1))]
        cast = {seat: Character(name=name, persona="Plays.") for seat, name in zip(seats, named, strict=True)}
        return registry.start(replace(planned, cast=cast))

    return start
