from playwright.async_api import expect

# Lets a test cut the page's connection, as a bad network would.
KEEP_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};
"""


async def start(page, server, scenario, pace):
    await page.goto(f"{server.url}/new/{scenario}")
    await page.get_by_label("Pace").fill(str(pace))
    await page.get_by_label("Seed").fill("3")
    await page.get_by_role("button", name="Start the game").click()
    await page.wait_for_url("**/rooms/*")


async def press(page, button, status):
    await page.get_by_role("button", name=button, exact=True).click()
    await expect(page.locator("#status")).to_have_text(status)


async def test_a_werewolf_game_is_watched_to_its_end(page, server):
    await start(page, server, "werewolf", pace=250)
    await page.wait_for_selector("#spotlight .word", state="attached")
    await expect(page.locator(".seat .plate small")).to_have_text(["scripted"] * 9)
    await expect(page.locator(".seat .role")).to_have_count(0)

    await expect(page.get_by_role("link", name="Postgame")).to_have_attribute("aria-current", "page", timeout=60_000)
    assert page.url.endswith("?view=postgame")
    await expect(page.locator("#spotlight")).to_contain_text("The game is over")
    await expect(page.locator(".seat .role")).to_have_count(9)
    await expect(page.locator("#lines li").last).to_be_in_viewport()
    await expect(page.locator("#controls")).to_be_hidden()
    await page.set_viewport_size({"width": 390, "height": 844})
    assert await page.evaluate("document.documentElement.scrollWidth") == 390


async def test_a_dropped_connection_catches_up_without_moving_a_reader_who_scrolled_back(page, server):
    await page.add_init_script(KEEP_SOCKETS)
    await page.emulate_media(reduced_motion="reduce")
    await start(page, server, "werewolf", pace=100)
    lines, transcript = page.locator("#lines li"), page.locator("#transcript")
    await lines.nth(14).wait_for()
    await transcript.evaluate("element => element.scrollTop = 10")
    await expect(page.get_by_role("button", name="Jump to the latest")).to_be_visible()

    await page.evaluate("sockets[0].close()")
    await lines.nth(await lines.count() + 3).wait_for()
    await press(page, "Pause", "Paused")
    assert await page.evaluate("sockets.length") == 2
    assert await transcript.evaluate("element => element.scrollTop") == 10
    assert await page.locator(".word").count() == 0

    watched = await lines.all_inner_texts()
    await page.reload()
    assert await lines.all_inner_texts() == watched


async def test_the_owner_pauses_changes_view_resumes_and_ends(page, server):
    await start(page, server, "prisoners-dilemma", pace=1)
    await press(page, "Pause", "Paused")
    await page.get_by_role("link", name="Omniscient").click()
    await page.wait_for_url("**view=omniscient")
    await page.get_by_role("button", name="Rules").click()
    await expect(page.get_by_text("If both cooperate, each gets 3.")).to_be_visible()
    await page.keyboard.press("Escape")
    await press(page, "Resume", "Live")
    page.on("dialog", lambda dialog: dialog.accept())
    await press(page, "End", "Ended early")
