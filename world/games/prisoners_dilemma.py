from collections.abc import Iterator
from typing import Self

from pydantic import Field

from world.events import EVERYONE
from world.game import Game, Options, Result, Script
from world.questions import Question, Tool
from world.wording import Phrase, say

MOVES = ("cooperate", "defect")
CHOOSE = Tool(
    "choose_move",
    "Make your sealed move.",
    "{seat} chooses to {choice}.",
    ("choice",),
    choices=MOVES,
    promise="is",
    answered_in_kind=("cooperate",),
)


class DilemmaOptions(Options):
    rounds: int = Field(6, ge=1, le=200, description="How many times the dilemma is played.")
    temptation: int = Field(5, ge=-1000, le=1000, description="Pay for defecting against a cooperator.")
    reward: int = Field(3, ge=-1000, le=1000, description="Pay for each when both cooperate.")
    punishment: int = Field(1, ge=-1000, le=1000, description="Pay for each when both defect.")
    sucker: int = Field(0, ge=-1000, le=1000, description="Pay for cooperating with a defector.")

    def fitted(self, seats: int) -> Self:
        if not self.temptation > self.reward > self.punishment > self.sucker:
            raise ValueError("It is only a dilemma if temptation > reward > punishment > sucker.")
        return self

    def payoff(self, mine: str, theirs: str) -> int:
        if mine == "cooperate":
            return self.reward if theirs == "cooperate" else self.sucker
        return self.temptation if theirs == "cooperate" else self.punishment

    def rules(self, seats: int) -> Iterator[Phrase]:
        numbers = self.model_dump()
        yield say("Rounds: {rounds}. In each, both seats talk, then secretly cooperate or defect.", **numbers)
        yield say("If both cooperate, each gets {reward}. If both defect, each gets {punishment}.", **numbers)
        yield say("If only one defects, the defector gets {temptation} and the other {sucker}.", **numbers)
        yield say("Both moves are shown after each round. Score as many points as you can; the higher total wins.")


class PrisonersDilemma(Game[DilemmaOptions]):
    id = "prisoners-dilemma"
    title = "Prisoner's dilemma"
    summary = "Two players do best by trusting each other, and each does better still by betraying that trust."
    sizes, usual_size = range(2, 3), 2
    options_model = DilemmaOptions
    tools = (CHOOSE,)

    def play(self) -> Script[Result]:
        for _ in self.rounds(self.options.rounds):
            yield self.discuss(say("Talk before you both choose."))
            moves = yield Question(self.seats, EVERYONE, say("Cooperate or defect?"), (CHOOSE.offer(choice=MOVES),))
            first, second = (move.args["choice"] for move in moves.values())
            self.pay({"p1": self.options.payoff(first, second), "p2": self.options.payoff(second, first)})
        return self.top_scorers()


GAME = PrisonersDilemma
