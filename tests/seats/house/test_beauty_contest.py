from statistics import mean

from rooms.rehearsal import rehearse
from tests.support.rooms import CHARACTERS, of_kind
from world.catalog import set_table


def test_the_table_reasons_its_way_down_as_people_do():
    games = [of_kind(rehearse(set_table("beauty-contest"), seed, CHARACTERS).events, "target") for seed in range(20)]
    means = [mean(game[round]["mean"] for game in games) for round in range(5)]
    assert 15 < means[0] < 40
    assert means == sorted(means, reverse=True)
