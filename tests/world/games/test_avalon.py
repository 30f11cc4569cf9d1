import pytest

from tests.support.worlds import Hand, seen
from world.catalog import BadTable
from world.questions import Refusal

SEVEN = "merlin percival servant servant assassin morgana oberon"
GOOD, EVIL = ["p1", "p2", "p3", "p4"], ["p5", "p6", "p7"]


class Court(Hand):
    def __init__(self, roles=SEVEN, assassin=None, **options):
        super().__init__(
            "avalon", len(roles.split()), {"roles": roles, "leader": "p1", "assassin": assassin}, **options
        )

    def propose(self, team, ayes=10):
        self.play(*self.asked("propose_team"), "propose_team", target_ids=team)
        for at, seat in enumerate(self.asked("cast_team_vote")):
            self.play(seat, "cast_team_vote", choice="approve" if at < ayes else "reject")

    def quest(self, *failing):
        size = self.told("phase")[-1]["size"]
        team = [*failing, *GOOD][:size]
        self.propose(team)
        for seat in team:
            self.play(seat, "cast_quest_vote", choice="fail" if seat in failing else "success")

    def win_three(self):
        for _ in range(3):
            self.quest()
        return self


def test_every_role_sees_what_it_should():
    court = Court("merlin percival servant servant servant servant assassin morgana mordred oberon")
    sights = {seat: court.told("vision", seat) + court.told("allies", seat) for seat in court.world.table.seats}
    assert sights.pop("p1") == [{"seats": ["p7", "p8", "p10"], "side": "evil"}]
    assert sights.pop("p2") == [{"seats": ["p1", "p8"]}]
    for seat in ("p7", "p8", "p9"):
        assert sights.pop(seat) == [{"seats": ["p7", "p8", "p9"], "side": "evil"}]
    assert not any(sights.values())
    assert not court.told("role") + court.told("vision") + court.told("allies")


def test_a_tie_rejects_and_five_rejections_lose():
    court = Court("merlin servant servant servant assassin minion")
    for _ in range(5):
        court.propose(["p2", "p3"], ayes=3)
    assert [tally["leader"] for tally in court.told("tally")] == ["p1", "p2", "p3", "p4", "p5"]
    assert court.winners == ["p5", "p6"]


def test_rejections_are_counted_afresh_each_quest():
    court = Court()
    for _ in range(4):
        court.propose(["p1", "p2"], ayes=0)
    court.quest()
    court.propose(["p1", "p2", "p3"], ayes=0)
    assert court.asked("propose_team") == ["p7"]


def test_good_is_asked_but_cannot_fail_and_cards_stay_secret():
    court = Court()
    court.propose(["p1", "p5"])
    with pytest.raises(Refusal):
        court.play("p1", "cast_quest_vote", choice="fail")
    court.play("p1", "cast_quest_vote", choice="success")
    court.play("p5", "cast_quest_vote", choice="fail")
    assert [move["seat"] for move in court.told("move", "p1") if move["tool"] == "cast_quest_vote"] == ["p1"]
    assert court.told("quest")[0]["fails"] == 1


@pytest.mark.parametrize(
    ("roles", "failing", "result"),
    [
        (SEVEN, ["p5"], "success"),
        (SEVEN, ["p5", "p6"], "fail"),
        ("merlin servant servant servant minion minion", ["p5"], "fail"),
    ],
)
def test_quest_four_needs_two_fails_from_seven_seats(roles, failing, result):
    court = Court(roles, lady=False)
    for saboteurs in ([], ["p5"], ["p5"], failing):
        court.quest(*saboteurs)
    assert court.told("quest")[3]["result"] == result


def test_the_lady_passes_on_and_never_goes_back():
    court = Court()
    court.quest()
    court.quest("p5")
    court.play("p7", "inspect_with_lady", target_id="p3")
    court.quest()
    assert court.offered("p3")[0]["args"] == {"target_id": ["p1", "p2", "p4", "p5", "p6"]}
    court.play("p3", "inspect_with_lady", target_id="p6")
    assert court.told("vision", "p7") == [{"seat": "p3", "side": "good"}]
    assert court.told("vision", "p3") == [{"seat": "p6", "side": "evil"}]
    assert [move.round for move in court.world.moves if move.tool == "inspect_with_lady"] == [2, 3]


@pytest.mark.parametrize(("target", "winners"), [("p1", EVIL), ("p2", GOOD), ("p7", GOOD)])
def test_the_dagger_decides_after_three_successes(target, winners):
    court = Court(lady=False).win_three()
    court.play("p5", "assassinate_merlin", target_id=target)
    assert court.winners == winners


def test_the_conference_is_hidden_from_the_public_and_from_oberon():
    court = Court(lady=False).win_three()
    other = Court("merlin percival servant servant morgana oberon assassin", lady=False).win_three()
    assert court.talks[-1].audience.seats == {"p5", "p6"}
    assert not court.told("dagger", "p7")
    assert seen(court.world, "public") == seen(other.world, "public")
    assert court.told("phase")[-1]["hidden"]


def test_oberon_with_the_dagger_decides_alone():
    court = Court(assassin="p7", lady=False).win_three()
    assert court.asked("assassinate_merlin") == ["p7"]
    assert all(talk.audience.public for talk in court.talks)
    assert not court.told("dagger", "p5")


def test_without_merlin_three_successes_win_whatever_the_deck_option_says():
    assert Court("servant servant servant minion minion").win_three().winners == ["p1", "p2", "p3"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"deck": "merlin servant assassin"}, "3 roles for 7 seats"),
        ({"roles": "merlin servant servant servant assassin"}, "needs 2 evil roles, not 1"),
        ({"assassin": "p1"}, "make evil"),
        ({"team_sizes": "2, 3, 3, 4, 5"}, "none above the 4 good"),
    ],
)
def test_an_impossible_table_is_refused(arguments, cause):
    with pytest.raises(BadTable, match=cause):
        Court(**arguments)
