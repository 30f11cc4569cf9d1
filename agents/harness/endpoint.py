"""What all calls to one provider share: connections, places in the queue, and the pause after a rate limit."""

import asyncio
import random
import ssl
import time
import urllib.request
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from urllib.parse import urlsplit

import aiohttp
import httpx2
from openai import AsyncOpenAI

from harness.diagnosis import network_failure
from harness.profile import Profile
from harness.stream import OnChunk, read_body, read_chunks

CONNECT_SECONDS = 10.0
STALL_SECONDS = 120.0
CALL_SECONDS = 600.0  # keep-alive comments can outlast any stall limit
GET_SECONDS = 15.0

_SENT_HEADERS = {
    *("host", "accept", "accept-encoding", "authorization", "content-length", "content-type", "user-agent"),
    "x-stainless-raw-response",  # the client reads this one back
}


class Endpoint:
    def __init__(self, base_url: str) -> None:
        self._url = base_url
        self._client: AsyncOpenAI | None = None
        self._places: dict[tuple[str, int], asyncio.Semaphore] = {}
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

    @property
    def client(self) -> AsyncOpenAI:
        """For the Responses API. Each request brings its own key, and `harness.retries` does the retrying."""
        if self._client is None:
            http = httpx2.AsyncClient(
                proxy=proxy_for(self._url),
                trust_env=False,
                verify=ssl.create_default_context(),  # the authorities that aiohttp trusts
                limits=httpx2.Limits(max_connections=None),
                event_hooks={"request": [_drop_other_headers]},
            )
            timeout = httpx2.Timeout(STALL_SECONDS, connect=CONNECT_SECONDS)
            self._client = AsyncOpenAI(
                base_url=self._url, api_key="unused", max_retries=0, timeout=timeout, http_client=http
            )
        return self._client

    @asynccontextmanager
    async def turn(self, profile: Profile) -> AsyncIterator[None]:
        """Waits until this profile may make a call."""
        async with self._place(profile):
            await self._wait_out_hold()
            yield

    async def post(self, profile: Profile, body: bytes, on_chunk: OnChunk) -> None:
        async with self._request(profile, "chat/completions", body) as response:
            await read_chunks(response, profile, on_chunk)

    async def get(self, profile: Profile, path: str) -> bytes:
        try:
            async with asyncio.timeout(GET_SECONDS), self._request(profile, path, None) as response:
                return await read_body(response, profile)
        except TimeoutError as error:
            raise network_failure(profile, error) from None

    async def close(self) -> None:
        await self._session.close()
        if self._client:
            await self._client.close()

    @asynccontextmanager
    async def _request(self, profile: Profile, path: str, body: bytes | None) -> AsyncIterator[aiohttp.ClientResponse]:
        method, headers = ("POST", {"Content-Type": "application/json"}) if body else ("GET", {})
        if key := profile.key.get_secret_value():
            headers["Authorization"] = f"Bearer {key}"
        url = f"{self._url}/{path}"
        try:
            async with self._session.request(
                method, url, data=body, headers=headers, allow_redirects=False
            ) as response:
                yield response
        except (aiohttp.ClientError, TimeoutError) as error:
            raise network_failure(profile, error) from None  # the cause carries the request's headers

    def _place(self, profile: Profile) -> AbstractAsyncContextManager[None]:
        if profile.concurrency is None:
            return nullcontext()
        return self._places.setdefault((profile.name, profile.concurrency), asyncio.Semaphore(profile.concurrency))

    async def _wait_out_hold(self) -> None:
        if (left := self._resume_at - time.monotonic()) > 0:
            await asyncio.sleep(left * random.uniform(1, 1.25))  # so that the waiting calls do not return together
            await self._wait_out_hold()


async def _drop_other_headers(request: httpx2.Request) -> None:
    """The client adds headers from OPENAI_* variables, which are not meant for every endpoint."""
    for name in set(request.headers) - _SENT_HEADERS:
        del request.headers[name]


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
