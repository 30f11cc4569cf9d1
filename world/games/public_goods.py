from collections.abc import Iterator
from fractions import Fraction
from typing import Self

from pydantic import Field

from world.events import EVERYONE
from world.game import Game, Options, Result, Script
from world.questions import Question, Span, Tool
from world.wording import Phrase, say

CONTRIBUTE = Tool(
    "contribute_to_pool",
    "Put a sealed amount in the pool.",
    "{seat} puts in {amount}.",
    ("amount",),
    promise="at-least",
)


class PoolOptions(Options):
    rounds: int = Field(5, ge=1, le=200, description="How many times the pool is filled and shared.")
    endowment: int = Field(10, ge=1, le=1000, description="Points that each seat is given each round.")
    multiplier: float = Field(1.6, gt=1, lt=8, description="The pool is multiplied by this before it is shared.")

    def fitted(self, seats: int) -> Self:
        if self.multiplier >= seats:
            raise ValueError("The multiplier must be less than the number of seats, or giving would cost nothing.")
        return self

    def rules(self, seats: int) -> Iterator[Phrase]:
        numbers = self.model_dump()
        yield say("Rounds: {rounds}. In each, every seat is given {endowment}, and all talk.", **numbers)
        yield say("Then each secretly puts from 0 to {endowment} in the pool, and keeps the rest.", **numbers)
        yield say("The pool is multiplied by {multiplier} and shared equally by all {seats}.", seats=seats, **numbers)
        yield say("All amounts are shown after each round. Score as many points as you can; the highest total wins.")


class PublicGoods(Game[PoolOptions]):
    id = "public-goods"
    title = "Public goods"
    summary = "Whatever goes in the pool grows and is shared by all, even by those who put in nothing."
    sizes, usual_size = range(3, 9), 4
    options_model = PoolOptions
    tools = (CONTRIBUTE,)

    def play(self) -> Script[Result]:
        endowment, multiplier = self.options.endowment, Fraction(str(self.options.multiplier))
        offer = CONTRIBUTE.offer(amount=Span(0, endowment))
        totals = dict.fromkeys(self.seats, Fraction())  # exact, so that rounded thirds do not add up to an error
        for _ in self.rounds(self.options.rounds):
            yield self.discuss(say("Talk before everyone contributes."))
            moves = yield Question(self.seats, EVERYONE, say("How much do you put in the pool?"), (offer,))
            given = {seat: move.args["amount"] for seat, move in moves.items()}
            pool = sum(given.values())
            share = pool * multiplier / len(self.seats)
            figures = {"given": given, "pool": pool, "grown": float(pool * multiplier), "share": round(float(share), 2)}
            self.tell(EVERYONE, "pool", "The pool of {pool} grows to {grown}, which is {share} each.", **figures)
            totals = {seat: total + endowment - given[seat] + share for seat, total in totals.items()}
            self.pay({seat: float(total) - self.scores[seat] for seat, total in totals.items()})
        return self.top_scorers()


GAME = PublicGoods
