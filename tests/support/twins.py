"""Twin worlds: a room is played twice with one secret changed, and all that each view was given is kept."""

import json
import re
from dataclasses import dataclass, field

from django.conf import settings
from django.test import AsyncClient

from rooms import registry
from seats.house import model
from seats.house.strategy import Decision, Point, Remark, Strategy
from seats.speech import Act
from tests.spectate.staging import Viewer, settle
from tests.support.rooms import plan, stopped
from tests.support.werewolf import CLASSIC
from world.wording import say

SURFACES = ("events", "frames", "page", "prompt", "ledger")
VIEWS = ("public", *(f"p{number}" for number in range(1, 10)))


@dataclass(frozen=True)
class Script:
    """Two days of werewolf in which nobody is exiled, so that the result gives nothing away."""

    roles: str = CLASSIC
    seed: int = 1
    victims: tuple = ("p9", "none")
    powers: dict = field(default_factory=dict)  # (round, seat) to the moves that it tries, in order
    whispers: dict = field(default_factory=dict)  # seat to (recipient, act), or to None for silence


class Puppet(Strategy):
    script: Script
    round = 0

    def observe(self, event):
        self.round = event.round
        if event.kind == "phase":
            self.tries = list(self.script.powers.get((self.round, self.seat), []))

    def decide(self, question):
        tools = [offer.tool for offer in question.offers]
        if "choose_night_target" in tools:
            return Decision(tools[0], {"target_id": self.script.victims[self.round - 1]}, say("Hunger."))
        if "decline" not in tools:
            return Decision(tools[0], {"target_id": "none"}, say("No idea."))
        return Decision(*(self.tries.pop(0) if self.tries else ("decline", {})), say("A hunch."))

    def remark(self, talk):
        if self.seat in self.script.whispers and talk.discussion:
            if not self.script.whispers[self.seat]:
                return None
            recipient, act = self.script.whispers[self.seat]
            return Remark([Point("heard-you", {"asker": recipient}, (act,))], whisper_to=(recipient,))
        # The pack's words are about its own members, so they differ when it does.
        target = "p8" if talk.audience.public else talk.seats[0]
        return Remark([Point("heard-you", {"asker": target}, (Act(kind="question", target_id=target),))])


async def everything_given(script, monkeypatch):
    """For each (surface, view), its content as text."""
    puppet = type("Scripted", (Puppet,), {"script": script})
    monkeypatch.setattr(model, "strategy_for", lambda seat, table, character, _: puppet(seat, table, character, None))
    monkeypatch.setattr(model.Voice, "words", lambda _, remark: json.dumps(remark.points[0].acts[0].model_dump()))
    options = {"max_days": 2, "sheriff": False}
    room, _ = registry.start(plan(options=options, seed=script.seed, setup={"roles": script.roles}, paused=True))
    viewers = {view: await Viewer().join(room, view) for view in VIEWS}
    room.resume()
    assert (await stopped(room)).status == "finished", room.trouble
    await settle()

    async def fetch(path):
        response = await AsyncClient().get(path, headers={"Authorization": f"Bearer {settings.OPERATOR_TOKEN}"})
        assert response.status_code == 200
        return re.sub(rf'{room.id}|"created_at": "[^"]+"|[A-Za-z0-9]{{64}}', "", response.text)

    given = {}
    for view in VIEWS:
        given["events", view] = await fetch(f"/api/rooms/{room.id}?view={view}")
        given["ledger", view] = await fetch(f"/api/rooms/{room.id}/ledger?view={view}")
        given["page", view] = await fetch(f"/rooms/{room.id}?view={view}")
        given["frames", view] = json.dumps(viewers[view].frames)
    for seat, player in room.players.items():
        given["prompt", seat] = json.dumps([player._agent.instructions, player._session.items])
    return given


_played = {}


async def differences(first, second, monkeypatch, *, planted=False):
    """Many twins share a first world, which is played once. With a leak planted, both are played afresh."""
    played = {} if planted else _played
    if repr(first) not in played:
        played[repr(first)] = await everything_given(first, monkeypatch)
    one, other = played[repr(first)], await everything_given(second, monkeypatch)
    return {key for key in one if one[key] != other[key]}
