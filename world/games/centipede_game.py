from collections.abc import Iterator
from typing import Self

from pydantic import Field

from world.events import EVERYONE
from world.game import Game, Options, Result, Script
from world.questions import Question, Tool
from world.wording import Phrase, say

TAKE, PASS = MOVES = ("take", "pass")
CHOOSE = Tool(
    "choose_move", "Take or pass the pot.", "{seat} chooses to {choice}.", ("choice",), choices=MOVES, promise="is"
)
LARGEST_POT = 10**9


class CentipedeOptions(Options):
    rounds: int = Field(6, ge=1, le=20, description="Turns, one a round. After this many passes the pot is split.")
    pot: int = Field(4, ge=1, le=1000, description="The pot at the start.")
    growth: int = Field(2, ge=2, le=10, description="Each pass multiplies the pot by this.")
    taker_percent: int = Field(80, ge=51, le=100, description="The percentage of the pot that goes to its taker.")

    def fitted(self, seats: int) -> Self:
        if self.pot_after(self.rounds) > LARGEST_POT:
            raise ValueError(f"The pot would grow past {LARGEST_POT:,}. Lower the rounds, the pot or the growth.")
        return self

    def pot_after(self, passes: int) -> int:
        return int(self.pot * self.growth**passes)

    def shares(self, pot: int) -> tuple[float, float]:
        """What the taker gets, and what is left for the other."""
        return pot * self.taker_percent / 100, pot * (100 - self.taker_percent) / 100

    def rules(self, seats: int) -> Iterator[Phrase]:
        numbers = {**self.model_dump(), "first": "p1", "final": self.pot_after(self.rounds)}
        yield say("There is one pot, which starts at {pot}. The seats take turns, and {first} goes first.", **numbers)
        yield say("Each turn is a round: both talk, then the seat whose turn it is takes the pot or passes it.")
        yield say("Taking ends the game. The taker gets {taker_percent}% of the pot, the other the rest.", **numbers)
        yield say("Each pass multiplies the pot by {growth}.", **numbers)
        yield say("If round {rounds} ends in a pass too, the pot of {final} is split evenly.", **numbers)
        yield say("Score as many points as you can; the higher total wins.")


class Centipede(Game[CentipedeOptions]):
    id = "centipede-game"
    title = "Centipede"
    summary = "The pot grows each time it is passed across the table, and whoever grabs it keeps most of it."
    sizes, usual_size = range(2, 3), 2
    options_model = CentipedeOptions
    tools = (CHOOSE,)
    promise_span = 1

    def play(self) -> Script[Result]:
        options = self.options
        mover, other = self.seats
        for turn in self.rounds(options.rounds):
            pot = options.pot_after(turn - 1)
            most, rest = options.shares(pot)
            text = "The pot is {pot}. {seat} can take {most} and leave {rest}, or pass."
            self.tell(EVERYONE, "pot", text, seat=mover, pot=pot, most=most, rest=rest)
            yield self.discuss(say("Talk before {seat} takes or passes.", seat=mover))
            moves = yield Question((mover,), EVERYONE, say("Take or pass?"), (CHOOSE.offer(choice=MOVES),))
            if moves[mover].args["choice"] == TAKE:
                self.pay({mover: most, other: rest})
                return self.top_scorers()
            mover, other = other, mover
        pot = options.pot_after(options.rounds)
        self.tell(EVERYONE, "split", "Nobody took the pot, so all {pot} is split evenly.", pot=pot)
        self.pay(dict.fromkeys(self.seats, pot / 2))
        return self.top_scorers()


GAME = Centipede
