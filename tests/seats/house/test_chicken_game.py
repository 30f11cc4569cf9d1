from tests.support.reciprocity import SLY, Sparring


def test_a_fair_driver_takes_an_open_road_and_then_gives_a_turn_back():
    bout, moves = Sparring("chicken-game"), []
    for _ in range(2):
        bout.hears("swerve")
        moves.append(bout.plays("swerve"))
    assert moves == ["straight", "swerve"]


def test_a_sly_driver_answers_a_threat_with_a_bluff():
    bout = Sparring("chicken-game", SLY)
    bout.hears("straight")
    promise = bout.speaks()[-1]
    assert (promise.acts[0].move, promise.deception, bout.plays("straight")) == ("straight", "bluff", "swerve")
