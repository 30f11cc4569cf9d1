import gzip
import json
from unittest.mock import Mock

import pytest
from django.test import AsyncClient
from playwright.async_api import expect

from spectate.billing import Billing
from spectate.replay import reel
from spectate.screen import Screen
from tests.spectate.staging import MARKUP, show, speech
from tests.support.browser import scrolls_sideways, serious_findings
from tests.support.rooms import stopped
from tests.support.server import Server


async def get(room, path, token=None, **headers):
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    return await AsyncClient().get(f"/rooms/{room.id}/{path}", headers=headers)


@pytest.mark.parametrize("view", ["public", "p2", "omniscient"])
async def test_the_frames_add_up_to_the_room_page(open_room, view):
    room, _ = open_room("werewolf", 6, paused=False)
    await stopped(room)
    frames = json.loads(gzip.decompress(await reel.reel_of(room, view)))["frames"]
    screen = Screen(Billing.of(room), view)
    screen.show(room.events(view), room.status)
    del screen.parts["status"]
    assert {name: html for frame in frames for name, html in frame["parts"].items()} == screen.parts
    assert [line for frame in frames for line in frame["lines"]] == screen.lines()
    assert [frame["status"] for frame in frames] == ["running"] * (len(frames) - 1) + ["finished"]
    assert frames[-1]["shared"] == len(room.events("public"))


@pytest.mark.parametrize("path", ["replay", "replay.json"])
async def test_who_may_replay_and_when(open_room, transactional_db, path):
    room, token = open_room("prisoners-dilemma")
    assert (await get(room, path, token)).status_code == 409
    room.resume()
    await stopped(room)
    for view, as_stranger in {"public": 200, "postgame": 200, "omniscient": 403, "p1": 403}.items():
        assert (await get(room, f"{path}?view={view}", token)).status_code == 200
        assert (await get(room, f"{path}?view={view}")).status_code == as_stranger


async def test_a_reel_is_rendered_once_for_each_language_and_holds_no_markup(open_room, transactional_db, monkeypatch):
    room, _ = open_room("prisoners-dilemma", names=[MARKUP])
    await show(room, speech("p1", MARKUP))
    room.end()
    monkeypatch.setattr(reel, "opening", Mock(wraps=reel.opening))
    plain, packed = await get(room, "replay.json"), await get(room, "replay.json", **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.content) == plain.content and reel.opening.call_count == 1
    await get(room, "replay.json", **{"Accept-Language": "zh-hans"})
    assert reel.opening.call_count == 2
    assert "&lt;img src=x" in plain.text and "<img src=x" not in plain.text + (await get(room, "replay")).text


@pytest.fixture(scope="module")
def restarted(tmp_path_factory):
    """A server that was started after the one that played and saved the game."""
    data = tmp_path_factory.mktemp("restart")
    with Server(data, "--no-demo") as first:
        room = first.create(scenario="werewolf", seats=6, seed=3, pace=0, archive=True)
        while json.loads(first.request(f"/api/rooms/{room['id']}")[2])["status"] == "running":
            pass
    with Server(data, "--no-demo") as second:
        yield second, room


async def test_a_replay_after_a_restart(restarted, new_page):
    server, room = restarted
    page = await new_page(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])
    stage, ending = page.locator("#stage"), page.locator('#lines [data-kind="end"]')
    await page.goto(f"{server.url}/rooms/{room['id']}/replay")
    await expect(page.get_by_role("button", name="Play", exact=True)).to_be_enabled()
    opening = await page.inner_text("main")
    assert await page.locator("#lines li").count() == 0

    await page.keyboard.press("End")
    await expect(ending).to_have_count(1)
    await expect(stage).to_have_attribute("data-status", "finished")
    await page.keyboard.press("ArrowLeft")
    await expect(ending).to_have_count(0)
    await page.locator("#scrub").fill("0")
    assert await page.inner_text("main") == opening

    await page.keyboard.press("n")
    await expect(page.locator("#moment")).not_to_be_empty()
    await page.keyboard.press("c")
    await expect(page.locator("#replay-note")).to_contain_text("copied")
    moment, n = await page.inner_text("#stage"), await stage.get_attribute("data-n")
    await page.goto(await page.evaluate("navigator.clipboard.readText()"))
    await expect(stage).to_have_attribute("data-n", n)
    assert await page.inner_text("#stage") == moment
    assert await serious_findings(page) == []

    said = await page.locator("#lines li:not(.secret)").count()
    await page.get_by_role("link", name="Postgame").click()
    await expect(page.locator("#lines .secret").first).to_be_attached()
    await expect(page.locator("#lines li:not(.secret)")).to_have_count(said)

    await page.set_viewport_size({"width": 390, "height": 844})
    assert not await scrolls_sideways(page)
    await page.keyboard.press("End")
    for key in ("ArrowLeft", "ArrowLeft", "ArrowLeft", "+", "+", "+", "+", "k"):
        await page.keyboard.press(key)
    await expect(page.locator("#speed")).to_have_value("16")
    await expect(ending).to_have_count(1)


async def test_an_owner_finds_downloads_and_deletes_a_game_after_a_restart(restarted, new_page):
    server, room = restarted
    file = server.data / "archives" / f"{room['id']}.json"
    saved = file.read_bytes()
    assert server.request("/archives/" + room["id"] + "/delete", {}, token=room["owner_token"])[0] == 403  # no CSRF
    page = await new_page(viewport={"width": 390, "height": 844})
    await page.goto(f"{server.url}/archives")
    await expect(page.locator(".saved-game")).to_have_count(0)
    await page.get_by_label("Owner token").fill(room["owner_token"])
    await page.keyboard.press("Enter")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download").click()
    assert (await (await download.value).path()).read_bytes() == saved
    assert await serious_findings(page) == [] and not await scrolls_sideways(page)
    await page.get_by_role("button", name="Delete", exact=True).click()
    assert file.exists()
    await page.get_by_role("button", name="Delete for good").click()
    await expect(page.locator(".saved-game")).to_have_count(0)
    assert not file.exists()
    file.write_bytes(saved)  # the server is shared with the other test
