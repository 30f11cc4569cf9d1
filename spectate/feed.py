"""One view of one room in one language: rendered once for all who watch, and sent over the channel layer."""

import asyncio
import json
from contextvars import Context
from typing import Any, NamedTuple

from channels.layers import BaseChannelLayer, get_channel_layer
from django.utils import translation

from rooms.showing import Showing, Watcher
from spectate.billing import Billing
from spectate.drafts import Drafts
from spectate.screen import Screen
from spectate.tasks import detached
from world.events import Audience, Seat
from world.log import View, sees

DRAFT_SECONDS = 0.1


class Frame(NamedTuple):
    serial: int  # counts the feed's frames, so that a relay can tell when one is lost
    n: int  # the view's last event that it covers
    text: str


def layer() -> BaseChannelLayer:
    found = get_channel_layer()
    assert found is not None, "CHANNEL_LAYERS has no default"
    return found


def feed_of(room: Showing, view: View, language: str | None = None) -> "Feed":
    """Up to date, and by default in the active language. The room's list of watchers is all that holds a feed."""
    language = language or translation.get_language()
    for watcher in room.watchers:
        if isinstance(watcher, Feed) and (watcher.view, watcher.language) == (view, language):
            watcher.advance()
            return watcher
    return Feed(room, view, language)


class Feed(Watcher):
    def __init__(self, room: Showing, view: View, language: str) -> None:
        self.view, self.language, self.group = view, language, f"room.{room.id}.{view}.{language}"
        self.serial = 0
        self.gone = asyncio.Event()
        with translation.override(language):
            self.screen = Screen(Billing.of(room), view)
            self.screen.show(room.events(view), room.status)
        self._room, self._status = room, room.status
        self._drafts = Drafts()
        self._advance_due = self._drafts_due = False
        self._caught_up: tuple[int, Frame] | None = None
        self._outbox: asyncio.Queue[Frame] = asyncio.Queue()
        self._sender = detached(self._send())
        room.watchers.append(self)

    def changed(self) -> None:
        # Waiting for the loop's next pass puts all that happens together in one frame.
        if not self._advance_due:
            self._advance_due = True
            asyncio.get_running_loop().call_soon(self.advance, context=Context())

    def drafted(self, seat: Seat, audience: Audience, text: str) -> None:
        if not sees(self.view, audience):
            return
        self._drafts.add(seat, text)
        if not self._drafts_due:
            self._drafts_due = True
            asyncio.get_running_loop().call_later(DRAFT_SECONDS, self._release_drafts, context=Context())

    def closed(self) -> None:
        self.advance()
        self._sender.cancel()
        self.gone.set()

    def advance(self) -> None:
        self._advance_due = False
        room, after = self._room, self.screen.n
        events = room.events(self.view, after)
        if not self.screen.billing.relabel(room.models) and not events and room.status == self._status:
            return
        self._status = room.status
        before = self.screen.direction
        with translation.override(self.language):
            parts = self.screen.show(events, room.status)
        direction = {key: value for key, value in self.screen.direction.items() if value != before[key]}
        spoke = [event.data["seat"] for event in events if event.kind in ("speech", "silence")]
        # A room often stops because a draft broke off, and the next try starts afresh.
        drafts = self._drafts.withdraw(spoke if room.status == "running" else room.table.seats)
        self._publish(lines=self.screen.lines(after), parts=parts, drafts=drafts, **direction)

    def catch_up(self, after: int) -> Frame:
        """The whole stage and the lines past `after`. A crowd that arrives together shares one."""
        if self._caught_up is None or self._caught_up[0] != after:
            screen = self.screen
            frame = self._frame(
                whole=True, lines=screen.lines(after), parts=screen.parts, drafts=self._drafts.sent, **screen.direction
            )
            self._caught_up = after, frame
        return self._caught_up[1]

    def _release_drafts(self) -> None:
        self._drafts_due = False
        if fresh := self._drafts.release():
            self._publish(drafts=fresh)

    def _publish(self, **content: Any) -> None:
        self.serial += 1
        self._caught_up = None
        self._outbox.put_nowait(self._frame(**content))

    def _frame(self, **content: Any) -> Frame:
        body = {"n": self.screen.n, "status": self._status} | {key: value for key, value in content.items() if value}
        return Frame(self.serial, self.screen.n, _as_json(body))

    async def _send(self) -> None:
        while True:
            frame = await self._outbox.get()
            await layer().group_send(self.group, {"type": "frame", **frame._asdict()})


def _as_json(body: dict[str, Any]) -> str:
    # A model can send half of a surrogate pair, which UTF-8 cannot carry.
    return json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode(errors="replace").decode()
