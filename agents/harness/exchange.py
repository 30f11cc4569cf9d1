"""One request, sent until a whole reply comes back or trying again is pointless."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

import orjson

from harness import diagnosis, dumps
from harness.endpoint import endpoint_at
from harness.errors import ModelFailure
from harness.profile import Profile
from harness.reply import Reply
from harness.retries import with_retries
from harness.stream import OnChunk

_UNFINISHED = ("", "error", "abort", "network_error", "insufficient_system_resource")

Send = Callable[[OnChunk], Awaitable[None]]


class Exchange:
    def __init__(self, profile: Profile, body: bytes, send: Send, show: Callable[[str], bool]) -> None:
        """`show` takes live speech, and says whether anyone saw it."""
        self._profile, self._body, self._send, self._show = profile, body, send, show
        self._endpoint = endpoint_at(profile.base_url)
        self._seen = False
        self._dumping, self._chunks = dumps.wanted(), bytearray()

    async def reply(self) -> Reply:
        # Words that someone has seen cannot be taken back, so a second try would garble them.
        return await with_retries(self._attempt, self._endpoint, repeatable=lambda: not self._seen)

    @contextmanager
    def dumping_failure(self) -> Iterator[None]:
        try:
            yield
        except ModelFailure as failure:
            if self._dumping:
                dumps.dump(self._profile, failure, self._body, bytes(self._chunks))
            raise

    async def _attempt(self) -> Reply:
        reply = Reply()
        self._chunks.clear()
        with self.dumping_failure():
            async with self._endpoint.turn(self._profile):
                await self._send(lambda chunk: self._take(reply, chunk))
            if reply.finish_reason in _UNFINISHED:
                raise diagnosis.cut_stream(self._profile)
        self._pass_on(reply.finish())
        return reply

    def _take(self, reply: Reply, chunk: dict[str, Any]) -> None:
        if self._dumping:
            self._chunks += orjson.dumps(chunk) + b"\n"
        try:
            speech = reply.add(chunk)
        except (AttributeError, LookupError, TypeError):  # JSON, but of another shape
            raise diagnosis.unreadable(self._profile) from None
        if reply.is_runaway:
            raise diagnosis.runaway(self._profile)
        self._pass_on(speech)

    def _pass_on(self, speech: str) -> None:
        if speech and self._show(speech):
            self._seen = True
