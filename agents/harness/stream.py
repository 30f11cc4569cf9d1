"""Reads a provider's response as JSON chunks, and raises the errors that hide in it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import aiohttp
import orjson

from harness import diagnosis
from harness.errors import ModelFailure
from harness.profile import Profile

MAX_BYTES = 32 * 2**20
MAX_LINE_BYTES = 2 * 2**20
MAX_ERROR_BYTES = 2**16

OnChunk = Callable[[dict[str, Any]], None]


async def read_chunks(response: aiohttp.ClientResponse, profile: Profile, on_chunk: OnChunk) -> None:
    await _raise_if_refused(response, profile)
    events = _Events(profile, on_chunk)
    async for block in response.content.iter_any():
        events.feed(block)
        if events.done:
            await _drain(response)
            return
    events.finish()


async def read_body(response: aiohttp.ClientResponse, profile: Profile) -> bytes:
    await _raise_if_refused(response, profile)
    return await _start_of(response, MAX_BYTES)


async def _raise_if_refused(response: aiohttp.ClientResponse, profile: Profile) -> None:
    if response.status != 200:
        raise diagnosis.refusal(profile, response.status, await _start_of(response, MAX_ERROR_BYTES), response.headers)


class _Events:
    """Server-sent events, or one plain JSON body, whatever the Content-Type says."""

    def __init__(self, profile: Profile, on_chunk: OnChunk) -> None:
        self.done = False
        self._profile, self._on_chunk = profile, on_chunk
        self._size = 0
        self._partial = b""
        self._plain = bytearray()

    def feed(self, block: bytes) -> None:
        self._size += len(block)
        *lines, self._partial = (self._partial + block).split(b"\n")
        if self._size > MAX_BYTES or len(self._partial) + len(self._plain) > MAX_LINE_BYTES:
            raise diagnosis.runaway(self._profile)
        for line in lines:
            if line and not self.done:
                self._take_line(line)

    def finish(self) -> None:
        if self._partial.startswith(b"data:") and not self._partial.rstrip().endswith((b"}", b"[DONE]")):
            raise diagnosis.cut_stream(self._profile)
        self._take_line(self._partial)
        if self._plain.strip():
            self._take_json(bytes(self._plain), diagnosis.unreadable)

    def _take_line(self, line: bytes) -> None:
        if line.startswith(b"data:"):
            data = line[5:].strip()
            self.done = data == b"[DONE]"
            if data and not self.done:
                self._take_json(data, diagnosis.cut_stream)
        elif line.startswith(b"error:"):  # llama.cpp
            raise diagnosis.refusal(self._profile, 200, line[6:MAX_ERROR_BYTES], {})
        elif not line.startswith((b":", b"event:", b"id:", b"retry:")):
            self._plain += line

    def _take_json(self, data: bytes, if_garbled: Callable[[Profile], ModelFailure]) -> None:
        try:
            chunk = orjson.loads(data)
        except orjson.JSONDecodeError:
            failure = if_garbled(self._profile)
            failure.received = data[:MAX_ERROR_BYTES]
            raise failure from None
        if not isinstance(chunk, dict) or chunk.get("error") or ("choices" not in chunk and "message" in chunk):
            raise diagnosis.refusal(self._profile, 200, data[:MAX_ERROR_BYTES], {})
        self._on_chunk(chunk)


async def _start_of(response: aiohttp.ClientResponse, size: int) -> bytes:
    try:
        return await response.content.readexactly(size)
    except asyncio.IncompleteReadError as shorter:
        return shorter.partial


async def _drain(response: aiohttp.ClientResponse) -> None:
    """Only a response that was read to its end leaves its connection open for the next call."""
    if not response.content.is_eof():
        with suppress(TimeoutError, aiohttp.ClientError):
            async with asyncio.timeout(0.1):
                await response.content.wait_eof()
