"""Puts chosen events before a paused room's viewers."""

import asyncio
import json
import re

from spectate.feed import feed_of
from spectate.relay import Socket, relay_of
from world.events import EVERYONE, Event

MARKUP = '<img src=x onerror="alert(1)">{seat}'


def event(kind, text="", audience=EVERYONE, **data):
    return Event(kind, audience, 1, text, data)


def speech(seat, words, audience=EVERYONE, channel="public", **data):
    return event("speech", "{seat}: {words}", audience, seat=seat, words=words, channel=channel, **data)


async def settle():
    for _ in range(30):
        await asyncio.sleep(0)


async def show(room, *events):
    await settle()
    room.log.extend(events)
    room.pacer.shown = len(room.log)
    for watcher in room.watchers:
        watcher.changed()
    await settle()


class Viewer:
    """Stands in for a socket."""

    def __init__(self):
        self.frames, self.closed_with = [], None

    async def join(self, room, view="public", after=0):
        self.relay, self.socket = relay_of(feed_of(room, view)), Socket(self.send, after)
        await self.relay.join(self.socket)
        await settle()
        return self

    async def send(self, message):
        if message["type"] == "websocket.close":
            self.closed_with = message["code"]
        else:
            self.frames.append(json.loads(message["text"].encode()))

    @property
    def lines(self):
        return [line for frame in self.frames for line in frame.get("lines", [])]

    @property
    def parts(self):
        return {name: html for frame in self.frames for name, html in frame.get("parts", {}).items()}

    @property
    def said(self):
        return re.findall(r"<p>(.*?)</p>", "".join(self.lines))
