import asyncio
import gc
import json
import weakref

import pytest

from rooms import registry
from spectate import relay
from spectate.feed import DRAFT_SECONDS, feed_of, layer
from tests.spectate.staging import Viewer, event, settle, show, speech
from tests.support.rooms import until
from world.events import EVERYONE, confidential


@pytest.fixture
async def room(open_room):
    room, _ = open_room()
    await show(room)
    return room


async def show_and_lose(room, monkeypatch, *events):
    async def drop(group, message):
        """As a full layer does."""

    with monkeypatch.context() as patch:
        patch.setattr(layer(), "group_send", drop)
        await show(room, *events)


async def test_what_happens_together_is_one_frame_of_what_changed(room):
    viewer = await Viewer().join(room)
    await show(room, event("floor", seats=["p2"], task="speech"), speech("p2", "Good morning"))
    first, frame = viewer.frames
    assert frame["n"] == first["n"] + 2
    assert len(frame["lines"]) == 1
    assert set(frame["parts"]) == {"p2", "arrows", "spotlight"}


async def test_a_change_that_the_view_cannot_see_sends_nothing_and_moves_no_counter(room):
    public, pack = await Viewer().join(room), await Viewer().join(room, "p1")
    await show(room, speech("p1", "Take the seer", confidential("p1", "p2"), "team"))
    assert pack.said == ["Take the seer"]
    assert len(public.frames) == 1
    assert feed_of(room, "public").serial == 0


async def test_a_dropped_viewer_resumes_with_nothing_missed_or_doubled(room):
    viewer = await Viewer().join(room)
    await show(room, speech("p1", "one"))
    viewer.relay.leave(viewer.socket)
    await show(room, speech("p2", "two"))
    await viewer.join(room, after=viewer.frames[-1]["n"])
    await show(room, speech("p3", "three"))
    assert viewer.said == ["one", "two", "three"]


async def test_joining_while_a_frame_is_on_its_way_does_not_double_it(room):
    early = await Viewer().join(room)
    room.log.extend([speech("p1", "one")])
    room.pacer.shown += 1
    late = await Viewer().join(room)
    await show(room, speech("p2", "two"))
    assert early.said == late.said == ["one", "two"]


async def test_a_lost_frame_is_made_up_for_when_the_next_arrives(room, monkeypatch):
    viewer = await Viewer().join(room)
    await show_and_lose(room, monkeypatch, speech("p1", "one"), event("out", seat="p9"))
    assert viewer.said == []
    await show(room, speech("p2", "two"))
    await show(room, speech("p3", "three"))
    assert viewer.said == ["one", "two", "three"]
    assert viewer.parts == feed_of(room, "public").screen.parts


async def test_a_lost_last_frame_is_made_up_for_too(room, monkeypatch):
    monkeypatch.setattr(relay, "QUIET_SECONDS", 0.02)
    viewer = await Viewer().join(room)
    await show_and_lose(room, monkeypatch, speech("p1", "last words"))
    await until(lambda: viewer.said)
    assert viewer.said == ["last words"]


async def test_a_broken_socket_does_not_stop_the_others(room):
    broken, sound = await Viewer().join(room), await Viewer().join(room)

    async def fail(message):
        raise ConnectionError

    broken.socket.send = fail
    await show(room, speech("p1", "one"))
    await show(room, speech("p2", "two"))
    assert sound.said == ["one", "two"]


async def test_a_crowd_shares_one_listener(room):
    crowd = [await Viewer().join(room) for _ in range(50)]
    await show(room, speech("p1", "one"))
    assert all(viewer.said == ["one"] for viewer in crowd)
    assert [len(members) for members in layer().groups.values()] == [1]


async def test_drafts_reach_only_their_audience_in_batches_until_the_speech_replaces_them(room):
    room.status = "running"  # as viewers see it; the game itself stays held
    public, other, own, everything = [await Viewer().join(room, view) for view in ("public", "p2", "p1", "omniscient")]
    for token in ("I am", " a", " wolf"):
        room.draft("p1", confidential("p1"), token)
    await until(lambda: len(own.frames) > 1 and len(everything.frames) > 1)
    assert [frame["drafts"] for frame in own.frames[1:]] == [{"p1": "I am a wolf"}]
    assert (await Viewer().join(room, "p1")).frames[0]["drafts"] == {"p1": "I am a wolf"}
    assert "drafts" not in (await Viewer().join(room)).frames[0]

    room.draft("p1", confidential("p1"), " too late")
    await show(room, speech("p1", "I am a villager"))
    await asyncio.sleep(DRAFT_SECONDS * 1.5)
    assert everything.frames[-1]["drafts"] == {"p1": None}
    for outsider in (public, other):
        assert len(outsider.frames) == 2
        assert "drafts" not in outsider.frames[1]


async def test_a_draft_for_everyone_reaches_the_public_even_with_half_a_character(room):
    viewer = await Viewer().join(room)
    room.draft("p1", EVERYONE, "Hello \ud83d")
    await until(lambda: len(viewer.frames) > 1)
    assert viewer.frames[1]["drafts"] == {"p1": "Hello ?"}


async def test_closing_the_room_tells_viewers_and_frees_the_feed_and_relay(room):
    viewer = await Viewer().join(room)
    held = [weakref.ref(feed_of(room, "public")), weakref.ref(viewer.relay)]
    del viewer.relay
    registry.remove(room)
    await settle()
    gc.collect()
    assert (viewer.frames[-1]["status"], viewer.closed_with) == ("ended", relay.ROOM_GONE)
    assert [reference() for reference in held] == [None, None]
    assert not layer().groups


@pytest.mark.parametrize("scenario", ["werewolf", "prisoners-dilemma"])
async def test_watching_a_whole_game_ends_where_a_late_joiner_starts(open_room, scenario):
    room, _ = open_room(scenario)
    viewer = await Viewer().join(room)
    room.resume()
    await until(lambda: viewer.frames[-1]["status"] == "finished")
    late = await Viewer().join(room)
    assert (viewer.lines, viewer.parts) == (late.lines, late.parts)
    turns = sum(told.kind in ("speech", "move") for told in room.events("omniscient"))
    assert len(json.dumps(viewer.frames)) / turns < 4000
