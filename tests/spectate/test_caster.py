from time import monotonic

import pytest
from playwright.async_api import expect

from tests.spectate.test_browser import KEEP_SOCKETS, command, start_paused
from tests.support.browser import serious_findings


async def test_the_caster_is_public_to_the_end_even_for_the_owner(page, server):
    await page.add_init_script(KEEP_SOCKETS)
    room = await start_paused(page, server, "werewolf", pace=300)
    await page.set_viewport_size({"width": 1920, "height": 1080})
    answer = await page.goto(f"{server.url}/caster/{room}")
    assert await answer.text() == server.request(f"/caster/{room}")[2]
    await expect(page.locator("a, form, input, .notices, button:visible, .secret, .seat .role")).to_have_count(0)

    await page.wait_for_function("() => sockets[0]?.readyState === WebSocket.OPEN")
    await page.evaluate("sockets[0].close()")
    command(server, room, "resume")
    await expect(page.locator("#stage")).to_have_attribute("data-view", "postgame", timeout=60_000)
    await expect(page.locator(".seat .role")).to_have_count(9)
    views = await page.evaluate("sockets.map(({ url }) => new URL(url).searchParams.get('view'))")
    assert views == ["public", "public", "postgame"]
    assert await serious_findings(page) == []


async def test_a_delay_holds_back_even_a_finished_game_and_an_overlay_is_clear(page, server):
    room = server.create(scenario="prisoners-dilemma", pace=0, seed=1)["id"]
    await page.goto(f"{server.url}/rooms/{room}")
    await expect(page.locator("#status")).to_have_text("Finished")
    began = monotonic()
    answer = await page.goto(f"{server.url}/caster/{room}?delay=2&overlay=1")
    opening = (await answer.text()).lower()
    assert not any(news in opening for news in ("finished", "game over", 'id="e1"'))
    await page.wait_for_selector("#stage:not([data-n='0'])")
    assert monotonic() - began >= 2
    await expect(page.locator("#stage")).to_have_attribute("data-view", "postgame", timeout=10_000)
    await expect(page.locator("body")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    await expect(page.locator(".sky")).to_be_hidden()


@pytest.mark.parametrize("delay", ["soon", "-1", "nan", "3601"])
def test_a_bad_delay_is_refused(server, delay):
    room = server.create(scenario="prisoners-dilemma", pace=0)["id"]
    status, _, text = server.request(f"/caster/{room}?delay={delay}")
    assert status == 422
    assert "number of seconds" in text
