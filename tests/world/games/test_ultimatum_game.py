from tests.support.worlds import Hand


def test_the_amount_goes_to_the_responder_a_refusal_pays_nothing_and_the_roles_swap():
    hand = Hand("ultimatum-game", rounds=3)
    assert hand.offered("p1") == [{"tool": "propose_split", "args": {"amount": {"min": 0, "max": 10}}}]
    for proposer, amount, responder, choice in [("p1", 3, "p2", "accept"), ("p2", 1, "p1", "reject")]:
        hand.play(proposer, "propose_split", amount=amount)
        hand.play(responder, "respond_to_offer", choice=choice)
    assert [paid["gains"] for paid in hand.told("payoff")] == [{"p1": 7, "p2": 3}, {"p1": 0, "p2": 0}]
    hand.play("p1", "propose_split", amount=10)
    hand.play("p2", "respond_to_offer", choice="accept")
    assert hand.world.result == (["p2"], {"p1": 7, "p2": 13})
