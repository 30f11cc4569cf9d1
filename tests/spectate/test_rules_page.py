import pytest
from django.utils.html import escape

from seats.prompts import Prompts
from tests.support.rooms import plan
from world.catalog import games

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("game", games())
def test_people_programs_and_seats_are_told_the_same_rules(client, game):
    rules = next(entry["rules"] for entry in client.get("/api/scenarios").json() if entry["id"] == game)
    planned = plan(game)
    page, prompt = client.get(f"/rules/{game}").text, Prompts("p1", planned.table, planned.cast)
    assert [rule for rule in rules if escape(rule) not in page] == []
    assert all(prompt.wording(rule) in prompt.instructions() for rule in planned.table.rules())
    assert len(rules) == len(planned.table.rules())


def test_the_rules_follow_the_options(client):
    assert "Rounds: 17." in client.get("/rules/prisoners-dilemma?seats=2&option-rounds=17").text
    refused = client.get("/rules/prisoners-dilemma?seats=2&option-reward=17")
    assert (refused.status_code, "only a dilemma if" in refused.text) == (422, True)
