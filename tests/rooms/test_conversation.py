import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.mock import MockProvider, Plain, Stall, Stream, calls, says
from rooms.conversation import Conversation
from rooms.headless import play_through
from rooms.metrics import metrics
from rooms.room import Room
from seats.speech import Act, Envelope
from tests.support.ledgers import CALM
from tests.support.rooms import of_kind, plan, stopped
from world.events import EVERYONE
from world.questions import Talk
from world.wording import say

SEATS = ("p1", "p2", "p3", "p4", "p5")
TALK = Talk(SEATS, EVERYONE, say(""), "day", discussion=True)


def order(speeches, **characters):
    """`speeches` maps a seat to what it says, each time: (envelope's fields, words)."""
    cast = {seat: CALM.model_copy(update={"name": f"Name{seat[1]}"} | characters.get(seat, {})) for seat in SEATS}
    conversation, spoke = Conversation(TALK, cast, ()), []
    while seat := conversation.upcoming():
        conversation.called(seat)
        fields, words = speeches.get(seat, ({}, "Hm."))
        conversation.hear(Envelope(**{"channel": "public"} | fields).sealed(seat, TALK, 1, words))
        spoke.append(seat)
    return spoke[len(SEATS) :]


def doing(kind, target, **more):
    return {"social_acts": [Act(kind=kind, target_id=target)], **more}, "Well."


def test_an_accused_seat_answers_unless_it_has_spoken_since():
    assert order({"p5": doing("accusation", "p4")}, p4={"talkativeness": 0, "volatility": 0}) == ["p4"]
    assert order({"p3": doing("accusation", "p4")}) == []


def test_temperament_decides_whether_being_named_draws_a_reply():
    named = {"p5": ({}, "我觉得Name3很可疑")}
    assert order(named) == []
    assert order({"p4": named["p5"], **named}, p3={"talkativeness": 1}) == ["p3"]


def test_a_whisper_does_not_change_the_order():
    assert order({"p5": doing("accusation", "p4", channel="private", recipient_ids=["p4"])}) == []


@given(
    st.dictionaries(
        st.sampled_from(SEATS), st.tuples(st.sampled_from(["accusation", "question"]), st.sampled_from(SEATS))
    )
)
def test_any_quarrel_ends_within_its_budget(acts):
    replies = order({seat: doing(*act) for seat, act in acts.items()})
    assert len(replies) <= len(SEATS) + len(SEATS) // 2
    assert {target for seat, (kind, target) in acts.items() if kind == "accusation" and target < seat} <= set(replies)


@pytest.mark.parametrize(("talk", "at_once"), [("ordered", 1), ("brisk", 3), (None, 3)])
async def test_how_many_compose_at_once(live, talk, at_once):
    async with MockProvider(first_token=0.005) as provider:
        room = Room(plan("beauty-contest", 5, {"rounds": 1}, profile=provider.profile(), talk=talk, paused=True))
        composing, counts = set(), []
        for seat, player in room.players.items():

            async def speak(*args, seat=seat, original=player.speak):
                composing.add(seat)
                counts.append(len(composing))
                await asyncio.sleep(0.03 if seat == "p1" else 0)
                events = await original(*args)
                composing.remove(seat)
                return events

            player.speak = speak
        room.resume()
        await stopped(room)
    assert max(counts) == at_once
    assert [speech["seat"] for speech in of_kind(room.events("public"), "speech")][:5] == list(SEATS)


async def dilemma_with_extraction(*replies):
    async with MockProvider() as seats, MockProvider() as side:
        side.queue(*replies)
        seats.queue(*[calls("prepare_message", {"channel": "public"}), says("Well.")] * 2)
        room = await play_through(
            plan("prisoners-dilemma", 2, {"rounds": 1}, profile=seats.profile(), extraction=side.profile())
        )
    assert room.status == "finished"
    return room, [speech["seat"] for speech in of_kind(room.events("public"), "speech")]


async def test_an_undeclared_accusation_is_answered_before_the_move(live, monkeypatch):
    monkeypatch.setattr("rooms.host.LEAST_GRACE", 5)
    found = {"acts": [{"speech": 2, "kind": "accusation", "target_id": "p1", "confidence": 0.8}]}
    room, speakers = await dilemma_with_extraction(says(json.dumps(found)))
    assert speakers == ["p1", "p2", "p1"]
    assert room.ledger("public").acts[0].source == "extracted"


@pytest.mark.parametrize("fault", [says("I cannot help with that."), Plain(401, {"error": {"message": "no"}})])
async def test_a_failed_extraction_only_moves_a_counter(live, fault, monkeypatch):
    monkeypatch.setattr("rooms.host.LEAST_GRACE", 5)
    room, speakers = await dilemma_with_extraction(fault)
    assert (speakers, metrics(room)["extraction"]["failures"]) == (["p1", "p2"], 1)


async def test_the_game_does_not_wait_for_a_stalled_extraction(live):
    room, _ = await dilemma_with_extraction(Stream([Stall(2)]))
    assert metrics(room)["extraction"]["abandoned"] == 1


async def test_an_extraction_call_never_mixes_audiences(live):
    async with MockProvider(secret="hush") as provider:
        room = await play_through(plan(profile=provider.profile()))
    audiences = {e.data["words"]: e.audience for e in room.events("omniscient") if e.kind == "speech"}
    batches = [
        request["messages"][1]["content"].splitlines() for request in provider.requests if "tools" not in request
    ]
    heard_by = [{audiences[json.loads(line.partition(": ")[2])] for line in batch} for batch in batches]
    assert {len(each) for each in heard_by} == {1}
    assert len(set().union(*heard_by)) > 2
    assert len(batches) < len(audiences)
