"""Schemathesis sends each route what its schema allows, and what it does not."""

import json
import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode

from tests.support.server import Server

# With the operator's rights, a write elsewhere could store or call an endpoint, or start a tournament.
HARMLESS = re.compile(r"(GET|DELETE) |\w+ /api/(rooms|archives|estimate|characters|templates)\b")
FEW = settings(max_examples=6, phases=[Phase.generate], suppress_health_check=list(HealthCheck))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """It has no profile and no OPENAI_BASE_URL, so no room can name a model."""
    with Server(tmp_path_factory.mktemp("schema"), "--no-demo") as running:
        yield running


def try_operation(site, operation, token):
    room = site.create(scenario="stag-hunt", paused=True)["id"]
    real = {"room_id": room, "seat": "p1"}  # made-up ones would stop every request at a 404
    headers = {"Authorization": f"Bearer {token}"}

    @FEW
    @given(operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE))
    def no_server_error(case):
        made_up = dict(case.path_parameters or {})
        for known in [{}, real] if made_up else [{}]:
            case.path_parameters = {name: known.get(name, value) for name, value in made_up.items()}
            response = case.call(base_url=site.url, headers=dict(headers))
            assert response.status_code < 500, f"{operation.label}: {case.path_parameters} {case.query} {case.body!r}"

    no_server_error()


@pytest.mark.parametrize("operator", [False, True])
def test_no_request_gets_a_server_error(site, operator):
    schema = schemathesis.openapi.from_dict(json.loads(site.request("/api/openapi.json")[2]))
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 20
    for operation in operations:
        if not operator or HARMLESS.match(operation.label):
            try_operation(site, operation, site.operator if operator else "a-stranger")


@pytest.mark.parametrize("field", ["scenario", "template", "model", "extraction_model"])
@pytest.mark.parametrize("text", ["\ud83d", "a\0b"], ids=["half a pair", "null"])
def test_text_that_no_database_takes_is_refused(site, field, text):
    assert site.request("/api/rooms", {"scenario": "stag-hunt", field: text}, token=site.operator)[0] in (400, 422)
