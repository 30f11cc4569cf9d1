import asyncio
import itertools
import os
import sys

import pytest

from harness.mock import MockProvider, Plain, calls, says
from rooms import registry
from rooms.errors import Full, NoSuchRoom
from rooms.headless import play_through
from rooms.room import Room
from tests.support.rooms import of_kind, plan, stopped, until
from world.catalog import games

pytestmark = pytest.mark.usefixtures("live")


@pytest.mark.parametrize("game", games())
async def test_house_players_finish_without_a_refusal(game):
    room = await play_through(plan(game))
    assert room.status == "finished"
    assert of_kind(room.events("public"), "speech")
    assert not [
        name
        for player in room.players.values()
        for name in player.tally.counts
        if name.startswith(("refused", "failed"))
    ]


@pytest.mark.parametrize("game", games())
async def test_a_model_finishes_and_its_prompt_only_grows_at_the_end(game):
    async with MockProvider(secret="hush") as provider:
        room = await play_through(plan(game, profile=provider.profile()))
    assert room.status == "finished"
    by_seat = {}
    for request in provider.requests:
        if request.get("tools"):
            by_seat.setdefault(request["messages"][0]["content"], []).append(request)
    assert len(by_seat) <= len(room.table.seats)
    for earlier, later in itertools.chain(*map(itertools.pairwise, by_seat.values())):
        assert later["tools"] == earlier["tools"]
        assert later["messages"][: len(earlier["messages"])] == earlier["messages"]
    spoken = sum(player.tally.counts["speeches"] for player in room.players.values())
    assert len(of_kind(room.events("omniscient"), "speech")) == spoken


async def test_a_whole_game_opens_no_file_for_writing(monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    written, listening = [], [True]

    def audit(event, args):
        writes = args[2] & (os.O_WRONLY | os.O_RDWR) if event == "open" else event in ("sqlite3.connect", "os.mkdir")
        if listening and writes:
            written.append(args[0])

    sys.addaudithook(audit)
    try:
        async with MockProvider() as provider:
            room = await play_through(plan(profiles={"p1": provider.profile(), "p2": provider.profile()}))
        open(os.devnull, "w").close()  # noqa: ASYNC230, PTH123 - shows that the hook would notice
    finally:
        listening.clear()
    assert (room.status, written) == ("finished", [os.devnull])


async def test_sealed_moves_are_asked_at_once():
    async with MockProvider() as provider:
        provider.queue(says("pass"), says("pass"))
        room = Room(plan("prisoners-dilemma", options={"rounds": 1}, profile=provider.profile(), paused=True))
        both_asked = asyncio.Barrier(2)
        for player in room.players.values():

            async def move(*args, original=player.move):
                await both_asked.wait()
                return await original(*args)

            player.move = move
        room.resume()
        assert (await stopped(room)).status == "finished"


async def test_a_stuck_seat_pauses_the_room_and_plays_on_when_it_resumes():
    async with MockProvider() as provider:
        provider.queue(says("pass"), says("No."), says("No!"))
        room = await stopped(
            Room(plan("prisoners-dilemma", options={"rounds": 1}, profiles={"p1": provider.profile()}))
        )
        assert (room.status, room.world.moves) == ("paused", [])
        assert "(p1)" in room.trouble
        provider.queue(calls("choose_move", {"choice": "defect"}))
        room.resume()
        await stopped(room)
    assert (room.status, room.trouble, room.world.moves[0].args) == ("finished", "", {"choice": "defect"})


async def test_a_headless_game_is_void_where_a_room_would_pause():
    async with MockProvider() as provider:
        provider.queue(Plain(401, {"error": {"message": "bad key"}}))
        room = await play_through(plan("prisoners-dilemma", profile=provider.profile()))
    assert (room.status, room.world.result) == ("ended", None)
    assert "key" in room.trouble


async def test_a_fault_in_one_room_ends_only_that_room_and_logs_no_secret(caplog):
    broken, sound = Room(plan(paused=True)), Room(plan())
    secret = "p3 is a " + "wolf"
    broken.world.end_talk = lambda: {}[secret]
    broken.resume()
    assert [(await stopped(room)).status for room in (broken, sound)] == ["ended", "finished"]
    assert "KeyError" in caplog.text
    assert secret not in caplog.text


async def test_a_paused_room_shows_nothing_more():
    room = Room(plan(pace=1000))
    await until(lambda: of_kind(room.events("public"), "speech"))
    room.pause()
    shown = room.events("omniscient")
    await asyncio.sleep(0.15)
    assert room.events("omniscient") == shown
    room.end()


async def test_a_finished_room_leaves_memory(settings):
    settings.KEEP_FINISHED_SECONDS = 0.01
    room, _ = registry.start(plan("prisoners-dilemma"))
    await until(lambda: not registry.newest_first())
    assert room.status == "finished"
    with pytest.raises(NoSuchRoom):
        registry.find(room.id)


async def test_a_full_server_drops_a_visitors_finished_room_first_and_never_a_live_one(settings):
    settings.MAX_ROOMS = 2
    kept, dropped = (registry.start(plan(paused=True), by_visitor=visitor)[0] for visitor in (False, True))
    with pytest.raises(Full):
        registry.start(plan(paused=True))
    kept.end()
    dropped.end()
    fresh, _ = registry.start(plan(paused=True))
    assert registry.newest_first() == [fresh, kept]
