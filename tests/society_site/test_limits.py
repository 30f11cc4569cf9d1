import asyncio
import base64
import json
import resource
import select
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import aiohttp
import pytest

from society_site import limits
from society_site.clients import counted_as
from society_site.limits import LOOPBACK, MEGABYTE, Limits, Rate
from tests.support.server import Server

# Sends to a socket for as long as it is open, and prints how much that was.
FLOOD = """
import asyncio, socket
from society_site.site_server import SiteServer

async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    gone, sent = asyncio.ensure_future(receive()), 0
    while not gone.done() and sent < 50_000_000:
        await send({"type": "websocket.send", "text": "x" * 50_000})
        sent += 50_000
        await asyncio.sleep(0)
    print(sent, flush=True)

listener = socket.create_server(("127.0.0.1", 0))
listener.setblocking(False)
print(listener.getsockname()[1], flush=True)
SiteServer(application, listener.detach(), lambda: None, lambda: asyncio.sleep(0)).run()
"""


def post(server, path, body=None, headers=None):
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=20)) as http:
        http.request("POST", path, body, headers or {})
        response = http.getresponse()
        return response.status, response.read().decode()


@pytest.mark.parametrize(("path", "megabytes"), [("/api/rooms", 1), ("/login", 1), ("/api/import", 5)])
def test_a_large_body_is_refused_before_it_is_sent(server, path, megabytes):
    status, text = post(server, path, headers={"Content-Length": str(megabytes * MEGABYTE + 1)})
    assert status == 413
    assert f"{megabytes} MB" in json.loads(text)["detail"]


def test_a_body_is_measured_as_it_comes(server):
    body = b'{"scenario": "no-such-game"}'.ljust(MEGABYTE)
    assert post(server, "/api/rooms", body)[0] == 422
    assert post(server, "/api/rooms", body * 3)[0] == 413
    assert post(server, "/api/rooms", iter([body, b" "]))[0] == 413


@pytest.mark.parametrize(
    ("body", "cause"),
    [("[" * 33 + "]" * 33, "32 deep"), ("[" * 100_000, "32 deep"), ('{"a": ', "not JSON")],
    ids=["deep", "very deep", "cut"],
)
def test_a_body_that_cannot_be_taken_gets_its_cause(server, body, cause):
    status, text = post(server, "/api/rooms", body)
    assert status == 400
    assert cause in text


def test_a_rate_allows_a_burst_and_then_refills():
    now = [0.0]
    rate = Rate(burst=3, a_second=0.1, clock=lambda: now[0])
    assert [rate.take("a") for _ in range(5)] == [0, 0, 0, 10, 10]
    assert rate.take("b") == 0
    now[0] = 10
    assert [rate.take("a") for _ in range(2)] == [0, 10]


def test_requests_are_limited_for_each_address():
    held = Limits()
    refusals = [held.request_refusal("192.0.2.1", "GET", "/") for _ in range(2000)]
    assert not any(refusals[:1000])
    assert {refusal.status for refusal in refusals if refusal} == {429}
    assert not any(held.request_refusal(LOOPBACK, "GET", "/") for _ in range(6000))


def test_sockets_are_limited_in_all(monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 2)
    held = Limits()
    held.socket_opened("a")
    held.socket_opened("b")
    assert "already has 2 sockets" in held.socket_refusal("c").detail
    held.socket_closed("a")
    assert held.socket_refusal("c") is None


def test_one_subscriber_is_one_address():
    assert counted_as("2001:db8::1") == counted_as("2001:db8::2") != counted_as("2001:db8:0:1::1")
    assert counted_as("::ffff:192.0.2.1") == counted_as("192.0.2.1") != counted_as("192.0.2.2")
    assert counted_as("::1") == counted_as("127.0.0.2") == LOOPBACK


def test_password_logins_are_few_whatever_address_a_client_claims(tmp_path):
    with Server(tmp_path, "--no-demo") as server:
        paths = ["/login", "/admin/login/"] * 5 + ["/%6cogin?next=/"]
        tries = [post(server, path, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n, path in enumerate(paths)]
        assert [status for status, _ in tries] == [403] * 10 + [429]
        assert "attempts to log in" in tries[-1][1]
        assert server.request("/login")[0] == 200


async def test_a_large_message_closes_its_socket(server):
    feed = f"{server.url}/ws/rooms/{server.create(scenario='werewolf', paused=True)['id']}"
    async with aiohttp.ClientSession() as http, http.ws_connect(feed) as viewer:
        await viewer.receive_json(timeout=10)
        await viewer.send_str("x" * (limits.MESSAGE_BYTES + 1))
        assert (await viewer.receive(timeout=10)).type in (aiohttp.WSMsgType.CLOSE, aiohttp.WSMsgType.CLOSED)


async def test_two_thousand_spectators_connect_at_once(server):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
    feed = f"{server.url}/ws/rooms/{server.create(scenario='stag-hunt', paused=True)['id']}"
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        viewers = await asyncio.gather(*(http.ws_connect(feed) for _ in range(2000)))
        assert {(await viewer.receive_json(timeout=30))["status"] for viewer in viewers} == {"paused"}
        await asyncio.gather(*(viewer.close() for viewer in viewers))


def test_a_spectator_who_stops_reading_is_dropped():
    with subprocess.Popen([sys.executable, "-c", FLOOD], stdout=subprocess.PIPE, text=True) as server:
        try:
            with socket.create_connection(("127.0.0.1", int(server.stdout.readline()))) as viewer:
                viewer.sendall(
                    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %b\r\n\r\n" % base64.b64encode(bytes(16))
                )
                assert select.select([server.stdout], [], [], 30)[0], "the socket is still being fed"
                assert MEGABYTE < int(server.stdout.readline()) < 20 * MEGABYTE  # the kernel holds a few as well
        finally:
            server.terminate()
