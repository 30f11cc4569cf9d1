import pytest

from world.catalog import BadTable, set_table
from world.engine import World


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (("chess",), "no game called 'chess'.*werewolf"),
        (("werewolf", 5), "6 to 12 seats, not 5"),
        (("prisoners-dilemma", 3), "exactly 2 seats, not 3"),
        (("prisoners-dilemma", 2, {"round": 3}), "no option 'round'. This game has: rounds"),
        (("prisoners-dilemma", 2, {"rounds": 201}), "'rounds'.*200"),
        (("prisoners-dilemma", 2, {"reward": 9}), "temptation > reward"),
        (("werewolf", 6, {"deck": "wolf,villager"}), "2 roles for 6 seats"),
        (("werewolf", 6, {"deck": ["villager"] * 6}), "needs a wolf"),
        (("werewolf", 6, {"deck": ["wolf", "villager"] * 3}), "fewer than half"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(table, message):
    with pytest.raises(BadTable, match=message):
        set_table(*table)


def test_a_bad_setup_is_refused_with_its_cause():
    with pytest.raises(BadTable, match="1 roles for 9 seats"):
        World(set_table("werewolf"), 1, {"roles": ["wolf"]})


def test_a_list_may_be_typed_as_text():
    deck = set_table("werewolf", 6, {"deck": "Wolf, seer,villager villager, villager, villager"}).options.deck
    assert deck == ("wolf", "seer", *["villager"] * 4)
