import asyncio

from playwright.async_api import expect

from tests.support.browser import scrolls_sideways, serious_findings

STILL = {"reduced_motion": "reduce"}
ANSWER = """(words) => {
  const form = document.querySelector("#seat-panel form:not([data-sent])");
  if (!form) return;
  const size = Number(form.querySelector("legend")?.textContent.match(/\\d/) ?? 1);
  [...form.querySelectorAll("[type=radio], [type=checkbox]")].slice(0, size).forEach((box) => box.click());
  if (form.querySelector("textarea")) form.querySelector("textarea").value = words;
  form.dataset.sent = "";
  form.querySelector("button").click();
}"""


async def play_to_the_end(page, words):
    while not await page.locator("[data-status=finished]").count():
        await page.evaluate(ANSWER, words)
        await asyncio.sleep(0.05)


async def test_two_people_finish_a_game_with_house_players(new_page, server):
    host, guest = await new_page(**STILL), await new_page(**STILL, viewport={"width": 390, "height": 844})
    await host.goto(f"{server.url}/new/public-goods")
    for label, value in {"People": "2", "Pace": "0", "Rounds": "2"}.items():
        await host.get_by_label(label, exact=True).fill(value)
    await host.get_by_role("button", name="Start the game").click()
    await guest.goto(await host.locator(".invitation input").nth(1).input_value())
    await host.get_by_role("link", name="Sit here myself").first.click()
    for page in (host, guest):
        await page.get_by_role("button", name="Take the seat").click()
    await expect(host.get_by_label("Your words")).to_be_focused()
    await expect(host.get_by_role("link", name="Omniscient")).to_have_count(0)
    assert await serious_findings(host) == []
    assert not await scrolls_sideways(guest)
    async with asyncio.timeout(60):
        await asyncio.gather(play_to_the_end(host, "<b>All in</b>"), play_to_the_end(guest, "Me too"))
    await expect(guest.locator("#lines")).to_contain_text("<b>All in</b>")
    await expect(host.locator("#lines")).to_contain_text("Me too")
