import re
from html import unescape
from typing import Literal

import pytest
from django.conf import settings
from django.test import AsyncClient
from pydantic import Field

from harness.mock import MockProvider
from rooms import registry
from rooms.option_fields import OptionsForm
from world.catalog import games, set_table
from world.game import Options

pytestmark = pytest.mark.usefixtures("starter", "live")
OPERATOR = {"Authorization": f"Bearer {settings.OPERATOR_TOKEN}"}
PLAIN = {"seats": 6, "pace": 1}


@pytest.mark.parametrize("game", games().values(), ids=games())
async def test_a_form_left_as_it_is_gives_the_games_defaults(game):
    untouched = {field.html_name: field.value() for field in OptionsForm(game.options_model)}
    form = OptionsForm(game.options_model, untouched)
    assert form.is_valid(), form.errors
    assert set_table(game.id, None, form.options()) == set_table(game.id)
    page = (await AsyncClient().get(f"/new/{game.id}")).text
    assert all(f'name="option-{name}"' in page for name in game.options_model.model_fields)


async def test_other_kinds_of_option_get_fields_too():
    class Odd(Options):
        share: float = Field(0.5, gt=0, le=1)
        dice: Literal[4, 6] = 6
        stakes: tuple[int, ...] = (1, 2)
        motto: str | None = None
        prizes: dict[str, int] = {}

    typed = {"share": "0.25", "dice": "4", "stakes": "3, 5", "motto": "Hi", "prizes": '{"a": 1}'}
    form = OptionsForm(Odd, {f"option-{name}": value for name, value in typed.items()})
    assert form.is_valid(), form.errors
    assert Odd(**form.options()) == Odd(share=0.25, dice=4, stakes=(3, 5), motto="Hi", prizes={"a": 1})
    assert list(OptionsForm(Odd, {"option-share": "0"}).errors) == ["share"]


async def test_whoever_fills_the_form_owns_the_room_it_describes():
    browser = AsyncClient()
    options = {"option-deck": "Wolf, seer villager,villager,villager,hunter", "option-reveal_roles": "on"}
    answer = await browser.post("/new/werewolf", PLAIN | options | {"reveal": "on", "seed": 0})
    [room] = registry.newest_first()
    assert answer.url == f"/rooms/{room.id}"
    assert (len(room.table.seats), room.pace, room.reveal, room.table.options.reveal_roles) == (6, 1, True, True)
    assert room.table.options.deck[:2] == ("wolf", "seer")
    assert (await browser.get(f"{answer.url}?view=omniscient")).status_code == 200
    assert (await AsyncClient().get(f"{answer.url}?view=omniscient")).status_code == 403


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"seats": 40}, "40 is not one of the available choices"),
        ({"pace": -1}, "greater than or equal to 0"),
        ({"option-max_days": 999}, "less than or equal to 200"),
        ({"option-deck": "wolf, dragon"}, "Input should be"),
        ({"option-deck": "wolf, seer"}, "The deck has 2 roles for 6 seats."),
    ],
)
async def test_a_fault_is_shown_and_the_input_kept(wrong, words):
    page = await AsyncClient().post("/new/werewolf", PLAIN | {"seed": 4242} | wrong)
    assert page.status_code == 422
    assert words in page.text
    assert 'value="4242"' in page.text
    assert registry.newest_first() == []


async def test_only_someone_logged_in_can_seat_a_model(monkeypatch):
    assert 'name="model_id"' not in (await AsyncClient().get("/new/werewolf")).text
    async with MockProvider() as provider:
        monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
        for headers, seated in (({}, "house"), (OPERATOR, "some-model")):
            await AsyncClient().post("/new/werewolf", PLAIN | {"model_id": "some-model"}, headers=headers)
            room = registry.newest_first()[0]
            registry.remove(room)
            assert set(room.models.values()) == {seated}


async def test_an_unknown_model_is_explained():
    page = await AsyncClient().post("/new/werewolf", PLAIN | {"model_id": "nonesuch"}, headers=OPERATOR)
    assert page.status_code == 422
    assert "There is no model profile named" in page.text


async def test_a_lobby_template_starts_in_one_click_until_visitors_have_their_fill(settings):
    settings.MAX_VISITOR_ROOMS = 1
    browser = AsyncClient()
    name = unescape(re.search(r'name="template" value="(.*?)"', (await browser.get("/")).text)[1])
    answer = await browser.post("/start", {"template": name})
    assert 'id="controls"' in (await browser.get(answer.url)).text
    assert (await browser.post("/start", {"template": name})).status_code == 429


async def test_starting_needs_a_known_template_and_a_csrf_token():
    assert (await AsyncClient().post("/start", {"template": "nonesuch"})).status_code == 422
    assert (await AsyncClient().post("/start")).status_code == 422
    forged = await AsyncClient(enforce_csrf_checks=True).post("/new/werewolf", PLAIN)
    assert forged.status_code == 403
    assert "That form has expired" in forged.text
