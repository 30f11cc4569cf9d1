"""One seat against a scripted provider, through the real Agent, Runner and wire."""

import json

from harness.mock import Stream, calls, chunk
from rooms.room import Room
from tests.support.rooms import plan
from world.events import EVERYONE
from world.questions import Talk
from world.wording import say

PUBLIC = calls("prepare_message", {"channel": "public"})
DEFECT = calls("choose_move", {"choice": "defect", "reason": "why not"})
ILLEGAL = calls("choose_move", {"choice": "flee"})


class Seat:
    def __init__(self, provider, scenario="prisoners-dilemma", **profile):
        self.provider, self.drafts = provider, []
        self.room = Room(plan(scenario, profile=provider.profile(**profile), paused=True))
        self.player, self.world = self.room.players["p1"], self.room.world

    async def speak(self, *replies):
        self.provider.queue(*replies)
        talk = Talk(self.room.table.seats, EVERYONE, say("Talk."), "day", discussion=True)
        self.events = await self.player.speak(talk, 1, lambda *draft: self.drafts.append(draft))
        self.room.log.extend(self.events)
        return next((event for event in self.events if event.kind == "speech"), None)

    async def move(self, *replies):
        self.provider.queue(*replies)
        if self.world.talk:
            self.world.end_talk()
        self.events = await self.player.move(self.world.questions["p1"], 1, self.world.play)
        self.room.log.extend(self.events)

    def sent(self, role):
        return [message["content"] for message in self.provider.requests[-1]["messages"] if message["role"] == role]


def together(*uses):
    """Several tool calls in one response."""
    made = [
        {"index": at, "id": f"both{at}", "type": "function", "function": {"name": name, "arguments": json.dumps(args)}}
        for at, (name, args) in enumerate(uses)
    ]
    return Stream([chunk(tool_calls=made), chunk("tool_calls")])
