import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

JSON = "application/json"


@pytest.fixture
def operator():
    return Client(headers={"Authorization": f"Bearer {settings.OPERATOR_TOKEN}"})


@pytest.mark.parametrize(
    "route",
    [
        *(f"{verb} /{kind}" for verb in ("GET", "PUT") for kind in ("characters", "templates")),
        "DELETE /characters/Bao",
        "DELETE /templates/Classic werewolf",
        "GET /export/model-settings.json",
        "POST /import",
    ],
)
def test_only_the_operator_is_admitted(client, django_user_model, route):
    method, path = route.split(" ", 1)
    assert client.generic(method, f"/api{path}").status_code == 403
    client.force_login(django_user_model.objects.create(username="member"))
    assert client.generic(method, f"/api{path}").status_code == 403


@pytest.mark.parametrize(
    ("kind", "entry", "fault"),
    [
        ("characters", {"name": "A/B", "persona": "Twins."}, {"persona": ""}),
        ("templates", {"name": "A/B", "scenario": "avalon", "seat_models": {"p1": "local"}}, {"cast": ["Nobody"]}),
    ],
)
def test_put_list_and_delete(operator, kind, entry, fault):
    stored = operator.put(f"/api/{kind}", entry, JSON).json()
    assert stored.items() >= entry.items()
    refusal = operator.put(f"/api/{kind}", entry | fault, JSON)
    assert (refusal.status_code, refusal.json()["detail"].split(":")[0]) == (422, *fault)
    assert stored in operator.get(f"/api/{kind}").json()
    assert [operator.delete(f"/api/{kind}/A/B").status_code for _ in range(2)] == [204, 404]


def test_an_export_can_be_imported(operator):
    file = SimpleUploadedFile("any.json", operator.get("/api/export/model-settings.json").content)
    assert operator.post("/api/import", {"files": [file]}).json() == {"added": 0, "replaced": 1}
    assert operator.post("/api/import", {"files": [SimpleUploadedFile("bad.json", b"{")]}).status_code == 422
    assert operator.get("/api/export/other.json").status_code == 404
