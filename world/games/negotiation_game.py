from collections.abc import Iterator
from typing import Self

from pydantic import Field

from world.events import EVERYONE, Seat, secret
from world.game import Game, Options, Result, Script, Setup, Table
from world.games.private_numbers import Deals, check_deals, deal_numbers
from world.games.ultimatum_game import ACCEPT, ANSWERS, RESPOND
from world.questions import DECLINE, Question, Span, Tool
from world.wording import Phrase, say

OFFER = Tool(
    "make_offer", "Offer a split. `amount` is what the other seat would get; you would get the rest.",
    "{seat} offers {amount}.", ("amount",),
)  # fmt: skip
DEMAND = Tool(
    "submit_demand", "Make your sealed demand. `amount` is what you claim for yourself.", "{seat} demands {amount}.",
    ("amount",), promise="at-most",
)  # fmt: skip


class NegotiationOptions(Options):
    rounds: int = Field(6, ge=1, le=200, description="How many pots are bargained over.")
    pot: int = Field(10, ge=2, le=1000, description="The most that the two demands may add up to.")
    lowest_fallback: int = Field(2, ge=0, le=500, description="The least that a seat gets when the demands clash.")
    highest_fallback: int = Field(5, ge=0, le=500, description="The most that a seat gets when the demands clash.")

    @property
    def fallbacks(self) -> Span:
        return Span(self.lowest_fallback, self.highest_fallback)

    def fitted(self, seats: int) -> Self:
        if self.lowest_fallback > self.highest_fallback:
            raise ValueError("lowest_fallback cannot be above highest_fallback.")
        if 2 * self.highest_fallback > self.pot:
            raise ValueError("highest_fallback cannot be above half the pot, or a clash could pay more than a deal.")
        return self

    def rules(self, seats: int) -> Iterator[Phrase]:
        numbers = self.model_dump()
        yield say("Rounds: {rounds}. In each, two seats bargain over a pot of {pot}.", **numbers)
        yield say("Each round you get a new secret fallback, from {lowest_fallback} to {highest_fallback}.", **numbers)
        yield say("After talk, the opener may offer a split. {first} opens first, and then you take turns.", first="p1")
        yield say("An accepted offer is a promise by both to demand no more than their shares. Nothing enforces it.")
        yield say("After more talk, both make sealed demands. If these sum to {pot} or less, both are paid.", **numbers)
        yield say("Otherwise each is paid their own fallback. Demands and payments are shown after each round.")
        yield say("Score as many points as you can; the higher total wins.")


class NegotiationSetup(Setup):
    fallbacks: Deals = ()

    def check(self, table: Table) -> None:
        check_deals("fallbacks", self.fallbacks, table.options.fallbacks, table)


class NegotiationGame(Game[NegotiationOptions]):
    id = "negotiation-game"
    title = "Negotiation game"
    summary = "Two players shake hands on a split, each with a secret way out, and then write down what they want."
    sizes, usual_size = range(2, 3), 2
    options_model, setup_model = NegotiationOptions, NegotiationSetup
    tools = (OFFER, RESPOND, DEMAND, DECLINE)
    discloses = ("fallback", "payoff")

    def play(self) -> Script[Result]:
        opener, other = self.seats
        for _ in self.rounds(self.options.rounds):
            fallbacks = deal_numbers(self, self.setup.fallbacks, self.options.fallbacks)
            for seat, amount in fallbacks.items():
                self.tell(secret(seat), "fallback", "{seat}'s fallback is {amount}.", seat=seat, amount=amount)
            yield self.discuss(say("Talk before {opener} may make an offer.", opener=opener), topic="offer")
            yield from self._bargain(opener, other)
            yield self.discuss(say("Talk before you both make your demands."), topic="demand")
            yield from self._settle(fallbacks)
            opener, other = other, opener
        return self.top_scorers()

    def _bargain(self, opener: Seat, other: Seat) -> Script[None]:
        pot = self.options.pot
        prompt = say("How much of the {pot} do you offer to {other}? You would get the rest.", pot=pot, other=other)
        offers = OFFER.offer(amount=Span(0, pot)), DECLINE.offer("{seat} makes no offer.")
        offer = (yield Question((opener,), EVERYONE, prompt, offers))[opener]
        if offer.tool == DECLINE.name:
            return
        offered = offer.args["amount"]
        terms = {seat: offered if seat == other else pot - offered for seat in self.seats}
        prompt = say("Do you agree to these shares: {terms}? Accepting promises to demand no more.", terms=terms)
        offers = RESPOND.offer(choice=ANSWERS), DECLINE.offer("{seat} lets the offer lapse.")
        answer = (yield Question((other,), EVERYONE, prompt, offers))[other]
        if answer.args.get("choice") == ACCEPT:
            self.tell(EVERYONE, "deal", "Both promise to demand no more than: {terms}.", tool=DEMAND.name, terms=terms)

    def _settle(self, fallbacks: dict[Seat, int]) -> Script[None]:
        pot = self.options.pot
        prompt = say("How much of the {pot} do you demand for yourself?", pot=pot)
        moves = yield Question(self.seats, EVERYONE, prompt, (DEMAND.offer(amount=Span(0, pot)),))
        demands = {seat: move.args["amount"] for seat, move in moves.items()}
        total = sum(demands.values())
        fits = total <= pot
        text = "The demands come to {total}, and are paid." if fits else "The demands come to {total}: both fall back."
        self.tell(EVERYONE, "demands", text, demands=demands, total=total, pot=pot, fits=fits)
        self.pay(demands if fits else fallbacks)


GAME = NegotiationGame
