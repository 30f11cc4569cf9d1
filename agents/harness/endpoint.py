"""What all calls to one provider share: connections, and the pause after a rate limit."""

import asyncio
import random
import time
import urllib.request
from urllib.parse import urlsplit

import aiohttp

from harness.diagnosis import network_failure
from harness.profile import Profile
from harness.stream import OnChunk, read_chunks

CONNECT_SECONDS = 10.0
STALL_SECONDS = 120.0
CALL_SECONDS = 600.0  # keep-alive comments can outlast any stall limit


class Endpoint:
    def __init__(self, base_url: str) -> None:
        self._url = f"{base_url}/chat/completions"
        self._resume_at = 0.0
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=60),
            timeout=aiohttp.ClientTimeout(total=CALL_SECONDS, connect=CONNECT_SECONDS, sock_read=STALL_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=proxy_for(base_url),  # `trust_env` would look it up again, in a thread, for every request
        )

    def hold(self, seconds: float) -> None:
        """Makes every call to this endpoint wait."""
        self._resume_at = max(self._resume_at, time.monotonic() + seconds)

    async def post(self, profile: Profile, body: bytes, on_chunk: OnChunk) -> None:
        await self._wait_out_hold()
        headers = {"Content-Type": "application/json"}
        if key := profile.key.get_secret_value():
            headers["Authorization"] = f"Bearer {key}"
        try:
            async with self._session.post(self._url, data=body, headers=headers, allow_redirects=False) as response:
                await read_chunks(response, profile, on_chunk)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise network_failure(profile, error) from None  # the cause carries the request's headers

    async def close(self) -> None:
        await self._session.close()

    async def _wait_out_hold(self) -> None:
        if (left := self._resume_at - time.monotonic()) > 0:
            await asyncio.sleep(left * random.uniform(1, 1.25))  # so that the waiting calls do not return together
            await self._wait_out_hold()


_endpoints: dict[tuple[asyncio.AbstractEventLoop, str], Endpoint] = {}


def endpoint_at(base_url: str) -> Endpoint:
    place = (asyncio.get_running_loop(), base_url)
    if place not in _endpoints:
        _endpoints[place] = Endpoint(base_url)
    return _endpoints[place]


async def close_endpoints() -> None:
    """Closes the running loop's connections. Call it before the loop ends."""
    loop = asyncio.get_running_loop()
    for endpoint in [_endpoints.pop(place) for place in list(_endpoints) if place[0] is loop]:
        await endpoint.close()


def proxy_for(url: str) -> str | None:
    parts = urlsplit(url)
    if parts.hostname in ("localhost", "127.0.0.1", "::1") or urllib.request.proxy_bypass(parts.netloc):
        return None
    proxy = urllib.request.getproxies().get(parts.scheme)
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy
