from typing import get_args

import pytest

from seats.character import Character, Manner
from seats.house.catalog import lines_for
from seats.house.strategy import Point, Remark
from seats.house.voice import Voice
from world.catalog import games, set_table
from world.events import EVERYONE, Event
from world.wording import Wording

TABLE = set_table("werewolf")
VOTE = Remark([Point("vote", {"target": "p9"})])


def voice(seat="p1", manner="formal", translate=str):
    return Voice(Character(name="Ada", persona="", manner=manner), Wording({"p9": "Zed"}, translate), TABLE, seat, 1)


@pytest.mark.parametrize("game", games())
def test_every_manner_has_a_wording_of_every_line(game):
    manners = set(get_args(Manner))
    for name, line in lines_for(set_table(game)).items():
        assert set(line.by_manner) <= manners, name
        assert line.plain or set(line.by_manner) == manners, name


def test_each_manner_starts_with_its_own_words():
    assert len({voice(manner=manner).words(VOTE) for manner in get_args(Manner)}) == 6


def test_a_voice_uses_every_wording_before_it_repeats_one():
    speaker = voice()
    assert len({speaker.words(VOTE) for _ in range(10)}) == 10


def test_a_voice_avoids_what_it_has_overheard():
    listener, expected = voice(), voice().words(VOTE)
    listener.observe(Event("speech", EVERYONE, 1, "", {"seat": "p2", "words": expected}))
    assert listener.words(VOTE) != expected


def test_a_whole_sentence_is_translated_before_its_blanks_are_filled():
    assert voice(translate=lambda text: "Je vote contre {target}.").words(VOTE) == "Je vote contre Zed."
