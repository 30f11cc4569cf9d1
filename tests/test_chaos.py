"""Whole games against a provider that fails one call in ten, in every way that we know."""

import asyncio
import json
from collections import Counter
from random import Random

import pytest

from harness import endpoint
from harness.mock import MockProvider, Plain, Stall, Stream, calls
from rooms.room import Room
from tests.support.rooms import of_kind, plan, until
from world.catalog import games

SECRET = "zebra-marker"
LONG_GAMES = {"werewolf": (6, {"max_days": 1, "sheriff": False}), "avalon": (5, {"rejections": 1})}
SHORT_GAMES = [game for game in games() if game not in LONG_GAMES]
SCHEDULE = [*LONG_GAMES] * 6 + (SHORT_GAMES * 18)[:188]
AT_ONCE = 6
FAULTS = {
    "429": lambda _: Plain(429, {"error": {"message": "Slow down."}}),
    "500": lambda _: Plain(500, {"error": {"message": f"Failed on: {SECRET}"}}),
    "stall": lambda parts: Stream([*parts[:2], Stall(60)]),
    "cut": lambda parts: Stream(parts[: len(parts) // 2], drop=True),
    "bad event": lambda parts: Stream([*parts[:2], b'data: {"choices": [{"del\n\n'], drop=True),
    "bad arguments": lambda _: calls("prepare_message", '{"channel": ]['),
    "wrong tool": lambda _: calls("flip_the_table", {"reason": SECRET}),
}


class Unreliable(MockProvider):
    """Remembers what it sent whole. From call number `outage_at` on it is down, until that is cleared."""

    def __init__(self, seed, outage_at):
        super().__init__(seed=seed, words=12, secret=SECRET, record=False)
        self.outage_at, self.asked, self.faults = outage_at, Counter(), Counter()
        self.speeches, self.calls = set(), []

    def _play(self, raw, *more):
        self.asked[raw] += 1
        if self.outage_at and self.asked.total() >= self.outage_at:
            return FAULTS["500"](None)
        reply, dice = super()._play(raw, *more), Random(b"%d %d %b" % (self._seed, self.asked[raw], raw))
        if dice.random() < 0.1:
            fault = dice.choice(list(FAULTS))
            self.faults[fault] += 1
            return FAULTS[fault](reply.parts)
        self._remember([part["choices"][0]["delta"] for part in reply.parts[:-1] if part["choices"]])
        return reply

    def _remember(self, deltas):
        self.speeches.add("".join(delta.get("content", "") for delta in deltas))
        if pieces := [delta["tool_calls"][0]["function"] for delta in deltas if "tool_calls" in delta]:
            self.calls.append((pieces[0]["name"], json.loads("".join(piece["arguments"] for piece in pieces))))


async def play_through(room, provider):
    """How often it paused."""
    for pauses in range(10):
        await until(lambda: room.status != "running", seconds=120)
        if room.status == "finished":
            return pauses
        assert room.status == "paused", room.trouble
        assert "cannot play" in room.trouble
        provider.outage_at = None
        room.resume()
    raise AssertionError(f"The room keeps pausing: {room.trouble}")


def check_record(room, provider):
    events = room.events("omniscient")
    spoken = [speech["words"] for speech in of_kind(events, "speech")]
    assert len(spoken) == len(set(spoken))
    assert set(spoken) <= provider.speeches
    reasons = [reason["words"] for reason in of_kind(events, "reason")]
    assert len(reasons) == len(set(reasons)) == len(room.world.moves) > 0
    for move, reason in zip(room.world.moves, reasons, strict=True):
        assert (move.tool, {**move.args, "reason": reason}) in provider.calls
    assert SECRET in repr(events)
    assert SECRET not in repr([room.events("public"), room.events("postgame")])


async def play(seed, scenario, gate):
    seats, options = LONG_GAMES.get(scenario, (None, {"rounds": 1}))
    async with gate, Unreliable(seed, outage_at=2 if seed % 10 == 0 else None) as provider:
        room = Room(plan(scenario, seats, options, seed=seed, profile=provider.profile()))
        try:
            pauses = await play_through(room, provider)
            check_record(room, provider)
        except (AssertionError, TimeoutError) as error:
            error.add_note(f"In {scenario}, with seed {seed}.")
            raise
        finally:
            room.close()
    return pauses, provider.faults, provider.asked.total()


async def test_two_hundred_games_survive_a_failing_provider(live, monkeypatch):
    monkeypatch.setattr(endpoint, "STALL_SECONDS", 0.5)
    gate = asyncio.Semaphore(AT_ONCE)
    outcomes = await asyncio.gather(*(play(seed, scenario, gate) for seed, scenario in enumerate(SCHEDULE)))
    pauses, faults, asked = zip(*outcomes, strict=True)
    assert (len(outcomes), set(SCHEDULE)) == (200, set(games()))
    assert all(pauses[::10])
    assert sum(faults, Counter()).keys() == FAULTS.keys()
    assert sum(faults, Counter()).total() / sum(asked) == pytest.approx(0.1, abs=0.025)
