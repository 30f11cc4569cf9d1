from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field

from world.events import EVERYONE, Seat, secret
from world.game import Game, Options, Result, Script, Setup, Table
from world.games.private_numbers import Deals, check_deals, deal_numbers
from world.questions import Question, Span, Tool
from world.wording import Phrase, say

BID = Tool("submit_bid", "Make your sealed bid for the lot.", "{seat} bids {amount}.", ("amount",), promise="at-most")


class AuctionOptions(Options):
    rounds: int = Field(5, ge=1, le=200, description="How many lots are sold.")
    price: Literal["second", "first"] = Field(
        "second", description="The buyer pays the second highest bid, or its own."
    )
    lowest_value: int = Field(1, ge=0, le=1000, description="The least that a lot can be worth to a seat.")
    highest_value: int = Field(100, ge=1, le=1000, description="The most that a lot can be worth to a seat.")
    highest_bid: int = Field(200, ge=1, le=2000, description="The most that anyone may bid.")

    @property
    def values(self) -> Span:
        return Span(self.lowest_value, self.highest_value)

    def fitted(self, seats: int) -> Self:
        if self.lowest_value > self.highest_value:
            raise ValueError("lowest_value cannot be above highest_value.")
        if self.highest_bid < self.highest_value:
            raise ValueError("highest_bid cannot be below highest_value, or a seat could not bid its value.")
        return self

    def rules(self, seats: int) -> Iterator[Phrase]:
        numbers = self.model_dump()
        yield say("Rounds: {rounds}. In each, one lot is sold.", **numbers)
        yield say("Each seat draws its own secret value for each lot, {lowest_value} to {highest_value}.", **numbers)
        yield say("After talk, all make sealed bids from 0 to {highest_bid}. The highest bidder buys.", **numbers)
        if self.price == "second":
            yield say("The buyer pays the second highest bid. Chance breaks a tie, and the tied bid is the price.")
        else:
            yield say("The buyer pays their own bid. Chance breaks a tie.")
        yield say("The buyer scores their value less the price, which can be a loss. The others score nothing.")
        yield say("All bids are opened after each round. Values, gains and totals stay secret until the game ends.")
        yield say("Score as many points as you can; the highest total wins.")


class AuctionSetup(Setup):
    values: Deals = ()
    tiebreaks: tuple[tuple[Seat, ...], ...] = ()  # an order of the seats for each round; the earliest wins a tie

    def check(self, table: Table) -> None:
        check_deals("values", self.values, table.options.values, table)
        if len(self.tiebreaks) > table.options.rounds or any(tuple(sorted(o)) != table.seats for o in self.tiebreaks):
            raise ValueError("The tiebreaks must be at most one list a round, each with every seat once.")


class SealedBidAuction(Game[AuctionOptions]):
    id = "sealed-bid-auction"
    title = "Sealed-bid auction"
    summary = "Only you know what the lot is worth to you. Talk the others down, or into a ring, and seal your bid."
    sizes, usual_size = range(3, 7), 4
    options_model, setup_model = AuctionOptions, AuctionSetup
    tools = (BID,)
    discloses = ("value", "sale", "payoff")

    def play(self) -> Script[Result]:
        offer = BID.offer(amount=Span(0, self.options.highest_bid))
        for _ in self.rounds(self.options.rounds):
            values = deal_numbers(self, self.setup.values, self.options.values)
            for seat, amount in values.items():
                self.tell(secret(seat), "value", "This lot is worth {amount} to {seat}.", seat=seat, amount=amount)
            yield self.discuss(say("Talk before you all bid."))
            moves = yield Question(self.seats, EVERYONE, say("What do you bid?"), (offer,))
            buyer, price = self._sell({seat: move.args["amount"] for seat, move in moves.items()})
            self._pay_in_secret(buyer, values[buyer] - price)
        self.tell(EVERYONE, "payoff", "The books are opened. Totals: {scores}.", gains={}, scores=self.scores)
        return self.top_scorers()

    def _sell(self, bids: dict[Seat, int]) -> tuple[Seat, int]:
        fixed = self.setup.tiebreaks[self.round - 1 :]
        order = fixed[0] if fixed else self.random.sample(self.seats, len(self.seats))
        buyer, runner_up, *_ = sorted(order, key=lambda seat: -bids[seat])
        price, tied = bids[runner_up if self.options.price == "second" else buyer], bids[buyer] == bids[runner_up]
        text = "The top bids tie. Chance sells to {seat} for {price}." if tied else "Sold to {seat} for {price}."
        self.tell(EVERYONE, "sale", text, seat=buyer, price=price, bids=bids, runner_up=runner_up, tied=tied)
        return buyer, price

    def _pay_in_secret(self, seat: Seat, gain: int) -> None:
        """The price is public, so a public gain or total would give the buyer's value away."""
        self.scores = self.scores | {seat: self.scores[seat] + gain}
        text = "Paid in secret: {gains}. Total: {scores}."
        self.tell(secret(seat), "payoff", text, gains={seat: gain}, scores={seat: self.scores[seat]})


GAME = SealedBidAuction
