"""From nothing to a tested model: in the admin, in the API and by command."""

import asyncio

import pytest

from harness import keys
from harness.lookup import find_profile
from harness.mock import MockProvider
from harness.models import ModelProfile
from harness.presets import PRESETS
from rooms.models import RoomTemplate
from tests.support.server import Server, society

KEY = "sk-test-0123456789abcdef"
ADD = "/admin/harness/modelprofile/add/"


@pytest.fixture
async def locked(settings, tmp_path, live):
    settings.ENV_FILE = tmp_path / ".env"
    async with MockProvider(key=KEY) as provider:
        yield provider


@pytest.fixture
def api(async_client, settings, transactional_db):
    async def call(method, path, body=None, token=settings.OPERATOR_TOKEN):
        headers = {"Authorization": f"Bearer {token}"}
        send = getattr(async_client, method)
        return await send(f"/api/{path}", body, content_type="application/json", headers=headers)

    return call


@pytest.fixture
def own_server(tmp_path):
    """The login link works once."""
    with Server(tmp_path, "--no-demo") as server:
        yield server


def test_a_preset_fills_the_form(admin_client):
    for preset in PRESETS:
        page = admin_client.get(ADD, {"preset": preset.id}).text
        assert f'value="{preset.base_url}"' in page and 'name="_test"' in page


async def test_the_admin_lists_saves_and_tests(transactional_db, admin_client, locked):
    form = {"name": "mine", "base_url": locked.url, "api": "chat", "context_window": 8192}

    async def post(path=ADD, **fields):
        return (await asyncio.to_thread(admin_client.post, path, form | fields, follow=True)).text

    assert "wrong or missing" in await post(_list_models="1", key="wrong")
    assert keys.stored_key(locked.url) == ""
    listed = await post(_list_models="1", key=KEY)
    assert '<option value="mock"' in listed and KEY not in listed
    assert not await ModelProfile.objects.aexists()
    assert "Start a game" in await post(_test="1", model="mock")
    keys.forget_key(locked.url)
    stored = await ModelProfile.objects.aget()
    assert "wrong or missing" in await post(ADD.removesuffix("add/"), action="test", _selected_action=stored.pk)


async def test_the_api_manages_a_profile(api, locked):
    body = {"base_url": locked.url, "model": "mock", "input_price": 0.5, "concurrency": 3}
    saved = await api("put", "profiles/org/mine", body | {"key": KEY})
    assert (saved.json()["has_key"], "key" in saved.json()) == (True, False)
    assert (await api("get", "profiles")).json() == [saved.json()]
    profile = await asyncio.to_thread(find_profile, "org/mine")
    assert (profile.input_price, profile.concurrency) == (0.5, 3)
    assert (await api("post", "endpoint-models", {"base_url": locked.url})).json() == ["mock"]
    assert (await api("post", "model-tests", {"model": "org/mine"})).json()["ok"]
    async with MockProvider() as other:
        await api("put", "profiles/org/mine", body | {"base_url": other.url})
        await api("post", "model-tests", {"model": "org/mine"})
    assert [headers.get("authorization") for headers in other.headers] == [None, None]
    assert len((await api("get", "presets")).json()) == 10
    template = await RoomTemplate.objects.acreate(name="t", profile=await ModelProfile.objects.aget())
    assert (await api("delete", "profiles/org/mine")).status_code == 409
    await template.adelete()
    assert [(await api("delete", "profiles/org/mine")).status_code for _ in range(2)] == [204, 404]


@pytest.mark.parametrize(
    "change",
    [
        {"key": "two words"},
        {"base_url": "nowhere"},
        {"model": "\ud800"},
        {"extra_parameters": {"tools": []}},
        {"input_price": float("inf")},
        {"context_window": 10**30},
    ],
)
async def test_the_api_names_a_bad_field(api, locked, change):
    refusal = await api("put", "profiles/mine", {"base_url": locked.url, "model": "mock"} | change)
    assert refusal.status_code == 422 and next(iter(change)) in refusal.json()["detail"]


async def test_the_api_is_for_the_operator(api):
    routes = ["get profiles", "put profiles/a", "delete profiles/a", "get presets"]
    for route in [*routes, "post endpoint-models", "post model-tests"]:
        assert (await api(*route.split(), token="stranger")).status_code == 403


@pytest.mark.parametrize(
    ("key", "code", "words"), [(KEY, 0, "called a tool and replied"), ("no", 1, "wrong or missing")]
)
async def test_the_doctor(locked, tmp_path, key, code, words):
    variables = {"OPENAI_BASE_URL": locked.url, "OPENAI_API_KEY": key}
    process = await asyncio.to_thread(society, tmp_path, "doctor", "--model", "mock", **variables)
    lines = process.stdout.splitlines()
    assert [line[:2] for line in lines[:3]] == ["ok"] * 3
    assert process.returncode == code and words in lines[3]


async def test_a_first_time_admin_needs_only_the_page(own_server, page, locked):
    await page.goto(own_server.login_link)
    await page.goto(own_server.url + ADD)
    await page.get_by_role("link", name="llama.cpp").click()
    await page.fill("#id_base_url", locked.url)
    await page.fill("#id_key", KEY)
    await page.get_by_role("button", name="List the endpoint's models").click()
    await page.select_option("select#id_model", "mock")
    await page.get_by_role("button", name="Save and test").click()
    await page.get_by_role("link", name="Start a game").click()
    await page.goto(own_server.url + "/new/prisoners-dilemma")
    assert await page.select_option("#id_model", "llama-cpp") == ["llama-cpp"]
