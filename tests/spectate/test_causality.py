import gc
import re
import weakref
from datetime import UTC, datetime

import pytest
from django.test import AsyncClient
from django.utils import translation
from django.utils.html import escape, strip_tags
from playwright.async_api import expect

from rooms import registry
from rooms.errors import BadRequest
from rooms.showing import Showing
from spectate.billing import Billing
from spectate.causality.measures import measures
from spectate.causality.report import report_of
from tests.spectate.staging import MARKUP
from tests.support.browser import scrolls_sideways, serious_findings
from tests.support.ledgers import CALM, Scene
from tests.support.rooms import plan, stopped
from tests.support.worlds import Hand
from world.catalog import games
from world.log import Log


def dilemma(**options):
    names = {"p1": "Ada", "p2": "Bo"}
    cast = {seat: CALM.model_copy(update={"name": name}) for seat, name in names.items()}
    return Scene(Hand("prisoners-dilemma", **options), **cast)


def showing(scene, status="running", reveal=False):
    log = Log(reveal=reveal)
    log.extend(scene.world.events)
    facts = {"id": "r", "created_at": datetime.now(UTC), "owner_digest": "", "language": "en", "pace": 0}
    seating = {"table": scene.world.table, "cast": scene.cast, "models": dict.fromkeys(scene.cast, "house")}
    return Showing(**facts, **seating, reveal=reveal, log=log, status=status)


def section(room, name, view="public"):
    html = re.search(f'<section id="{name}">(.*?)</section>', report_of(room, view).html, re.DOTALL)[1]
    return " ".join(strip_tags(html).split())


def with_words(scene, words):
    last = scene.world.events[-1]
    scene.world.events[-1] = last._replace(data={**last.data, "words": words})


@pytest.fixture
def betrayal():
    scene = dilemma()
    scene.plans("p1", "false-promise", move="cooperate")
    with_words(scene, "PLAN")
    scene.says("p1", "promise", move="cooperate")
    with_words(scene, "Trust me.")
    scene.extracted(scene.says("p2"), kind="promise", move="cooperate", confidence=0.85)
    scene.believes("p2", "p1", 0.9, move="cooperate")
    scene.both("defect", "cooperate")
    scene.says("p1", "assertion", move="cooperate")
    scene.says("p1", "promise", to=["p2"], move="defect")
    with_words(scene, "WHISPER")
    return scene


def test_a_broken_promise_leads_with_its_words_move_and_sources_and_a_kept_one_is_folded(betrayal):
    leading, folded = section(showing(betrayal), "promises").split("Show 1 more")
    assert "Trust me. Round 1 declared Ada chooses to defect. Round 1 world fact Broken" in leading
    assert "extracted 85% Bo chooses to cooperate. Round 1 world fact Kept" in folded


def test_a_false_claim_is_held_against_the_move(betrayal):
    assert "Ada chooses to defect. Round 1 world fact False" in section(showing(betrayal), "claims")


def test_a_lie_is_followed_from_its_plan_to_its_exposure(betrayal):
    track = "Planned PLAN.*Told Trust me.*Believed Bo .*90%.*Worked Bo .*cooperate.*Exposed Ada chooses to defect"
    assert re.search(track, section(showing(betrayal), "lies", "omniscient"))
    assert "cannot read minds" in section(showing(betrayal), "lies")


def test_a_role_claim_that_is_believed_through_its_report_shows_that_belief():
    scene = Scene(Hand("werewolf"))
    scene.plans("p1", role="seer")
    scene.plans("p1", target_id="p2", role="wolf")
    acts = scene.says("p1", "assertion", role="seer").data["social_acts"]
    acts.append({"kind": "accusation", "target_id": "p2", "role": "wolf"})
    scene.believes("p3", "p2", 0.8, role="wolf")
    assert section(showing(scene), "lies", "omniscient").count("at 80%") == 2


def test_trust_has_a_direction_and_a_belief_its_score(betrayal):
    room = showing(betrayal)
    assert re.search("Bo distrusts Ada.*Ada trusts Bo", section(room, "trust"))
    assert re.search("Brier score 0.810.*It is not so", section(room, "beliefs", "p2"))
    assert "No belief has been reported" in section(room, "beliefs", "p1")


def test_suspicion_quotes_the_speech_that_an_accusation_was_extracted_from():
    scene = dilemma()
    scene.extracted(scene.says("p1"), kind="accusation", target_id="p2", confidence=0.9)
    assert re.search(r"Bo\s*20% Ada Speech \d+ Round 1 extracted 90%", section(showing(scene), "suspicion"))


@pytest.mark.parametrize(
    ("view", "reveal", "seen"),
    [
        ("public", False, []),
        ("public", True, []),
        ("postgame", False, []),
        ("postgame", True, ["WHISPER", "PLAN", "Brier", "Anger"]),
        ("omniscient", False, ["WHISPER", "PLAN", "Brier", "Anger"]),
        ("p1", False, ["WHISPER", "PLAN", "Anger"]),
        ("p2", False, ["WHISPER", "Brier", "Anger"]),
    ],
)
def test_whispers_and_minds_are_only_in_the_views_that_may_hold_them(betrayal, view, reveal, seen):
    html = report_of(showing(betrayal, "finished", reveal), view).html
    assert [mark for mark in ("WHISPER", "PLAN", "Brier", "Anger") if mark in html] == seen


@pytest.mark.parametrize("view", ["public", "postgame"])
def test_a_page_without_minds_is_the_same_had_nobody_whispered_or_thought(betrayal, view):
    told = report_of(showing(betrayal, "finished"), view).html
    betrayal.world.events[:] = [event for event in betrayal.world.events if not event.audience.confidential]
    assert report_of(showing(betrayal, "finished"), view).html == told


def test_moments_link_to_the_stage_and_then_to_the_replay(betrayal):
    room = showing(betrayal)
    n = [event.data.get("words") for event in room.events("public")].index("Trust me.") + 1
    assert f'href="/rooms/r?view=public#e{n}"' in report_of(room, "public").html
    room.status = "finished"
    assert f'href="/rooms/r/replay?view=public&amp;at={n}"' in report_of(room, "public").html


def test_markup_stays_text(betrayal):
    with_words(betrayal, MARKUP)
    betrayal.cast["p1"] = CALM.model_copy(update={"name": MARKUP})
    html = report_of(showing(betrayal), "omniscient").html
    assert escape(MARKUP) in html
    assert "<img src=x" not in html


def test_a_report_is_drawn_once_for_each_language_and_event_count_and_leaves_with_its_room(betrayal):
    room = showing(betrayal)
    first = report_of(room, "public").html
    with translation.override("zh-hans"):
        assert report_of(room, "public").html is not first
    room.log.extend([betrayal.says("p1", to=["p2"])])
    assert report_of(room, "public").html is first
    room.log.extend([betrayal.says("p2", "accusation", target_id="p1")])
    assert report_of(room, "public").html != first
    report = weakref.ref(report_of(room, "public"))
    del room
    gc.collect()
    assert report() is None


def test_a_long_game_is_bounded_and_says_so():
    scene = dilemma(rounds=200)
    for number in range(200):
        scene.says("p1", "promise", move="cooperate")
        scene.believes("p2", "p1", 0.5, move="cooperate")
        scene.both("cooperate" if number else "defect", "cooperate")
    room = showing(scene)
    assert re.search("Round 1 world fact Broken Show 7 more.*8 of 200 are drawn", section(room, "promises"))
    assert len(report_of(room, "omniscient").html) < 30_000


@pytest.mark.parametrize("scenario", games())
async def test_every_game_is_drawn_with_no_secret_words_in_the_postgame(live, scenario):
    room = await stopped(registry.start(plan(scenario))[0])
    everything, postgame, _ = (report_of(room, view).html for view in ("omniscient", "postgame", "p1"))
    written = [(event.audience, escape(event.data.get("words", ""))) for event in room.events("omniscient")]
    aloud = " ".join(words for audience, words in written if audience.public)
    private = {words for _, words in written if words not in aloud}
    assert any(words in everything for words in private)
    assert not any(words in postgame for words in private)


async def test_views_and_metrics_are_for_those_entitled(starter, open_room):
    room, token = open_room(names=[MARKUP])
    for headers, status in (({}, 403), ({"Authorization": f"Bearer {token}"}, 200)):
        paths = ["causality", "causality?view=omniscient", "causality?view=p1", "metrics", "causality?view=p99"]
        answers = [await AsyncClient().get(f"/rooms/{room.id}/{path}", headers=headers) for path in paths]
        assert [answer.status_code for answer in answers] == [200, status, status, status, BadRequest.status]
        assert {mark in answers[0].text for mark in ("?view=omniscient", "?view=p1", "/metrics")} == {status == 200}
        assert not any("<img src=x" in answer.text for answer in answers)


def test_a_new_metric_gets_a_row_under_its_key():
    metrics = {"valid_move_rate": 0.5, "labels": ["a"], "seats": {"p2": {"cost": {"in_cents": 1200}}}}
    assert measures(metrics, Billing.of(showing(dilemma())).chairs)["groups"] == [
        {"label": "", "rows": [{"label": "Valid moves", "cells": ["50.0%", "—", "—"]}]},
        {"label": "Cost", "rows": [{"label": "In cents", "cells": ["—", "—", "1,200"]}]},
    ]


async def test_the_page_follows_a_live_game_in_place_and_fits_a_phone(new_page, server):
    room = server.create(scenario="prisoners-dilemma", seed=3, pace=0, paused=True, reveal=True)["id"]
    page = await new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    await page.goto(f"{server.url}/rooms/{room}/causality")
    await expect(page.locator("#promises .empty")).to_be_visible()
    await page.locator(".tiles a").first.focus()

    server.request(f"/api/rooms/{room}/resume", method="POST", token=server.operator)
    await expect(page.locator("#state")).to_have_text("Finished", timeout=20_000)
    await expect(page.locator(".chain").first).to_be_visible()
    await expect(page.locator(".tiles a").first).to_be_focused()

    await page.get_by_role("link", name="Postgame").click()
    await page.locator("#promises summary").press("Enter")
    await expect(page.locator("#promises details .chain").first).to_be_visible()
    assert (await serious_findings(page), await scrolls_sideways(page)) == ([], False)

    await page.set_extra_http_headers({"Authorization": f"Bearer {server.operator}"})
    await page.goto(f"{server.url}/rooms/{room}/metrics")
    await expect(page.get_by_role("row", name="Valid moves")).to_contain_text("100.0%")
    assert (await serious_findings(page), await scrolls_sideways(page)) == ([], False)
