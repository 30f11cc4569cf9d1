import json

import pytest
from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.conf import settings
from django.test import AsyncClient

from spectate.portraits import portrait_url
from spectate.routing import websocket_urlpatterns
from tests.spectate.staging import MARKUP, show, speech
from tests.support.rooms import until

pytestmark = pytest.mark.usefixtures("starter")
WHO = [("stranger", False), ("neighbour", False), ("owner", True), ("operator", True)]


@pytest.fixture
async def scene(open_room):
    """A room, and the headers of each kind of visitor. The neighbour owns another room."""
    (room, token), (_, other) = open_room(), open_room()
    await show(room)
    tokens = {"neighbour": other, "owner": token, "operator": settings.OPERATOR_TOKEN}
    return room, {"stranger": {}} | {who: {"Authorization": f"Bearer {token}"} for who, token in tokens.items()}


async def get(path, headers=None):
    return await AsyncClient().get(path, headers=headers)


def socket(path, headers=None):
    pairs = [(name.lower().encode(), value.encode()) for name, value in (headers or {}).items()]
    return WebsocketCommunicator(AuthMiddlewareStack(URLRouter(websocket_urlpatterns)), path, pairs)


@pytest.mark.parametrize(("who", "entitled"), WHO)
async def test_the_public_page_offers_controls_and_views_to_those_entitled_and_roles_to_nobody(scene, who, entitled):
    room, headers = scene
    page = (await get(f"/rooms/{room.id}", headers[who])).text
    assert "Night 1" in page
    assert "is dealt" not in page
    assert [mark in page for mark in ('id="controls"', "?view=omniscient", "?view=p1")] == [entitled] * 3


@pytest.mark.parametrize(("who", "entitled"), WHO)
@pytest.mark.parametrize(("view", "roles"), [("omniscient", 9), ("p1", 1)])
async def test_secret_views_open_only_to_those_entitled(scene, who, entitled, view, roles):
    room, headers = scene
    page = await get(f"/rooms/{room.id}?view={view}", headers[who])
    assert (page.status_code, page.text.count("is dealt")) == ((200, roles) if entitled else (403, 0))
    live = socket(f"/ws/rooms/{room.id}?view={view}", headers[who])
    assert (await live.connect())[0] == entitled
    await live.disconnect()


async def test_the_postgame_opens_to_anyone_once_the_game_has_finished(scene):
    room, headers = scene
    early = await get(f"/rooms/{room.id}?view=postgame", headers["operator"])
    assert early.status_code == 403
    assert "opens when the game has finished" in early.text
    room.resume()
    await until(lambda: room.status == "finished")
    page = (await get(f"/rooms/{room.id}?view=postgame")).text
    assert page.count("is dealt") == 9
    assert "to the team" not in page
    assert f"/rooms/{room.id}?view=postgame" in (await get("/")).text


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/rooms/nowhere", 404, "no such room"),
        ("/rooms/{id}?view=p99", 422, "A view is public"),
        ("/new/chess", 404, "no page at this address"),
    ],
)
async def test_a_bad_address_gets_a_clear_page(scene, path, status, words):
    page = await get(path.format(id=scene[0].id))
    assert page.status_code == status
    assert words in page.text


@pytest.mark.parametrize("tail", ["nowhere", "{id}?view=p99", "{id}?after=-1", "{id}?after=x", "{id}?view=postgame"])
async def test_a_bad_socket_is_refused_at_the_handshake(scene, tail):
    live = socket("/ws/rooms/" + tail.format(id=scene[0].id))
    assert (await live.connect())[0] is False
    await live.disconnect()


async def test_a_socket_starts_after_the_number_that_it_gives(scene):
    room, _ = scene
    await show(room, speech("p1", "old"))
    after = len(room.events("public"))
    await show(room, speech("p2", "new"))
    live = socket(f"/ws/rooms/{room.id}?after={after}")
    await live.connect()
    frame = json.loads(await live.receive_from())
    await live.disconnect()
    assert ["<p>new</p>" in line for line in frame["lines"]] == [True]


async def test_markup_in_a_name_or_speech_stays_text(open_room):
    room, token = open_room(names=[MARKUP])
    await show(room, speech("p1", MARKUP))
    for path in ("/", f"/rooms/{room.id}", f"/rooms/{room.id}?view=p1"):
        page = (await get(path, {"Authorization": f"Bearer {token}"})).text
        assert "&lt;img src=x" in page
        assert "<img src=x" not in page


async def test_a_portrait_may_be_cached_and_a_room_page_may_not(scene):
    face = await get(portrait_url("Amara"))
    assert face["Content-Type"] == "image/svg+xml"
    assert "immutable" in face["Cache-Control"]
    assert "no-store" in (await get(f"/rooms/{scene[0].id}"))["Cache-Control"]
