import pytest
from django.conf import settings
from django.contrib.auth.models import User
from django.test import AsyncClient

from harness.models import ModelProfile
from rooms import registry
from rooms.models import RoomTemplate
from tests.support.rooms import stopped

pytestmark = pytest.mark.usefixtures("starter", "live")
OPERATOR = settings.OPERATOR_TOKEN


async def call(method, path, body=None, token=None, client=None, **headers):
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    send = getattr(client or AsyncClient(enforce_csrf_checks=True), method)
    extra = {} if method == "get" else {"data": body or {}, "content_type": "application/json"}
    return await send(f"/api{path}", headers=headers, **extra)


async def create(token=None, **room):
    response = await call("post", "/rooms", {"scenario": "werewolf", "pace": 0, "paused": True} | room, token)
    assert response.status_code == 201, response.json()
    return response.json()["id"], response.json()["owner_token"]


@pytest.mark.parametrize("who", ["stranger", "wrong token", "another owner", "owner", "operator"])
async def test_who_may_do_what(who):
    (room, owner), (_, other) = await create(), await create()
    token = {"stranger": None, "wrong token": "é", "another owner": other, "owner": owner, "operator": OPERATOR}[who]
    guarded = 200 if who in ("owner", "operator") else 403
    for method, path, status in [
        ("get", "", 200),
        ("get", "?view=postgame", 403),
        ("get", "?view=p10", 422),
        ("get", "?view=omniscient", guarded),
        ("get", "?view=p1", guarded),
        ("get", "/metrics", guarded),
        ("post", "/resume", guarded),
        ("post", "/pause", guarded),
        ("delete", "", guarded),
    ]:
        assert (await call(method, f"/rooms/{room}{path}", token=token)).status_code == status, (method, path)


async def test_a_finished_game_in_each_view():
    room, owner = await create(paused=False, seed=987654321)
    await stopped(registry.find(room))
    public = await call("get", f"/rooms/{room}")
    assert public.content == (await call("get", f"/rooms/{room}", token=owner)).content
    assert b"987654321" not in public.content
    events = public.json()["events"]
    assert [event["n"] for event in events] == list(range(1, len(events) + 1))
    assert (await call("get", f"/rooms/{room}?after=5")).json()["events"] == events[5:]
    kinds = {event["kind"] for event in (await call("get", f"/rooms/{room}?view=postgame")).json()["events"]}
    assert "role" in kinds - {event["kind"] for event in events}
    assert "reason" not in kinds
    assert (await call("post", f"/rooms/{room}/resume", token=owner)).status_code == 409


@pytest.mark.parametrize(
    ("room", "status", "message"),
    [
        ({"scenario": "chess"}, 422, "no game called 'chess'"),
        ({"scenario": "werewolf", "seats": 40}, 422, "6 to 12 seats"),
        ({"scenario": "werewolf", "pace": 0.01}, 422, "pace: the slowest"),
        ({"scenario": "werewolf", "colour": 1}, 422, "colour"),
        ({"scenario": "werewolf", "cast": ["Nobody"]}, 422, "no character called 'Nobody'"),
        ({"template": "Nothing"}, 422, "no room template"),
        ({}, 422, "Name a game"),
        ({"scenario": "werewolf", "model": "gpt"}, 403, "Log in"),
        ({"scenario": "werewolf", "models": ["house", "gpt"]}, 403, "Log in"),
    ],
)
async def test_a_bad_request_gets_one_clear_message(room, status, message):
    response = await call("post", "/rooms", room)
    assert response.status_code == status
    assert message in response.json()["detail"]
    assert registry.newest_first() == []


async def test_visitors_rooms_are_capped_and_the_operators_are_not(settings):
    settings.MAX_VISITOR_ROOMS = 1
    await create()
    assert (await call("post", "/rooms", {"scenario": "werewolf"})).status_code == 429
    await create(OPERATOR)


async def test_a_browser_needs_the_csrf_token():
    client = AsyncClient(enforce_csrf_checks=True)
    await client.aforce_login(await User.objects.acreate(username="admin", is_staff=True))
    room, _ = await create()
    assert (await call("get", f"/rooms/{room}/metrics", client=client)).status_code == 200
    assert (await call("delete", f"/rooms/{room}", client=client)).status_code == 403
    assert (await call("post", "/rooms", {"scenario": "werewolf"}, Origin="http://other.test")).status_code == 403


async def test_every_starter_template_starts_and_a_request_overrides_it():
    async for template in RoomTemplate.objects.all():
        response = await call("post", "/rooms", {"template": template.name, "paused": True, "pace": 7})
        room = registry.find(response.json()["id"])
        assert (room.table.game.id, room.reveal, room.pace) == (template.scenario, template.reveal, 7)


async def test_a_templates_own_language_and_seat_models_hold_unless_the_request_says_otherwise():
    profile = await ModelProfile.objects.acreate(name="paid", base_url="http://127.0.0.1:9/v1", model="m")
    template = await RoomTemplate.objects.acreate(name="Mixed", scenario="prisoners-dilemma", language="zh-hans")
    await template.seat_models.acreate(seat="p2", profile=profile)
    assert "Mixed" not in (await AsyncClient().get("/")).text
    assert (await call("post", "/rooms", {"template": "Mixed"})).status_code == 403
    room = registry.find((await call("post", "/rooms", {"template": "Mixed", "model": "house"})).json()["id"])
    assert (room.language, set(room.models.values())) == ("zh-hans", {"house"})
