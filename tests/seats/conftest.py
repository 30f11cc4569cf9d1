import pytest

from harness.mock import MockProvider
from tests.support.seat import Seat


@pytest.fixture
async def seat(live):
    seats = []
    async with MockProvider() as provider:
        yield lambda *args, **profile: seats.append(Seat(provider, *args, **profile)) or seats[-1]
    for each in seats:
        each.room.end()
