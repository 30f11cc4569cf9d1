"""The mock provider's HTTP server."""

import asyncio
import random
from collections import deque
from contextlib import suppress
from typing import Self

import orjson
from aiohttp import web

from harness.mock.player import Player
from harness.mock.script import Json, Plain, Stall, Stream, chunk
from harness.profile import Profile
from harness.usage import BYTES_A_TOKEN

_WRONG_KEY = Plain(401, {"error": {"message": "Incorrect API key provided.", "code": "invalid_api_key"}})


class MockProvider:
    """Sends queued replies first. Any other answer depends on the seed and the request alone, never on their order.

    With `secret` it sometimes whispers, and puts that marker in every whisper, team speech and reason.
    With `key` it refuses requests that do not carry it. With `record` it keeps them in `requests`.
    It plays over Chat Completions only; over Responses it sends what was queued.
    """

    def __init__(
        self,
        first_token: float = 0,
        per_word: float = 0,
        words: int = 60,
        seed: int = 1,
        *,
        secret: str = "",
        key: str = "",
        port: int = 0,
        record: bool = True,
    ) -> None:
        self.url = ""
        self.requests: list[Json] = []
        self.headers: list[dict[str, str]] = []
        self._first_token, self._per_word, self._words, self._seed = first_token, per_word, words, seed
        self._secret, self._key, self._port, self._record = secret, key, port, record
        self._queued: deque[Plain | Stream] = deque()
        app = web.Application(client_max_size=2**26)
        app.router.add_post("/v1/chat/completions", self._complete)
        app.router.add_post("/v1/responses", self._complete)
        app.router.add_get("/v1/models", self._list_models)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.cleanup()

    def queue(self, *replies: Plain | Stream) -> None:
        self._queued.extend(replies)

    def profile(self, **changes: object) -> Profile:
        return Profile.model_validate(
            {"name": "mock", "base_url": self.url, "model": "mock", "key": self._key} | changes
        )

    def _admits(self, request: web.Request) -> bool:
        return not self._key or request.headers.get("Authorization") == f"Bearer {self._key}"

    async def _list_models(self, request: web.Request) -> web.Response:
        return _plain(Plain(200, {"data": [{"id": "mock"}]}) if self._admits(request) else _WRONG_KEY)

    async def _complete(self, request: web.Request) -> web.StreamResponse:
        raw = await request.read()
        body = orjson.loads(raw)
        if self._record:
            self.requests.append(body)
            self.headers.append({name.lower(): value for name, value in request.headers.items()})
        if not self._admits(request):
            return _plain(_WRONG_KEY)
        if not self._queued and "messages" not in body:
            raise web.HTTPNotFound
        reply = self._queued.popleft() if self._queued else self._play(raw, body)
        await asyncio.sleep(self._first_token)
        return _plain(reply) if isinstance(reply, Plain) else await self._stream(request, reply)

    def _play(self, raw: bytes, body: Json) -> Stream:
        dice = random.Random(b"%d " % self._seed + raw)
        *parts, done = Player(dice, self._words, self._secret).answer(body).parts
        usage = {"prompt_tokens": len(raw) // BYTES_A_TOKEN, "completion_tokens": len(parts) - 1}
        return Stream([chunk(role="assistant"), *parts, {"choices": [], "usage": usage}, done])

    async def _stream(self, request: web.Request, reply: Stream) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        with suppress(ConnectionError):  # the client may give up first
            await response.prepare(request)
            for part in reply.parts:
                if isinstance(part, Stall):
                    await asyncio.sleep(part.seconds)
                    continue
                await response.write(part if isinstance(part, bytes) else b"data: %b\n\n" % orjson.dumps(part))
                if self._per_word:
                    await asyncio.sleep(self._per_word)
        if reply.drop and request.transport:
            request.transport.close()
        return response


def _plain(reply: Plain) -> web.Response:
    if isinstance(reply.body, str):
        return web.Response(status=reply.status, text=reply.body, headers=reply.headers)
    return web.json_response(reply.body, status=reply.status, headers=reply.headers)
