from typing import get_args

from seats.character import Manner
from seats.house.games.prisoners_dilemma.plans import plan_for


def test_the_starters_are_easy_to_tell_apart(starters):
    assert len({character.name[0] for character in starters}) == len(starters) == 18
    assert {character.manner for character in starters} == set(get_args(Manner))


def test_each_starter_is_complete_and_fits_a_prompt(starters):
    for character in starters:
        assert all(character.model_dump().values())
        assert len(character.model_dump_json().encode()) < 550


def test_the_starters_play_all_eight_dilemma_strategies(starters):
    assert len({plan_for(character) for character in starters}) == 8
