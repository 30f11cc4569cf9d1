import asyncio

import pytest
from django.contrib.auth.models import User
from django.test import AsyncClient

from harness.mock import MockProvider, Plain
from harness.profile import Profile
from harness.usage import TokenUsage
from rooms import registry
from rooms.estimate import estimate
from rooms.headless import play_through
from rooms.spending import cost
from spectate.feed import feed_of
from tests.rooms.test_api import OPERATOR, call
from tests.support.rooms import plan, stopped, until

pytestmark = pytest.mark.usefixtures("starter", "live")
USAGE = TokenUsage(input=1_000_000, cached=750_000, output=100_000)


@pytest.mark.parametrize(
    ("url", "prices", "dollars"),
    [
        ("https://api.example.com/v1", {"input_price": 2, "cached_price": 0.2, "output_price": 10}, 0.5 + 0.15 + 1),
        ("https://api.example.com/v1", {}, 3 + 1.5),
        ("http://127.0.0.1:8080/v1", {}, 0),
        ("http://localhost/v1", {"input_price": 1}, 1),
    ],
)
def test_cost(url, prices, dollars):
    assert cost(Profile(name="m", model="m", base_url=url, **prices), USAGE) == pytest.approx(dollars)


async def test_a_room_pauses_at_its_cap_until_it_is_raised():
    async with MockProvider() as provider:
        priced = provider.profile(input_price=1000, output_price=1000)
        room, owner = registry.start(plan("prisoners-dilemma", profile=priced, spending_cap=5))
        await stopped(room)
        assert (room.status, "$5.00 cap" in room.trouble) == ("paused", True)
        assert 5 <= room.spending.total < 15
        path = f"/rooms/{room.id}"
        assert (await call("post", f"{path}/resume", token=owner)).status_code == 409
        assert (await call("put", f"{path}/cap", {"spending_cap": 9999}, owner)).status_code == 403
        assert (await call("put", f"{path}/cap", {"spending_cap": 9999}, OPERATOR)).status_code == 200
        await call("post", f"{path}/resume", token=owner)
        assert (await stopped(room)).status == "finished"
    assert room.metrics()["seats"]["p1"]["usage"]["cost"] > 0


async def test_a_held_seat_waits_and_its_next_model_gets_its_history(monkeypatch):
    async with MockProvider() as provider:
        monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
        room, owner = registry.start(plan("prisoners-dilemma", options={"rounds": 40}))
        seat = f"/rooms/{room.id}/seats/p1"
        assert (await call("put", f"{seat}/model", {"model": "mock"}, OPERATOR)).status_code == 409
        await until(lambda: room.world.moves)
        await call("post", f"{seat}/pause", token=owner)
        await asyncio.sleep(0.2)
        moves = len(room.world.moves)
        assert (await call("put", f"{seat}/model", {"model": "mock"}, owner)).status_code == 403
        assert (await call("put", f"{seat}/model", {"model": "mock"}, OPERATOR)).json()["seats"][0]["model"] == "mock"
        assert len(room.world.moves) <= moves + 2 < 80
        await call("post", f"{seat}/resume", token=owner)
        await until(lambda: provider.requests)
        room.end()
    assert "Round 1 of 40" in provider.requests[0]["messages"][1]["content"]
    assert "choose_move" in str([message.get("tool_calls") for message in provider.requests[0]["messages"]])


async def test_a_stuck_seat_can_be_handed_to_a_house_player_from_the_control_page():
    client = AsyncClient()
    await client.aforce_login(await User.objects.acreate(username="admin", is_staff=True))
    async with MockProvider() as provider:
        provider.queue(Plain(401, {"error": {"message": "no"}}))
        room, _ = registry.start(plan("prisoners-dilemma", profiles={"p1": provider.profile()}))
        await stopped(room)
    page = f"/rooms/{room.id}/control"
    assert "cannot play" in (await client.get(page)).text
    assert "Tokens in" in (await client.get(f"/rooms/{room.id}/spend")).text
    assert "scripted" not in feed_of(room, "public").screen.parts["p1"]
    assert (await client.post(page, {"action": "swap", "seat": "p1", "model": "house"})).status_code == 302
    assert "scripted" in feed_of(room, "public").screen.parts["p1"]
    room.resume()
    assert (await stopped(room)).status == "finished"


async def test_the_estimate_is_of_the_right_size():
    async with MockProvider() as provider:
        planned = plan("public-goods", profile=provider.profile(input_price=1, output_price=1))
        room = await play_through(planned)
    assert 0.5 < estimate(planned).cost / room.spending.total < 2
