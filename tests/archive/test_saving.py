import errno
import json
import os
import threading

import pytest

from archive import codec, disk
from archive.record import Record, StoredEvent
from rooms import registry
from rooms.showing import digest
from tests.archive.playing import ask, played, settled
from tests.spectate.staging import speech
from tests.support.rooms import plan, until
from world.log import PUBLIC


async def test_nothing_is_written_unless_asked(folder):
    room, token = await played(archive=False)
    assert (await ask("/api/archives", token)).json() == []
    assert (await ask(f"/api/archives/{room.id}")).status_code == 404
    assert (await ask(f"/api/archives/{room.id}/download", token)).json()["room"]["id"] == room.id
    assert not folder.exists()


async def test_one_private_file_is_written_once_and_off_the_loop(folder, monkeypatch):
    threads = []
    monkeypatch.setattr(os, "fsync", lambda _: threads.append(threading.current_thread()))
    room, token = await played(forget=True)
    await settled()
    [file] = folder.iterdir()
    assert (file.name, file.stat().st_mode & 0o777) == (f"{room.id}.json", 0o600)
    assert len(threads) == 1 and threads != [threading.current_thread()]
    stored = json.loads(file.read_text())
    assert (stored["version"], stored["owner_sha256"], len(stored["events"])) == (1, digest(token), len(room.log))
    assert stored["snapshot"]["result"]["scores"] == room.events(PUBLIC)[-1].data["scores"]
    assert token not in file.read_text()


async def test_an_ended_room_is_saved_as_far_as_it_was_shown(folder):
    unseen, _ = registry.start(plan(archive=True, paused=True))
    room, token = registry.start(plan(archive=True, pace=1))
    await until(lambda: 0 < room.shown < len(room.log))
    assert (await ask(f"/api/archives/{room.id}/download", token)).status_code == 409
    for each in (unseen, room):
        each.end()
        registry.remove(each)
    await settled()
    assert [file.stem for file in folder.iterdir()] == [room.id]
    stored = (await ask(f"/api/archives/{room.id}?view=omniscient", token)).json()
    assert (stored["status"], len(stored["events"])) == ("ended", room.shown)
    assert (await ask(f"/api/archives/{room.id}?view=postgame")).status_code == 403


def full_disk(_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize(
    ("patch", "cause"),
    [
        ((os, "fsync", full_disk), "No space left on device"),
        ((disk, "MAX_TOTAL_BYTES", 1000), "reached their limit"),
        ((disk, "MAX_FILE_BYTES", 1000), "may not be larger"),
    ],
)
async def test_a_failed_save_loses_nothing(folder, monkeypatch, patch, cause):
    earlier, _ = await played()
    monkeypatch.setattr(*patch)
    room, token = await played()
    assert room.status == "finished" and "could not be saved" in room.trouble and cause in room.trouble
    assert [file.stem for file in folder.iterdir()] == [earlier.id]
    assert cause in (await ask("/archives", token)).text
    assert cause not in (await ask("/archives")).text
    download = await ask(f"/api/archives/{room.id}/download", token)
    assert len(codec.decode(download.content, room.id).events) == len(room.log)
    assert (await ask(f"/api/archives/{room.id}/download")).status_code == 403


async def test_half_a_surrogate_pair_does_not_spoil_the_file():
    room, _ = await played(archive=False)
    record = Record.of(room)
    record.events.append(StoredEvent.of(speech("p1", "你好 {x} \ud83d")))
    assert codec.decode(codec.encode(record), room.id).events[-1].data["words"] == "你好 {x} ?"
