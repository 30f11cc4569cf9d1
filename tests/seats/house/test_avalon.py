import pytest

from rooms.rehearsal import Rehearsal, rehearse
from seats.house.catalog import lines_for
from seats.house.games.avalon.suspicion import Suspicion
from tests.support.rooms import CHARACTERS, of_kind
from world.catalog import set_table
from world.games.avalon.roles import ROLES
from world.wording import Phrase, Wording

FIVE = Suspicion.even(("p1", "p2", "p3", "p4", "p5"), 2)


class Overheard(Rehearsal):
    """Keeps each point that is made, with its speaker's role."""

    def hold(self, talk):
        for seat in talk.seats:
            remark = self.briefed(seat).remark(talk)
            self.points += [(self.players[seat].memory.role, point) for point in remark.points]
            self.log.extend([remark.envelope(talk).sealed(seat, talk, self.world.round, "")])


@pytest.fixture(scope="module")
def points():
    made = []
    for seed in range(25):
        rehearsal = Overheard(set_table("avalon"), seed, CHARACTERS)
        rehearsal.points = made
        rehearsal.run()
    return made


def test_a_failed_pair_convicts_the_partner_of_a_loyal_member():
    view = FIVE.after_quest(["p1", "p2"], fails=1, needed=1).knowing(["p1"], evil=False)
    assert [view.of(seat) for seat in ("p2", "p3")] == pytest.approx([1, 1 / 3])
    assert view.safety(["p1", "p3"], 1) == pytest.approx(2 / 3)


def test_backing_a_failed_team_from_outside_is_suspicious():
    view = FIVE.after_vote(["p1", "p2"], ["p1", "p2", "p3"]).after_quest(["p1", "p2"], fails=1, needed=1)
    assert view.of("p3") > view.of("p4")


def test_evidence_that_nothing_explains_is_ignored():
    assert FIVE.knowing(["p1", "p2", "p3"], evil=True) == FIVE


def test_servants_never_lie_and_evil_lies_about_cards_and_the_lady(points):
    lies = {(role, point.line) for role, point in points if point.deception}
    assert "servant" not in {role for role, _ in lies}
    assert {"my-card", "lady-good", "lady-evil"} <= {line for role, line in lies if ROLES[role].side == "evil"}


def test_every_wording_of_a_point_can_be_filled(points):
    lines = lines_for(set_table("avalon"))
    for name, point in {point.line: point for _, point in points}.items():
        for text in sum(lines[name].by_manner.values(), lines[name].plain):
            assert "{" not in Wording({})(Phrase(text, point.data))


def test_both_sides_win_their_share():
    games = [rehearse(set_table("avalon", 5), seed, CHARACTERS) for seed in range(120)]
    good = sum(of_kind(world.events, "verdict")[0]["side"] == "good" for world in games)
    assert 0.35 <= good / 120 <= 0.6


@pytest.mark.parametrize(
    "options",
    [
        {"deck": "servant servant servant oberon oberon", "lady": True},
        {"deck": "merlin merlin percival mordred mordred", "rejections": 1},
        {"deck": "merlin percival percival morgana oberon", "fourth_quest_fails": 2, "team_sizes": "3 3 3 2 2"},
    ],
)
def test_odd_tables_are_played_to_the_end(options):
    assert all(rehearse(set_table("avalon", 5, options), seed, CHARACTERS).result.winners for seed in range(10))
