import pytest
from django.utils import translation

from ledger.acts import speech_key
from rooms import registry
from spectate.billing import Billing
from spectate.feed import feed_of
from spectate.screen import Screen
from spectate.tension import CURVE_POINTS
from tests.spectate.staging import MARKUP, Viewer, event, show, speech
from tests.spectate.test_screen import DAY, TOOL, screen_of, vote
from tests.support.rooms import plan, stopped
from world.catalog import set_table
from world.events import confidential, secret


def act(seat, kind, target=None, **terms):
    return speech(seat, f"My {kind}", social_acts=[{"kind": kind, "target_id": target, **terms}])


def kinds(screen):
    return [highlight.kind for highlight in screen.highlights]


def test_an_accusation_draws_an_arrow_and_raises_suspicion_and_tension():
    calm, screen = screen_of(DAY), screen_of(DAY, act("p1", "accusation", "p2"))
    assert 'class="p1 accuses"' in screen.parts["arrows"]
    assert "Suspicion: 20%" in screen.parts["p2"]
    assert screen.direction["tension"] > calm.direction["tension"]
    screen.show([DAY], "running")
    assert "<line" not in screen.parts["arrows"]


@pytest.mark.parametrize("lands", [True, False])
def test_an_extracted_accusation_is_drawn_only_if_it_lands(lands):
    said = speech("p1", "It is you")
    acts = [{"kind": "accusation", "target_id": "p2", "lands": lands}]
    screen = screen_of(said, event("extraction", seat="p1", speech=speech_key(said), social_acts=acts))
    assert ("<line" in screen.parts["arrows"]) == lands


def test_the_camera_follows_a_day():
    screen = screen_of(DAY)
    for told, shot, seats in [
        (act("p1", "accusation", "p2"), "speaker", ("p1",)),
        (act("p2", "accusation", "p1"), "duel", ("p2", "p1")),
        (vote("p1", "p2"), "vote", ("p2",)),
        (event("out", seat="p2"), "reveal", ("p2",)),
        (DAY, "wide", ()),
        (event("end", "Over.", winners=["p1"]), "endgame", ("p1",)),
    ]:
        screen.show([told], "running")
        assert screen.direction["cue"] == {"shot": shot, "seats": seats}


@pytest.mark.parametrize(
    ("accepted", "voted", "expected"),
    [(False, "p3", []), (False, "p4", []), (True, "p3", ["kept"]), (True, "p4", ["betrayal"])],
)
def test_a_vote_promise_is_a_highlight_only_if_someone_relied_on_it(accepted, voted, expected):
    screen = screen_of(DAY, act("p1", "promise", move="p3"))
    assert all("promises to choose" in html for html in (screen.parts["spotlight"], screen.lines()[-1]))
    screen.show([act("p2", "acceptance", "p1")] * accepted + [vote("p1", voted)], "running")
    assert kinds(screen) == expected


def test_defecting_is_a_betrayal_only_after_a_promise():
    table, defect = set_table("prisoners-dilemma"), event("move", seat="p1", tool=TOOL, choice="defect")
    assert kinds(screen_of(speech("p1", "I promise"), defect, table=table)) == []
    screen = screen_of(act("p1", "promise", move="cooperate"), defect, table=table, name=MARKUP)
    assert "Betrayal" in screen.parts["banner"]
    assert "&lt;img src=x" in screen.highlights[0].text


def test_a_lie_is_exposed_once_and_only_when_the_table_sees_the_truth():
    card, lie = {"seat": "p1", "role": "wolf", "side": "wolves"}, act("p1", "disclosure", role="seer")
    screen = screen_of(event("role", audience=secret("p1"), **card), lie, lie)
    assert kinds(screen) == []
    screen.show([event("role", "{seat} was the {role}.", **card)], "running")
    assert kinds(screen) == ["lie"]


def test_offices_follow_their_holders():
    screen = screen_of(event("sheriff", seat="p1"), event("sheriff", seat="p2"))
    assert ["Sheriff" in screen.parts[seat] for seat in ("p1", "p2")] == [False, True]
    proposal = event("phase", phase="proposal", leader="p1")
    team = event("move", seat="p1", tool="propose_team", target_ids=["p1", "p3"])
    screen = screen_of(event("lady", seat="p1"), proposal, team, table=set_table("avalon"))
    assert all(office in screen.parts["p1"] for office in ("Lady", "Leader", "Team"))
    screen.show([proposal], "running")
    assert "Team" not in screen.parts["p3"]


def test_a_pause_is_not_a_night_and_a_person_is_labelled():
    parts = screen_of(event("phase", "Wait", phase="pause", hidden=True), model="human").parts
    assert "data-hush" in parts["phase"]
    assert "Eyes are closed" not in parts["spotlight"]
    assert 'class="human"' in parts["p1"]


def test_a_speech_keeps_the_stage_and_its_own_mind_while_others_compose():
    def note(seat, words):
        return event("note", "{seat} notes: {words}", confidential(seat), seat=seat, words=words)

    screen = screen_of(note("p1", MARKUP), speech("p1", "Hello"))
    ahead = [event("floor", seats=["p2"], task="speech"), event("floor", "", secret("p3"), seats=["p3"], task="move")]
    assert "spotlight" not in screen.show([*ahead, note("p2", "Next")], "running")
    assert "&lt;img src=x" in screen.parts["spotlight"]


def test_the_curve_does_not_grow_with_the_game():
    assert screen_of(*[speech("p1", "Hi")] * 700).parts["curve"].count(",") <= CURVE_POINTS + 2


@pytest.mark.parametrize("scenario", ["prisoners-dilemma", "liars-dice", "werewolf", "avalon"])
async def test_a_game_looks_the_same_live_as_all_at_once(live, scenario):
    room = await stopped(registry.start(plan(scenario))[0])
    whole, stepped = Screen(Billing.of(room)), Screen(Billing.of(room))
    events = room.events("public")[:150]
    whole.show(events, "running")
    for told in events:
        stepped.show([told], "running")
    assert (stepped.parts, stepped.highlights) == (whole.parts, whole.highlights)


async def test_frames_carry_tension_and_cues_when_they_change(open_room):
    room = open_room()[0]
    viewer = await Viewer().join(room)
    await show(room, act("p1", "accusation", "p2"))
    await show(room, event("floor", seats=["p2"], task="speech"))
    first, accusing, thinking = viewer.frames
    assert accusing["tension"] > first["tension"]
    assert accusing["cue"] == {"shot": "speaker", "seats": ["p1"]}
    assert not {"tension", "cue"} & thinking.keys()


async def test_a_feed_renders_in_its_own_language(open_room):
    room = open_room()[0]
    with translation.override("zh-hans"):
        chinese, word = feed_of(room, "public"), translation.gettext(" and ")
    english = feed_of(room, "public", "en")
    await show(room, event("dawn", "{seats}", seats=["p1", "p2"]))
    assert word != " and "
    assert word in chinese.screen.lines()[-1]
    assert " and " in english.screen.lines()[-1]
