"""Rooms without a database."""

import asyncio

from django.conf import settings

from rooms.plan import RoomPlan
from seats.casting import read_characters
from world.catalog import set_table

CHARACTERS = read_characters(settings.STARTER_DIR / "characters.json")


def plan(scenario="werewolf", seats=None, options=None, *, seed=1, profile=None, profiles=None, **more):
    """`profile` plays every seat, and `profiles` single seats. The others are house players."""
    table = set_table(scenario, seats, options)
    seated = dict.fromkeys(table.seats, profile) | (profiles or {})
    return RoomPlan(table, seed, dict(zip(table.seats, CHARACTERS, strict=False)), seated, **more)


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


async def stopped(room):
    await until(lambda: room.status != "running")
    return room


def of_kind(events, kind):
    return [event.data for event in events if event.kind == kind]
