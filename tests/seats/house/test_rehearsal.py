"""Whole games. The engine refuses an illegal move, so every game that ends was played legally."""

import os
import subprocess
import sys
from random import Random
from typing import get_args

import pytest

from rooms.rehearsal import Rehearsal, rehearse
from seats.house.catalog import lines_for
from seats.house.lines import COMMON
from seats.speech import Act, ActKind, Envelope
from world.catalog import games, set_table
from world.wording import Phrase, Wording


class Noisy(Rehearsal):
    """Anyone may speak twice, and gets nonsense from a neighbour first. Every wording of each point is rendered."""

    def __init__(self, table, seed, characters, noise):
        super().__init__(table, seed, characters)
        self.random, self.noise, self.lines, self.used = Random(seed), noise, lines_for(table), set()
        self.wording = Wording({seat: character.name for seat, character in zip(table.seats, characters, strict=False)})

    def hold(self, talk):
        for seat in talk.seats * (1 + talk.discussion):
            if self.random.random() < self.noise:
                self.log.extend([self.nonsense(talk).sealed(self.random.choice(talk.seats), talk, 1, "")])
                if self.random.random() < self.noise:
                    continue  # as a model might, it says nothing that can be understood
            if remark := self.briefed(seat).remark(talk):
                assert 1 <= len(remark.points) <= 3
                assert not remark.whisper_to or (talk.discussion and set(remark.whisper_to) <= set(talk.seats) - {seat})
                for point in remark.points:
                    self.render(point)
                self.log.extend([remark.envelope(talk).sealed(seat, talk, self.world.round, "")])

    def render(self, point):
        if point.line not in self.used:
            self.used.add(point.line)
            line = self.lines[point.line]
            for text in (*line.plain, *(text for own in line.by_manner.values() for text in own)):
                words = self.wording(Phrase(text, point.data))
                assert words[0].isupper() and words[-1] in ".?!", words

    def nonsense(self, talk):
        pick, seats = self.random.choice, (*self.world.table.seats, None, "none", "p99")
        roles = (None, "seer", "seer", "witch", "wolf", "wolves", "village", "dragon", "")
        kinds = (*get_args(ActKind), *["disclosure", "accusation", "promise"] * 6)
        acts = [
            Act(kind=pick(kinds), target_id=pick(seats), role=pick(roles), move=pick((*seats, "claim-seer", "defect")))
            for _ in range(self.random.randrange(7))
        ]
        channel = pick(("public", "public", "private")) if talk.audience.public else "team"
        return Envelope(channel=channel, recipient_ids=[pick(talk.seats)], social_acts=acts)


@pytest.mark.parametrize("game", games())
def test_every_line_is_reached_and_renders_in_every_manner(game, starters):
    table, used = set_table(game), set()
    own = lines_for(table).keys() - COMMON.keys()  # a game need not use every shared line
    for seed in range(600):
        rehearsal = Noisy(table, seed, Random(seed).sample(starters, len(table.seats)), noise=0.2 * (seed % 2))
        rehearsal.used = used
        rehearsal.run()
        if used >= own:
            break
    assert own - used == set()


@pytest.mark.parametrize(
    "table",
    [
        set_table("prisoners-dilemma"),
        set_table("werewolf", 6),
        set_table("werewolf", 12, {"reveal_roles": True}),
        set_table("werewolf", 6, {"deck": "wolf villager villager villager villager villager", "win": "side"}),
        set_table("werewolf", 8, {"deck": "wolf wolf seer seer witch witch hunter hunter"}),
    ],
)
def test_odd_acts_and_odd_decks_never_stop_a_game(table, starters):
    for seed in range(10):
        assert Noisy(table, seed, starters, noise=0.7).run().result


@pytest.mark.parametrize("seats", range(6, 13))
def test_either_side_can_win_at_every_size(seats, starters):
    """The band is 35-65%, widened by the error of so small a sample."""
    table = set_table("werewolf", seats)
    worlds = [rehearse(table, seed, Random(seed).sample(starters, seats)) for seed in range(60)]
    verdicts = [event.data["side"] for world in worlds for event in world.events if event.kind == "verdict"]
    assert 0.28 <= verdicts.count("village") / len(worlds) <= 0.72


def test_a_seeded_game_is_the_same_in_every_process():
    script = (
        "from seats.character import Character; from rooms.rehearsal import rehearse;"
        "from world.catalog import set_table;"
        "print([rehearse(set_table('werewolf'), s, [Character(name='A', persona='')] * 9).moves for s in range(5)])"
    )
    runs = [
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}) for n in "12"
    ]
    assert runs[0] == runs[1]
