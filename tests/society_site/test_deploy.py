"""Behind a reverse proxy, which these tests play, and on the way down."""

import asyncio
import json

import aiohttp
import pytest

from society_site.clients import Client
from society_site.limits import SOCKETS_AN_ADDRESS
from society_site.public_url import public_origin
from tests.support.server import Server, society

SITE = "https://society.test"


def proxied(address="192.0.2.1"):
    return {"Host": "society.test", "Origin": SITE, "X-Forwarded-Proto": "https", "X-Forwarded-For": address}


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("public"), "--no-demo", SOCIETY_PUBLIC_URL=SITE) as running:
        yield running


def test_the_deployment_check_is_clean(tmp_path):
    done = society(tmp_path, "check", "--deploy", "--fail-level", "WARNING", SOCIETY_PUBLIC_URL=SITE)
    assert (done.returncode, done.stdout.strip()) == (0, "System check identified no issues (0 silenced)."), done.stderr


@pytest.mark.parametrize("text", ["http://society.test", "society.test", f"{SITE}/games", "https://a@society.test"])
def test_a_public_url_is_an_https_origin(text):
    assert public_origin("https://Society.test:443/") == SITE
    with pytest.raises(SystemExit, match="SOCIETY_PUBLIC_URL"):
        public_origin(text)


def test_a_proxy_is_believed_only_when_there_is_one_and_on_loopback(settings):
    claims = "198.51.100.1, 192.0.2.1", "https"
    assert Client.of("127.0.0.1", *claims) == ("127.0.0.1", "http")
    settings.PUBLIC_URL = SITE
    assert Client.of("127.0.0.1", *claims) == ("192.0.2.1", "https")
    assert Client.of("192.0.2.9", *claims) == ("192.0.2.9", "http")
    assert Client.of("127.0.0.1", "nonsense", "gopher") == ("127.0.0.1", "http")


async def test_pages_are_https_only(public):
    _, headers, _ = public.request("/login", headers=proxied())
    assert "max-age=31536000" in headers["Strict-Transport-Security"]
    assert "Secure" in headers["Set-Cookie"]
    async with aiohttp.ClientSession(public.url) as http:
        assert (await http.get("/login", allow_redirects=False)).headers["Location"] == f"{SITE}/login"
        assert (await http.get("/api/health", allow_redirects=False)).status == 200


async def test_sockets_are_counted_for_the_address_that_the_proxy_names(public):
    room = {"scenario": "stag-hunt", "paused": True}
    feed = (
        "/ws/rooms/" + json.loads(public.request("/api/rooms", room, token=public.operator, headers=proxied())[2])["id"]
    )
    async with aiohttp.ClientSession(public.url, connector=aiohttp.TCPConnector(limit=0)) as http:
        viewers = await asyncio.gather(*(http.ws_connect(feed, headers=proxied()) for _ in range(SOCKETS_AN_ADDRESS)))
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await http.ws_connect(feed, headers=proxied())
        viewers.append(await http.ws_connect(feed, headers=proxied("192.0.2.2")))
        await asyncio.gather(*(viewer.close() for viewer in viewers))
        await (await http.ws_connect(feed, headers=proxied())).close()


async def test_sigterm_tells_viewers_saves_the_game_and_exits_cleanly(tmp_path, capfd):
    with Server(tmp_path, "--no-demo") as server:
        room = server.create(scenario="werewolf", archive=True)["id"]
        async with (
            aiohttp.ClientSession(server.url) as http,
            http.ws_connect(f"/ws/rooms/{room}", timeout=aiohttp.ClientWSTimeout(ws_receive=20)) as viewer,
        ):
            while not (await viewer.receive_json())["n"]:
                pass
            server.process.terminate()
            frames = [message.json() async for message in viewer]
        assert (frames[-1]["status"], viewer.close_code) == ("ended", 4410)
        assert server.process.wait(10) == 0
    assert json.loads((tmp_path / "archives" / f"{room}.json").read_text())
    assert capfd.readouterr().err == ""
