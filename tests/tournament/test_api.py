import pytest
from django.conf import settings
from django.test import AsyncClient

from tournament import registry

pytestmark = pytest.mark.usefixtures("starter", "live")
ASKED = {"scenario": "prisoners-dilemma", "models": ["house", "house"], "games": 2, "options": {"rounds": 1}}


@pytest.fixture(autouse=True)
def no_tournaments(monkeypatch):
    monkeypatch.setattr(registry, "entries", {})


async def call(method, path="", token=settings.OPERATOR_TOKEN, **changes):
    body = {"data": ASKED | changes, "content_type": "application/json"} if method == "post" else {}
    headers = {"Authorization": f"Bearer {token}"}
    response = await getattr(AsyncClient(), method)(f"/api/tournaments{path}", headers=headers, **body)
    return response.status_code, response.json()


async def test_only_the_operator_gets_in_and_bad_requests_are_refused():
    for method, path in [("post", ""), ("get", ""), ("get", "/x"), ("delete", "/x")]:
        assert (await call(method, path, token="other"))[0] == 403
    for bad in [{"games": 1001}, {"models": ["house"]}, {"scenario": "chess"}, {"max_spend": 0}]:
        assert (await call("post", **bad))[0] == 422
    assert (await call("get", "/x"))[0] == 404


async def test_start_read_and_stop_within_the_limits(monkeypatch):
    monkeypatch.setattr(registry, "MAX_KEPT", 2)
    _, short = await call("post")
    await registry.find(short["id"]).task
    _, results = await call("get", f"/{short['id']}")
    assert (results["status"], results["finished"]) == ("finished", 2)
    assert [each["name"] for each in results["entrants"]] == ["house #1", "house #2"]

    long = [(await call("post", games=1000, at_once=1))[1]["id"] for _ in range(2)]
    assert (await call("post"))[0] == 429
    assert [each["id"] for each in (await call("get"))[1]] == long[::-1]
    for key in long:
        assert (await call("delete", f"/{key}"))[1]["status"] == "stopped"
        assert (await call("get", f"/{key}"))[1]["finished"] < 1000
