from collections.abc import Iterator
from fractions import Fraction
from typing import Self

from pydantic import Field

from world.events import EVERYONE
from world.game import Game, Options, Result, Script
from world.questions import Question, Span, Tool
from world.wording import Phrase, say

CHOOSE = Tool("choose_number", "Pick your sealed number.", "{seat} picks {amount}.", ("amount",), promise="is")


class ContestOptions(Options):
    rounds: int = Field(5, ge=1, le=200, description="How many times the contest is played.")
    highest: int = Field(100, ge=1, le=10_000, description="Numbers run from 0 to this.")
    numerator: int = Field(2, ge=1, le=100, description="The top of the share of the mean that is the target.")
    denominator: int = Field(3, ge=1, le=100, description="The bottom of that share.")
    prize: int = Field(1, ge=1, le=1000, description="Points for being nearest.")

    def fitted(self, seats: int) -> Self:
        if self.numerator > self.denominator:
            raise ValueError("The target is a share of the mean, so the numerator cannot exceed the denominator.")
        return self

    def rules(self, seats: int) -> Iterator[Phrase]:
        numbers = self.model_dump()
        yield say("Rounds: {rounds}. In each, all talk, then secretly pick a whole number up to {highest}.", **numbers)
        yield say("The lowest pick is 0. The target is {numerator}/{denominator} of the mean of all picks.", **numbers)
        yield say("The nearest pick scores {prize}. If several are equally near, they all do.", **numbers)
        yield say("All picks are shown after each round. The highest total wins.")


class BeautyContest(Game[ContestOptions]):
    id = "beauty-contest"
    title = "Beauty contest"
    summary = "Guess two thirds of the average guess. To win, think exactly one step further than everyone else."
    sizes, usual_size = range(3, 9), 5
    options_model = ContestOptions
    tools = (CHOOSE,)

    def play(self) -> Script[Result]:
        options = self.options
        offer = CHOOSE.offer(amount=Span(0, options.highest))
        for _ in self.rounds(options.rounds):
            yield self.discuss(say("Talk before everyone picks a number."))
            moves = yield Question(self.seats, EVERYONE, say("Which number do you pick?"), (offer,))
            picks = {seat: move.args["amount"] for seat, move in moves.items()}
            mean = Fraction(sum(picks.values()), len(picks))  # exact, so that ties are ties
            target = mean * options.numerator / options.denominator
            best = min(abs(pick - target) for pick in picks.values())
            nearest = [seat for seat, pick in picks.items() if abs(pick - target) == best]
            figures = {"mean": round(float(mean), 2), "target": round(float(target), 2), "seats": nearest}
            self.tell(EVERYONE, "target", "The mean is {mean}, so the target is {target}. Nearest: {seats}.", **figures)
            self.pay(dict.fromkeys(nearest, options.prize))
        return self.top_scorers()


GAME = BeautyContest
