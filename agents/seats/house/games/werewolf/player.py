"""Joins a seat's memory, its role and its talk."""

from random import Random

from seats.character import Character
from seats.house.games.werewolf.election import CHOICES
from seats.house.games.werewolf.memory import Memory
from seats.house.games.werewolf.roles import PIECES
from seats.house.games.werewolf.roles.villager import Villager, targets
from seats.house.games.werewolf.talk import Speaker
from seats.house.strategy import Belief, Decision, Remark, Strategy
from world.events import Event, Seat
from world.game import Table
from world.games.werewolf.tools import VOTE
from world.questions import Question, Talk


class WerewolfPlayer(Strategy):
    role: Villager  # from the deal, which is the first thing that a seat sees

    def __init__(self, seat: Seat, table: Table, character: Character, random: Random) -> None:
        super().__init__(seat, table, character, random)
        self.memory = Memory(seat, table)

    def observe(self, event: Event) -> None:
        if event.kind == "role" and not event.audience.public:
            name = event.data["role"]
            self.role = PIECES.get(name, Villager)(name, self.memory, self.character, self.random)
            self._speaker = Speaker(self.role)
        self.memory.observe(event)

    def decide(self, question: Question) -> Decision:
        tool = question.offers[0].tool
        if tool in CHOICES:
            return CHOICES[tool](self.role, question)
        if tool == VOTE.name:
            return self.role.vote(targets(question, self.memory))
        return self.role.use_power(question)

    def remark(self, talk: Talk) -> Remark | None:
        return self._speaker.remark(talk)

    def beliefs(self) -> list[Belief]:
        return self.role.guesses() if self.memory.day else []
