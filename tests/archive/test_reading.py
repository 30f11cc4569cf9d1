import json
import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest
from django.test import AsyncClient

from archive import disk, index, opened
from ledger.report import as_json
from rooms import registry
from rooms.schemas import room_view
from spectate.billing import Billing
from spectate.screen import Screen
from tests.archive.playing import OPERATOR, ask, played
from world.catalog import games

VERSION_1 = Path(__file__).with_name("version-1.json")


def everything_shown(room, view):
    screen = Screen(Billing.of(room), view)
    screen.show(room.events(view), room.status)
    told = json.dumps([room_view(room, view, 0), as_json(room.ledger(view))], default=str)
    return json.loads(told), screen.parts, screen.lines(), screen.billing.rules()


@pytest.mark.parametrize("scenario", games())
async def test_a_game_reads_back_as_it_was_shown(scenario):
    room, _ = await played(scenario, games()[scenario].sizes[0], forget=True)
    stored = registry.find_showing(room.id)
    for view in ("postgame", "p2", "omniscient"):
        assert everything_shown(stored, view) == everything_shown(room, view)
    assert stored.metrics()["commitments"] == room.metrics()["commitments"]


@pytest.mark.parametrize(
    "path",
    ["/rooms/ID", "/rooms/ID/causality", "/rooms/ID/metrics", "/rooms/ID/replay", "/rooms/ID/replay.json", "/caster/ID",
     "/api/rooms/ID", "/api/rooms/ID/ledger", "/api/rooms/ID/metrics", "/api/archives/ID"],
)  # fmt: skip
async def test_version_1_opens_without_its_game(folder, monkeypatch, path):
    room_id = json.loads(VERSION_1.read_text())["room"]["id"]
    folder.mkdir()
    shutil.copy(VERSION_1, folder / f"{room_id}.json")
    monkeypatch.setattr(games()["prisoners-dilemma"].options_model, "rules", Mock(side_effect=AssertionError))
    monkeypatch.delitem(games(), "prisoners-dilemma")
    assert (await ask(path.replace("ID", room_id) + "?view=postgame", OPERATOR)).status_code == 200
    assert "Rounds: 2." in " ".join(Billing.of(registry.find_showing(room_id)).rules())


@pytest.mark.parametrize("who", ["stranger", "another owner", "owner", "operator"])
async def test_who_may_do_what(folder, who):
    (room, owner), (second, other) = await played(forget=True), await played(forget=True)
    token = {"stranger": None, "another owner": other, "owner": owner, "operator": OPERATOR}[who]
    own = {"stranger": [], "another owner": [second.id], "owner": [room.id], "operator": [second.id, room.id]}[who]
    assert [each["id"] for each in (await ask("/api/archives", token)).json()] == own
    guarded = 200 if room.id in own else 403
    for path, status in [("", 200), ("?view=postgame", 200), ("?view=p9", 422)]:
        assert (await ask(f"/api/archives/{room.id}{path}", token)).status_code == status
    for path, method in [("?view=p1", "get"), ("?view=omniscient", "get"), ("/download", "get"), ("", "delete")]:
        assert (await ask(f"/api/archives/{room.id}{path}", token, method)).status_code == guarded
    assert (folder / f"{room.id}.json").exists() == (guarded == 403)
    assert (await ask(f"/api/rooms/{room.id}")).status_code == (404 if guarded == 200 else 200)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-500], "cut short"),
        (lambda text: "", "cut short"),
        (lambda text: "[]", "damaged"),
        (lambda text: text.replace('"version":1', '"version":2'), "has version 2"),
        (lambda text: text.replace('"audience":null,', ""), "events: Field required"),
        (lambda text: text.replace("{round}", "{lost}"), "does not match its data"),
        (lambda text: text.replace('"kind":"end"', '"kind":"x"'), "last event is missing"),
        (lambda text: text + " " * disk.MAX_FILE_BYTES, "larger than 32 MB"),
    ],
)
async def test_a_bad_file_is_explained_and_harms_no_other(folder, spoil, message):
    (bad, _), (good, _) = await played(forget=True), await played(forget=True)
    assert (await ask(f"/api/archives/{bad.id}")).status_code == 200
    file = folder / f"{bad.id}.json"
    file.write_text(spoil(file.read_text()))
    for path in (f"/api/archives/{bad.id}", f"/rooms/{bad.id}"):
        response = await ask(path)
        assert response.status_code == 422 and message in response.text
    assert {each["id"] for each in (await ask("/api/archives", OPERATOR)).json()} == {bad.id, good.id}
    assert bad.id in (await ask("/archives", OPERATOR)).text
    assert (await ask(f"/api/archives/{good.id}")).status_code == 200
    assert (await ask(f"/api/archives/{bad.id}", OPERATOR, "delete")).status_code == 200


async def test_a_download_is_the_file_unless_memory_has_a_sounder_copy(folder):
    room, token = await played()
    file, path = folder / f"{room.id}.json", f"/api/archives/{room.id}/download"
    saved = file.read_bytes()
    assert (await ask(path, token)).content == saved
    file.write_text("{")
    assert (await ask(path, token)).json()["events"] == json.loads(saved)["events"]


async def test_a_list_reads_only_the_start_of_a_file_and_only_once(folder, monkeypatch):
    room, token = await played(forget=True)
    monkeypatch.setattr(disk, "read", Mock(wraps=disk.read))
    for _ in range(2):
        assert (await ask("/api/archives", token)).json()[0]["title"] == room.table.game.title
    disk.read.assert_called_once_with(room.id, index.LABEL_BYTES)
    file = folder / f"{room.id}.json"
    file.write_text(json.dumps(json.loads(file.read_text()), sort_keys=True, indent=2))
    assert (await ask("/api/archives", token)).json()[0]["problem"] is None


async def test_only_a_room_id_names_a_file(folder):
    await played()
    (folder / "notes.json").write_text("{}")
    for name in ("notes", "..", "%00", "a" * 300):
        for path, method in [("", "get"), ("/download", "get"), ("", "delete")]:
            assert (await ask(f"/api/archives/{name}{path}", OPERATOR, method)).status_code == 404
    assert len((await ask("/api/archives", OPERATOR)).json()) == 1


async def test_the_least_recently_used_is_closed(monkeypatch):
    monkeypatch.setattr(opened, "KEPT", 2)
    first, second, third = [(await played(forget=True))[0].id for _ in range(3)]
    kept, watcher = opened.find(first), Mock()
    opened.find(second).watchers.append(watcher)
    opened.find(first)
    opened.find(third)
    watcher.closed.assert_called_once()
    assert opened.find(first) is kept


async def test_a_token_that_owns_nothing_is_refused():
    await played()
    response = await AsyncClient().post("/archives", {"token": "not-a-token"})
    assert response.status_code == 422 and "No saved game has that owner token." in response.text
