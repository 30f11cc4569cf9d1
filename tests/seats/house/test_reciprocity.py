import pytest

from tests.support.reciprocity import FAIR, SLY, Sparring


@pytest.mark.parametrize(
    ("character", "condition", "theirs", "kept"),
    [
        (FAIR, {}, "cooperate", [True]),
        (FAIR, {}, "defect", [False]),
        (FAIR, {"target_id": "p1", "if_move": "cooperate"}, "defect", [False]),
        (FAIR, {"target_id": "p1", "if_move": "defect"}, "defect", []),
        (SLY, {"target_id": "p9", "if_move": "defect"}, "defect", [False]),
    ],
)
def test_a_promise_is_judged_only_if_its_condition_is_met(character, condition, theirs, kept):
    bout = Sparring("prisoners-dilemma", character)
    bout.hears("cooperate", **condition)
    bout.plays(theirs)
    assert bout.player.record.kept["p2"] == kept


@pytest.mark.parametrize(("said", "kept"), [("4", [True]), ("6", [False]), ("lots", []), ("²", []), ("-1", [])])
def test_an_amount_is_a_floor_and_nonsense_is_no_promise(said, kept):
    bout = Sparring("public-goods")
    bout.hears(said)
    bout.plays(5)
    assert bout.player.record.kept["p2"] == kept


def test_a_liar_is_named_and_believed_less():
    bout, chances = Sparring("prisoners-dilemma"), []
    for _ in range(2):
        bout.hears("cooperate")
        chances.append(bout.player.beliefs()[0].probability)
        bout.plays("defect")
        if len(chances) == 1:
            assert bout.speaks()[0].line == "broken-promise"
    assert chances == pytest.approx([3.4 / 4, 3.4 / 6.5])


@pytest.mark.parametrize(
    ("character", "deception", "move"), [(FAIR, None, "cooperate"), (SLY, "false-promise", "defect")]
)
def test_only_a_promise_that_is_not_meant_is_marked(character, deception, move):
    bout = Sparring("prisoners-dilemma", character)
    bout.plays("cooperate")
    promise = bout.speaks()[-1]
    assert (promise.acts[0].move, promise.deception, bout.plays("cooperate")) == ("cooperate", deception, move)
