from dataclasses import replace
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from spectate import portraits
from spectate.billing import Billing, Chair
from spectate.ring import places
from spectate.screen import Screen
from tests.spectate.staging import MARKUP, event, speech
from world.catalog import set_table
from world.events import confidential, secret
from world.games.prisoners_dilemma import CHOOSE

DAY = event("phase", "Day {round}", phase="day", round=1)
TOOL = CHOOSE.name


def screen_of(*events, table=None, name="Ann", model="house"):
    table = table or set_table("werewolf", 6)
    chairs = {
        seat: Chair(seat, name if seat == "p1" else seat.upper(), model, "/face.svg", place)
        for seat, place in zip(table.seats, places(len(table.seats)), strict=True)
    }
    screen = Screen(Billing(table, chairs))
    screen.show(events, "running")
    return screen


def vote(seat, target, **more):
    return event("move", "{seat} votes for {target_id}.", seat=seat, tool="cast_day_vote", target_id=target, **more)


def test_a_seat_says_who_plays_it():
    assert "scripted" in screen_of().parts["p1"]
    assert "scripted" not in screen_of(model="qwen").parts["p1"]
    assert "qwen" in screen_of(model="qwen").parts["p1"]


def test_a_seat_shows_only_the_role_or_side_that_the_view_was_told():
    parts = screen_of(
        event("role", seat="p1", role="seer", side="village"), event("vision", seat="p2", side="wolves")
    ).parts
    assert ">seer<" in parts["p1"]
    assert ">wolves<" in parts["p2"]
    assert "role" not in parts["p3"]


def test_the_floor_passes_from_thinking_to_speaking():
    screen = screen_of(DAY, event("floor", seats=["p1"], task="speech"))
    assert "thinking" in screen.parts["p1"]
    screen.show([speech("p1", "Hello all")], "running")
    assert "thinking" not in screen.parts["p1"]
    assert " lit" in screen.parts["p1"]
    assert ">Hello all<" in screen.parts["spotlight"]


def test_a_whisper_is_marked_secret_and_outlasts_the_silence_that_others_hear():
    whisper = speech("p1", "Trust me", confidential("p1", "p2"), "private", recipient_ids=["p2"])
    silence = event("silence", "{seat} says nothing aloud.", seat="p1")
    screen = screen_of(event("floor", seats=["p1"], task="speech"), whisper, silence)
    for html in (screen.parts["spotlight"], screen.lines()[0]):
        assert all(words in html for words in ("Trust me", "Secret", "whispers to", "P2"))


def test_open_votes_are_counted_and_drawn_until_the_next_phase():
    screen = screen_of(vote("p1", "p3"), vote("p2", "p3"), vote("p4", "none"), vote("p5", "p3", audience=secret("p5")))
    assert "</span>2</p>" in screen.parts["p3"]
    assert "nobody" in screen.parts["p4"]
    assert screen.parts["arrows"].count("<line") == 3
    screen.show([DAY], "running")
    assert "votes" not in screen.parts["p3"]
    assert "<line" not in screen.parts["arrows"]


def test_what_put_a_seat_out_stays_in_the_headline():
    screen = screen_of(DAY, event("exile", "{seat} is exiled.", seat="p2"), event("out", seat="p2"), DAY)
    assert "is exiled" in screen.parts["phase"]
    assert "Out" in screen.parts["p2"]


def test_a_game_with_no_board_gets_the_generic_one():
    table = set_table("prisoners-dilemma")
    table = replace(table, game=type("Other", (table.game,), {"id": "other"}))
    paid = event("payoff", "Paid: {gains}.", gains={"p1": 3}, scores={"p1": 3, "p2": 0})
    parts = screen_of(paid, table=table).parts
    assert "Paid:" in parts["board"]
    assert "</span>0</p>" in parts["p2"]


def test_a_board_does_not_grow_with_the_game():
    def board(rounds):
        moves = [event("move", seat=seat, tool=TOOL, choice="defect") for seat in ("p1", "p2")]
        events = [e._replace(round=n) for n in range(100, rounds) for e in (*moves, event("payoff", scores={}))]
        return screen_of(*events, table=set_table("prisoners-dilemma")).parts["board"]

    assert "defect" in board(120)
    assert len(board(120)) == len(board(200))


@pytest.mark.parametrize(
    "told",
    [
        speech("p1", MARKUP),
        speech("p2", MARKUP, confidential("p1", "p2"), "private", recipient_ids=["p1"]),
        event("thought", "{seat} thinks: {words}", confidential("p1"), seat="p1", words=MARKUP),
        event("dawn", "Found dead: {seats}. {words}", seats=["p1"], words=MARKUP),
        vote("p2", "p1"),
        event("end", "Won by {winners}.", winners=["p1"]),
    ],
    ids=lambda told: told.kind,
)
def test_markup_stays_text(told):
    screen = screen_of(told, name=MARKUP, model=MARKUP)
    assert "&lt;img src=x" in screen.lines()[0]
    assert "<img src=x" not in "".join([*screen.lines(), *screen.parts.values()])


@pytest.mark.parametrize("count", range(2, 13))
def test_seats_keep_apart(count):
    assert min(dist(*pair) for pair in combinations(places(count), 2)) > 22


def test_portraits_are_well_formed_and_differ():
    drawn = [portraits.draw(portraits.portrait_key(f"Name {number}")) for number in range(200)]
    assert {ElementTree.fromstring(svg).tag for svg in drawn} == {"{http://www.w3.org/2000/svg}svg"}
    assert len(set(drawn)) == len(drawn)
