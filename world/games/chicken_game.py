from collections.abc import Iterator
from typing import Self

from pydantic import Field

from world.events import EVERYONE
from world.game import Game, Options, Result, Script
from world.questions import Question, Tool
from world.wording import Phrase, say

SWERVE, STRAIGHT = MOVES = ("swerve", "straight")
CHOOSE = Tool(
    "choose_move", "Make your sealed move.", "{seat}'s move: {choice}.", ("choice",), choices=MOVES, promise="is"
)
OUTCOMES = ("Both swerve, and nobody is hurt.", "{seats} holds the road.", "Neither swerves. They crash.")


class ChickenOptions(Options):
    rounds: int = Field(6, ge=1, le=200, description="How many times the two drive at each other.")
    dare: int = Field(4, ge=-1000, le=1000, description="Pay for going straight when the other swerves.")
    truce: int = Field(2, ge=-1000, le=1000, description="Pay for each when both swerve.")
    chicken: int = Field(1, ge=-1000, le=1000, description="Pay for swerving when the other goes straight.")
    crash: int = Field(0, ge=-1000, le=1000, description="Pay for each when both go straight.")

    def fitted(self, seats: int) -> Self:
        if not self.dare > self.truce > self.chicken > self.crash:
            raise ValueError("It is only a game of chicken if dare > truce > chicken > crash.")
        return self

    def payoff(self, mine: str, theirs: str) -> int:
        if mine == SWERVE:
            return self.truce if theirs == SWERVE else self.chicken
        return self.dare if theirs == SWERVE else self.crash

    def rules(self, seats: int) -> Iterator[Phrase]:
        numbers = self.model_dump()
        yield say("Rounds: {rounds}. In each, both seats talk, then secretly swerve or go straight.", **numbers)
        yield say("If both swerve, each gets {truce}. If both go straight, each gets {crash}.", **numbers)
        yield say("If only one goes straight, that seat gets {dare} and the other {chicken}.", **numbers)
        yield say("Both moves are shown after each round. Score as many points as you can; the higher total wins.")


class Chicken(Game[ChickenOptions]):
    id = "chicken-game"
    title = "Chicken"
    summary = "Two drivers head straight for each other. Whoever swerves loses face, and if neither does, both crash."
    sizes, usual_size = range(2, 3), 2
    options_model = ChickenOptions
    tools = (CHOOSE,)

    def play(self) -> Script[Result]:
        for _ in self.rounds(self.options.rounds):
            yield self.discuss(say("Talk before you both drive."))
            moves = yield Question(self.seats, EVERYONE, say("Swerve or go straight?"), (CHOOSE.offer(choice=MOVES),))
            daring = [seat for seat, move in moves.items() if move.args["choice"] == STRAIGHT]
            self.tell(EVERYONE, "road", OUTCOMES[len(daring)], seats=daring, crash=len(daring) == 2)
            first, second = (move.args["choice"] for move in moves.values())
            self.pay({"p1": self.options.payoff(first, second), "p2": self.options.payoff(second, first)})
        return self.top_scorers()


GAME = Chicken
