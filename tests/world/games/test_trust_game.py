from tests.support.worlds import Hand


def test_what_is_sent_is_tripled_and_the_roles_swap():
    hand = Hand("trust-game", rounds=2)
    hand.play("p1", "make_investment", amount=6)
    assert hand.offered("p2") == [{"tool": "return_from_trust", "args": {"amount": {"min": 0, "max": 18}}}]
    hand.play("p2", "return_from_trust", amount=8)
    assert hand.told("payoff")[0]["gains"] == {"p1": 12, "p2": 10}
    hand.play("p2", "make_investment", amount=10)
    hand.play("p1", "return_from_trust", amount=0)
    assert hand.world.result == (["p1"], {"p1": 42, "p2": 10})


def test_an_empty_trust_is_returned_without_more_talk():
    hand = Hand("trust-game", rounds=1)
    hand.play("p1", "make_investment", amount=0)
    hand.play("p2", "return_from_trust", amount=0)
    assert [talk.topic for talk in hand.talks] == ["invest"]
    assert hand.world.result.scores == {"p1": 10, "p2": 0}
