import sqlite3
import stat
from contextlib import closing

import aiohttp
import pytest

from society_site.folders import SHIPPED


def test_pages_have_a_content_security_policy_and_static_files_are_served(server):
    _, headers, _ = server.request("/")
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert server.request("/static/admin/css/base.css")[0] == 200
    assert "https://" not in server.request("/api/docs")[2]


async def test_static_text_arrives_gzipped_and_whole(server):
    async with aiohttp.ClientSession() as http:
        response = await http.get(f"{server.url}/static/vendor/idiomorph/idiomorph.min.js")
        assert response.headers["Content-Encoding"] == "gzip"
        assert await response.read() == (SHIPPED / "static/vendor/idiomorph/idiomorph.min.js").read_bytes()


def test_an_unknown_host_is_refused(server):
    assert server.request("/api/health", headers={"Host": "other.test"})[0] == 400


def test_the_secret_key_is_generated_and_private(server):
    env = server.data / ".env"
    assert stat.S_IMODE(env.stat().st_mode) == 0o600
    assert len(env.read_text().partition("SOCIETY_SECRET_KEY=")[2]) > 50


async def test_the_login_link_works_once_and_sets_no_password(server):
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
        assert (await http.get(server.login_link)).status == 200
        assert (await http.get(f"{server.url}/admin/", allow_redirects=False)).status == 200
        assert (await http.get(server.login_link)).status == 403
    with closing(sqlite3.connect(server.data / "society.sqlite3")) as database:
        assert [password[0] for (password,) in database.execute("select password from auth_user")] == ["!"]


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://other.test"}, {"Origin": "http://127.0.0.1:1"}, {"Host": "other.test"}]
)
async def test_a_socket_from_another_site_is_refused(server, headers):
    feed = f"{server.url}/ws/rooms/{server.create(scenario='werewolf', paused=True)['id']}"
    async with aiohttp.ClientSession() as http:
        await (await http.ws_connect(feed, origin=server.url)).close()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await http.ws_connect(feed, headers=headers)
