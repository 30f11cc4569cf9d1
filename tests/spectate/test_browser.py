from playwright.async_api import expect

from tests.support.browser import scrolls_sideways, serious_findings

# Lets a test cut the page's connection, as a bad network would.
KEEP_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};
"""
SUBMIT_FORM = """async () => {
  const body = new FormData(document.querySelector("[name=pace]").form);
  return (await fetch(location.href, { method: "POST", body })).url;
}"""
BYTES_FETCHED = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"
MS_A_LINE_AFTER_2000 = """async () => {
  const { addLines } = await import(document.querySelector("[src*='js/room']").src.replace("room", "transcript"));
  const line = document.querySelector("#lines [data-kind=speech]").outerHTML;
  addLines(Array(2000).fill(line));
  const times = [];
  while (times.length < 21) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    addLines([line]); // it measures the transcript, so style and layout are timed too
    times.push(performance.now() - began);
  }
  return times.sort((a, b) => a - b)[10];
}"""


def command(server, room, name):
    server.request(f"/api/rooms/{room}/{name}", {}, token=server.operator)


async def start_paused(page, server, scenario, pace):
    """The page's browser owns the room. It is paused at once, or a fast game could end before the page had loaded."""
    await page.goto(f"{server.url}/new/{scenario}")
    await page.get_by_label("Pace").fill(str(pace))
    await page.get_by_label("Seed").fill("3")
    room = (await page.evaluate(SUBMIT_FORM)).rpartition("/")[2]
    command(server, room, "pause")
    return room


async def start(page, server, scenario, pace):
    room = await start_paused(page, server, scenario, pace)
    await page.goto(f"{server.url}/rooms/{room}")
    command(server, room, "resume")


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

    watched = await lines.all_text_contents()
    await page.reload()
    assert await lines.all_text_contents() == watched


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


async def test_the_room_is_light_accessible_and_speaks_when_asked_by_keyboard(new_page, server):
    page = await new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    await page.add_init_script("window.spoken = []; speechSynthesis.speak = (each) => spoken.push(each);")
    room = server.create(scenario="werewolf", pace=100, seed=3, language="zh-hans", paused=True)["id"]
    await page.goto(f"{server.url}/rooms/{room}")
    command(server, room, "resume")
    await page.wait_for_selector("#spotlight.speech")
    assert await page.evaluate("spoken.length") == 0
    assert 50_000 < await page.evaluate(BYTES_FETCHED) < 150_000

    await page.locator("#transcript").focus()
    for _ in range(2):
        await page.keyboard.press("Shift+Tab")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("button", name="Voice")).to_have_attribute("aria-pressed", "true")
    await page.wait_for_function("() => new Set(spoken.map(({ pitch }) => pitch)).size > 1")
    assert await page.evaluate("spoken[0].lang") == "zh-CN"

    command(server, room, "pause")
    await expect(page.locator("#status")).to_have_text("Paused")
    assert await page.evaluate("document.getAnimations().length") == 0
    assert not await scrolls_sideways(page)
    assert await serious_findings(page) == []


async def test_a_long_transcript_stays_smooth_and_opens_at_a_linked_moment(page, server):
    room = server.create(scenario="werewolf", pace=0, seed=3)["id"]
    await page.goto(f"{server.url}/rooms/{room}")
    await expect(page.locator("#status")).to_have_text("Finished")
    await page.goto(f"{server.url}/rooms/{room}?view=postgame#e3")
    await expect(page.locator("#e3")).to_be_in_viewport()
    await page.get_by_role("button", name="Jump to the latest").click()
    assert await page.evaluate(MS_A_LINE_AFTER_2000) < 50
    await expect(page.locator("#lines li").last).to_be_in_viewport()
