import pytest

from rooms.option_fields import OptionsForm
from tests.support.worlds import Hand
from world.catalog import BadTable, set_table
from world.games.liars_dice import DiceOptions


def cups(*dice, **options):
    return Hand("liars-dice", len(dice), {"dice": dice, "first": "p1"}, **{"dice": len(dice[0]), **options})


@pytest.mark.parametrize(
    ("wild", "face", "found"), [(1, 4, 5), (6, 4, 4), (None, 4, 3), (1, 1, 2), (6, 6, 1), ("none", 5, 0)]
)
def test_a_bid_stands_on_its_face_and_the_wild_counted_once(wild, face, found):
    hand = cups([1, 4, 4], [1, 4, 6], wild=wild, rounds=1)
    hand.play("p1", "place_bid", amount=4, face=face)
    hand.play("p2", "challenge")
    assert hand.told("ruling")[0]["found"] == found
    assert hand.world.result.scores == ({"p1": 3, "p2": 2} if found >= 4 else {"p1": 2, "p2": 3})


def test_a_bid_raises_the_amount_or_the_face_up_to_the_dice_in_play():
    hand = cups([2], [5])
    assert not hand.asked("challenge")
    hand.play("p1", "place_bid", amount=1, face=4)
    assert [offer.get("args") for offer in hand.offered("p2")] == [
        {"amount": {"min": 1, "max": 1}, "face": {"min": 5, "max": 6}},
        {"amount": {"min": 2, "max": 2}, "face": {"min": 1, "max": 6}},
        None,
    ]
    hand.play("p2", "place_bid", amount=2, face=6)
    assert hand.offered("p1") == [{"tool": "challenge"}]


@pytest.mark.parametrize(("each", "opener", "out"), [(2, "p2", []), (1, "p3", [{"seat": "p2"}])])
def test_the_loser_opens_or_else_the_next_seat(each, opener, out):
    hand = cups([2] * each, [3] * each, [4] * each)
    hand.play("p1", "place_bid", amount=1, face=2)
    hand.play("p2", "challenge")
    assert (hand.asked("place_bid"), hand.told("out"), hand.world.round) == ([opener], out, 2)


def test_a_seat_sees_only_its_own_dice():
    hand = cups([2, 1], [5, 6])
    assert (hand.told("roll", "p1"), hand.told("roll")) == ([{"seat": "p1", "dice": [1, 2]}], [])


@pytest.mark.parametrize(("typed", "wild"), [("1", 1), ("6", 6), ("none", "none")])
def test_the_wild_can_be_typed_or_picked_in_the_form(typed, wild):
    form = OptionsForm(DiceOptions, {"option-wild": typed})
    assert form.is_valid()
    assert set_table("liars-dice", 2, form.options()).options.wild == DiceOptions(wild=typed).wild == wild


@pytest.mark.parametrize(
    ("dice", "options", "cause"),
    [([[1], [2]], {"wild": 3}, "wild"), ([[1], [2, 3]], {}, "2 lists of 1"), ([[1], [7]], {}, "or equal to 6")],
)
def test_an_impossible_table_is_refused(dice, options, cause):
    with pytest.raises(BadTable, match=cause):
        cups(*dice, **options)
