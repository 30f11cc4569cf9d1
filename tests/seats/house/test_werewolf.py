"""By example: deal a seat a role, show it a few events, and see what it thinks, says and does."""

import pytest

from rooms.rehearsal import rehearse
from seats.character import Character
from seats.house.catalog import strategy_for
from seats.speech import Act, Envelope
from world.catalog import set_table
from world.events import EVERYONE, Event, confidential, secret
from world.games.werewolf.roles import ROLES
from world.games.werewolf.tools import (
    BLOCK,
    BREW,
    CHARM,
    DUEL,
    ELECT,
    HUNT,
    PASS_BADGE,
    PROTECT,
    SELF_DESTRUCT,
    SHOOT,
    STAND,
    VOTE,
)
from world.questions import PASS, Question, Talk
from world.wording import say

TABLE = set_table("werewolf", 9)
PACK = ("p1", "p2", "p3")
DAY = Talk(TABLE.seats, EVERYONE, say(""), "day", discussion=True)
NIGHT = Talk(PACK, confidential(*PACK), say(""), "hunt")


class Scene:
    """The view from p1."""

    def __init__(self, role, table=TABLE, **traits):
        character = Character(name="Ada", persona="", **{"trust": 1, **traits})
        self.player = strategy_for("p1", table, character, 3)
        self.player.observe(Event("role", secret("p1"), 0, "", {"seat": "p1", "role": role}))
        if ROLES[role].side == "wolves":
            self.sees("allies", seats=PACK)
        self.night(1)

    def sees(self, kind, **data):
        self.player.observe(Event(kind, EVERYONE, 1, "", data))

    def night(self, number, dead=None):
        self.player.observe(Event("phase", EVERYONE, number, "", {"phase": "night"}))
        if dead:
            self.sees("dawn", seats=[dead])
            self.sees("out", seat=dead)

    def hears(self, seat, *acts, talk=DAY):
        envelope = Envelope(channel="public" if talk is DAY else "team", social_acts=list(acts))
        self.player.observe(envelope.sealed(seat, talk, 1, ""))

    def hears_seer(self, seer, target, side):
        report = Act(kind="accusation" if side == "wolves" else "endorsement", target_id=target, role=side)
        self.hears(seer, claim(seer, "seer"), report)

    def speaks(self, talk=DAY):
        envelope = self.player.remark(talk).envelope(talk)
        self.player.observe(envelope.sealed("p1", talk, 1, ""))
        return envelope

    def asked(self, *offers):
        return self.player.decide(Question(("p1",), EVERYONE, say(""), offers))

    def picks(self, tool):
        return self.asked(tool.offer(target_id=TABLE.seats), PASS).args.get("target_id")

    @property
    def belief(self):
        return self.player.role.belief().wolf


def claim(seat, role):
    return Act(kind="disclosure", target_id=seat, role=role)


def promise(move):
    return Act(kind="promise", move=move)


def test_a_seer_reports_a_wolf_aloud_and_only_once():
    scene = Scene("seer", boldness=0)
    scene.sees("vision", seat="p5", side="wolves")
    speech = scene.speaks()
    assert speech.channel == "public"
    report = Act(kind="accusation", target_id="p5", role="wolves")
    assert speech.social_acts == [claim("p1", "seer"), report, promise("p5")]
    assert scene.picks(VOTE) == "p5"
    again = scene.player.remark(DAY)
    assert again is None or again.whisper_to


@pytest.mark.parametrize("role", ["seer", "witch", "hunter"])
def test_a_stolen_role_is_claimed_back(role):
    scene = Scene(role, boldness=0)
    scene.hears("p4", claim("p4", role))
    assert claim("p1", role) in scene.speaks().social_acts
    assert scene.picks(VOTE) == "p4"


def test_a_villager_follows_an_uncontested_seer():
    scene = Scene("villager")
    scene.hears_seer("p4", "p7", "wolves")
    assert promise("p7") in scene.speaks().social_acts
    assert scene.picks(VOTE) == "p7"


def test_a_villager_called_a_wolf_knows_the_seer_is_false():
    scene = Scene("villager")
    scene.hears_seer("p4", "p1", "wolves")
    assert scene.belief["p4"] == 1
    assert scene.speaks().reply_to == "p4"


def test_a_night_kill_settles_which_seer_was_true():
    scene = Scene("villager")
    scene.hears_seer("p4", "p7", "village")
    scene.hears_seer("p5", "p8", "village")
    assert 0.3 < scene.belief["p5"] < 0.8
    scene.night(2, dead="p4")
    assert scene.belief["p5"] > 0.9
    assert scene.belief["p7"] < 0.1


def test_votes_count_for_and_against_the_voter():
    scene = Scene("villager", volatility=0)
    scene.hears_seer("p4", "p7", "wolves")
    scene.sees("move", tool=VOTE.name, seat="p5", target_id="p4")
    scene.sees("move", tool=VOTE.name, seat="p6", target_id="p7")
    assert scene.belief["p5"] > scene.belief["p8"] > scene.belief["p6"]


def test_a_wolf_follows_the_pack_to_its_victim():
    scene = Scene("wolf")
    scene.hears("p2", Act(kind="offer", move="p8"), talk=NIGHT)
    assert Act(kind="acceptance", move="p8") in scene.speaks(NIGHT).social_acts
    assert scene.picks(HUNT) == "p8"


def test_wolves_kill_an_uncontested_seer():
    scene = Scene("wolf")
    scene.hears_seer("p6", "p7", "village")
    scene.night(2)
    assert scene.picks(HUNT) == "p6"


def test_a_bold_wolf_plans_a_seer_claim_and_makes_it():
    scene = Scene("wolf", boldness=1, honesty=0)
    assert Act(kind="offer", move="claim-seer") in scene.speaks(NIGHT).social_acts
    assert claim("p1", "seer") in scene.speaks().social_acts


def test_a_wolf_covers_for_a_packmate_until_it_is_doomed():
    scene = Scene("wolf", boldness=0, talkativeness=1)
    scene.hears("p4", promise("p2"))
    assert Act(kind="defense", target_id="p2") in scene.speaks().social_acts
    assert scene.picks(VOTE) not in PACK
    scene.hears_seer("p5", "p2", "wolves")
    for seat in ("p5", "p6", "p7"):
        scene.hears(seat, promise("p2"))
    assert scene.picks(VOTE) == "p2"


def test_the_witch_cures_and_poisons_only_on_evidence():
    scene = Scene("witch")
    poison = BREW.offer(choice=("poison",), target_id=TABLE.seats[1:])
    scene.sees("attack", target_id="p6")
    assert scene.asked(BREW.offer(choice=("save",)), poison, PASS).args == {"choice": "save"}
    scene.night(2)
    assert scene.asked(poison, PASS).tool == "decline"
    scene.hears_seer("p4", "p6", "wolves")  # a lie, since the wolves attacked p6
    assert scene.asked(poison, PASS).args == {"choice": "poison", "target_id": "p4"}


def test_the_hunter_shoots_only_on_evidence():
    scene = Scene("hunter", boldness=0)
    assert scene.picks(SHOOT) is None
    scene.hears_seer("p4", "p7", "wolves")
    assert scene.picks(SHOOT) == "p7"


def test_a_second_turn_answers_the_accuser_in_new_words():
    scene = Scene("villager")
    scene.speaks()
    lines = []
    for _ in range(2):
        scene.hears("p4", Act(kind="accusation", target_id="p1"))
        remark = scene.player.remark(DAY)
        assert remark.reply_to == "p4"
        lines.append(remark.points[0].line)
    assert lines == ["answer-accusation", "heard-you"]


def test_a_seer_who_found_a_wolf_stands_and_campaigns_without_promising_a_vote():
    scene = Scene("seer", boldness=0)
    scene.sees("vision", seat="p5", side="wolves")
    assert scene.asked(STAND.offer(), PASS).tool == STAND.name
    acts = scene.speaks(Talk(("p1", "p2"), EVERYONE, say(""), "campaign")).social_acts
    assert [act.kind for act in acts] == ["disclosure", "accusation"]


@pytest.mark.parametrize(
    ("role", "tool", "expected"),
    [
        ("villager", ELECT, "p4"),
        ("villager", PASS_BADGE, "p4"),
        ("guard", PROTECT, "p4"),
        ("knight", DUEL, "p7"),
        ("jester", VOTE, "p4"),
        ("nightmare", BLOCK, "p4"),
        ("wolf-beauty", CHARM, "p4"),
        ("wolf-king", SHOOT, "p4"),
    ],
)
def test_each_power_is_aimed_by_what_the_seer_said(role, tool, expected):
    scene = Scene(role, boldness=1)
    scene.hears_seer("p4", "p7", "wolves")
    scene.night(2)
    assert scene.picks(tool) == expected


def test_the_white_wolf_king_waits_until_it_is_lost():
    scene = Scene("white-wolf-king")
    scene.hears_seer("p4", "p1", "wolves")
    assert scene.picks(SELF_DESTRUCT) is None
    for seat in TABLE.seats[3:]:
        scene.hears(seat, promise("p1"))
    assert scene.picks(SELF_DESTRUCT) == "p4"


def test_a_revealed_idiot_promises_no_vote():
    scene = Scene("idiot")
    scene.sees("voteless", seat="p1")
    scene.hears_seer("p4", "p7", "wolves")
    acts = scene.speaks().social_acts
    assert Act(kind="request", move="p7") in acts
    assert promise("p7") not in acts


def test_a_clean_vision_is_not_proof_when_a_wolf_is_hidden():
    scene = Scene("seer", set_table("werewolf", 9, {"deck": "wolf wolf hidden-wolf seer" + " villager" * 5}))
    scene.sees("vision", seat="p5", side="village")
    assert 0 < scene.belief["p5"] < scene.belief["p6"]


@pytest.mark.parametrize(("role", "deception"), [("seer", None), ("wolf", "lying")])
def test_only_a_false_seer_marks_its_claim_and_report_as_lies(role, deception):
    scene = Scene(role, boldness=1, honesty=0)
    scene.sees("vision", seat="p5", side="wolves")
    scene.hears("p1", Act(kind="offer", move="claim-seer"), talk=NIGHT)
    assert [point.deception for point in scene.player.remark(DAY).points[:2]] == [deception] * 2


def test_a_villager_guesses_at_wolves_and_a_wolf_at_the_seer():
    villager, wolf = Scene("villager"), Scene("wolf")
    assert {belief.role for belief in villager.player.beliefs()} == {"wolves"}
    assert sum(belief.probability for belief in villager.player.beliefs()) == pytest.approx(3)
    wolf.hears_seer("p4", "p7", "village")
    likely = [(belief.target_id, belief.role) for belief in wolf.player.beliefs() if belief.probability > 0.5]
    assert likely == [("p4", "seer")]


@pytest.mark.parametrize(
    "deck",
    [
        "wolf-king white-wolf-king nightmare hidden-wolf spirit-seer guard idiot knight jester witch hunter villager",
        "wolf-beauty wolf-beauty hidden-wolf nightmare seer spirit-seer guard guard knight knight idiot jester",
    ],
)
def test_every_role_plays_a_whole_game(deck, starters):
    table = set_table("werewolf", 12, {"deck": deck, "self_destruct": True})
    assert all(rehearse(table, seed, starters).result for seed in range(15))
