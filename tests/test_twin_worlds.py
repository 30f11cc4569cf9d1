"""The classic table: wolves p1-p3, seer p4, witch p5, hunter p6, villagers p7-p9."""

import pytest

from rooms.host import Host
from seats.speech import Act
from tests.support.twins import SURFACES, Script, differences
from tests.support.werewolf import SAVE, poison
from world import log
from world.events import EVERYONE

pytestmark = pytest.mark.usefixtures("starter", "live")


def look(seat):
    return "investigate_identity", {"target_id": seat}


def whisper(kind, target):
    return "p7", Act(kind=kind, target_id=target)


OTHER_WOLF = Script(roles="villager wolf wolf seer witch hunter wolf villager villager")
TWINS = {
    "who is a wolf": (Script(), OTHER_WOLF, "p1 p2 p3 p7"),
    "whether the dead seat was the seer": (
        Script(),
        Script(roles="wolf wolf wolf villager witch hunter villager villager seer"),
        "p4 p9",
    ),
    "whom the seer checks": (Script(powers={(1, "p4"): [look("p1")]}), Script(powers={(1, "p4"): [look("p7")]}), "p4"),
    "a save or a quiet night": (
        Script(victims=("none", "none")),
        Script(powers={(1, "p5"): [SAVE]}),
        "p1 p2 p3 p5",
    ),
    "fangs or poison": (Script(), Script(victims=("none", "none"), powers={(1, "p5"): [poison("p9")]}), "p1 p2 p3 p5"),
    "what a whisper says": (
        Script(whispers={"p6": whisper("accusation", "p1")}),
        Script(whispers={"p6": whisper("question", "p7")}),
        "p6 p7",
    ),
    "a whisper or silence": (
        Script(whispers={"p6": None}),
        Script(whispers={"p6": whisper("question", "p7")}),
        "p6 p7",
    ),
    "the seed": (Script(seed=1), Script(seed=2), ""),
}


@pytest.mark.parametrize("secret", TWINS)
async def test_only_the_entitled_views_differ(secret, monkeypatch):
    first, second, entitled = TWINS[secret]
    expected = {(surface, seat) for surface in SURFACES for seat in entitled.split()}
    # An entitled seat's ledger differs only if the secret bears on an entry. Suspicion is in the ledger, and the
    # speaking order in the events.
    may_match = {("ledger", seat) for seat in entitled.split()}
    assert await differences(first, second, monkeypatch) | may_match == expected


async def test_nobody_else_can_tell_that_a_seat_failed_and_retried_in_the_night(monkeypatch):
    stumbling = Script(powers={(1, "p4"): [look("p4")] * 4})
    assert await differences(Script(), stumbling, monkeypatch) == {("prompt", "p4")}


async def test_a_planted_leak_of_who_is_thinking_is_caught(monkeypatch):
    floor = Host._floor
    monkeypatch.setattr(Host, "_floor", lambda host, seats, _, task: floor(host, seats, EVERYONE, task))
    assert await differences(Script(), OTHER_WOLF, monkeypatch, planted=True) >= {
        ("events", "public"),
        ("frames", "public"),
    }


async def test_a_planted_leak_of_team_talk_is_caught_everywhere(monkeypatch):
    sees = log.sees
    monkeypatch.setattr(
        log, "sees", lambda view, audience, **more: audience.confidential or sees(view, audience, **more)
    )
    assert await differences(Script(), OTHER_WOLF, monkeypatch, planted=True) >= {
        (surface, "p8") for surface in SURFACES
    }
