"""One view of a game that is over, as all the frames that its stage would have shown."""

import asyncio
import gzip
import json
from collections.abc import Iterator, Mapping
from contextvars import Context
from typing import Any
from weakref import WeakKeyDictionary

from django.utils import translation

from rooms.pacing import reading_words
from rooms.showing import Showing
from spectate.billing import Billing
from spectate.screen import Screen
from world.log import View

_reels: WeakKeyDictionary[Showing, dict[tuple[View, str], asyncio.Future[bytes]]] = WeakKeyDictionary()


async def reel_of(room: Showing, view: View) -> bytes:
    """Gzipped JSON in the active language, rendered once however many ask."""
    reels, key = _reels.setdefault(room, {}), (view, translation.get_language())
    if key not in reels:
        reels[key] = asyncio.create_task(_record(room, *key), context=Context())
    return await asyncio.shield(reels[key])  # one viewer's leaving must not cancel it for the rest


def opening(room: Showing, view: View) -> Screen:
    """The stage before anything has happened."""
    screen = Screen(Billing.of(room), view)
    screen.show([], "running")
    return screen


async def _record(room: Showing, view: View, language: str) -> bytes:
    with translation.override(language):
        screen, frames = opening(room, view), []
        for frame in _frames(room, view, screen):
            frames.append(frame)
            await asyncio.sleep(0)  # live rooms share this loop
        highlights = [{"n": each.n, "text": each.text} for each in screen.highlights]
    return await asyncio.to_thread(_pack, {"frames": frames, "highlights": highlights})


def _frames(room: Showing, view: View, screen: Screen) -> Iterator[dict[str, Any]]:
    """An event that takes no time to read shares the frame of the next one that does."""
    events, shared = room.events(view), 0
    yield {"n": 0, "shared": 0, "words": 0, "status": "running", "parts": _staged(screen.parts), "lines": []}
    for n, event in enumerate(events, 1):
        shared += event.audience.public  # the same in every view, so a moment can be found in another
        words, last = reading_words(event), n == len(events)
        if words or last:
            after, status = screen.n, room.status if last else "running"
            drawn = {"parts": _staged(screen.show(events[after:n], status)), "lines": screen.lines(after)}
            yield {"n": n, "shared": shared, "words": words, "status": status} | drawn


def _staged(parts: Mapping[str, str]) -> dict[str, str]:
    """The status badge would say that the game is live."""
    return {name: html for name, html in parts.items() if name != "status"}


def _pack(reel: dict[str, Any]) -> bytes:
    return gzip.compress(json.dumps(reel, separators=(",", ":")).encode(), compresslevel=6)
