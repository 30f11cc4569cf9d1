from collections.abc import Iterator

from pydantic import Field

from world.events import EVERYONE, Seat
from world.game import Game, Options, Result, Script
from world.questions import Question, Span, Tool
from world.wording import Phrase, say

INVEST = Tool(
    "make_investment", "As investor, send points to the trustee.", "{seat} sends {amount}.", ("amount",),
    promise="at-least",
)  # fmt: skip
REPAY = Tool(
    "return_from_trust", "As trustee, send points back to the investor.", "{seat} returns {amount}.", ("amount",),
    promise="at-least",
)  # fmt: skip


class TrustOptions(Options):
    rounds: int = Field(6, ge=1, le=200, description="How many investments are made. The roles swap each round.")
    endowment: int = Field(10, ge=1, le=1000, description="Points that the investor is given each round.")
    multiplier: int = Field(3, ge=2, le=10, description="What is sent is multiplied by this on the way.")

    def rules(self, seats: int) -> Iterator[Phrase]:
        numbers = self.model_dump()
        yield say("Rounds: {rounds}. {first} invests first, and the roles swap each round.", first="p1", **numbers)
        yield say("The investor is given {endowment}, sends the trustee any part of it, and keeps the rest.", **numbers)
        yield say("What is sent is multiplied by {multiplier}. The trustee is given nothing else.", **numbers)
        yield say("The trustee returns any part of that, from nothing to all, and keeps the rest.")
        yield say("Both talk before each move. Score as many points as you can; the higher total wins.")


class TrustGame(Game[TrustOptions]):
    id = "trust-game"
    title = "Trust game"
    summary = "Money grows when you hand it over, and nothing but conscience makes the other player hand any back."
    sizes, usual_size = range(2, 3), 2
    options_model = TrustOptions
    tools = (INVEST, REPAY)

    def play(self) -> Script[Result]:
        endowment = self.options.endowment
        investor, trustee = self.seats
        for _ in self.rounds(self.options.rounds):
            roles = {"investor": investor, "trustee": trustee}
            self.tell(EVERYONE, "stake", "{investor} has {amount} to invest with {trustee}.", amount=endowment, **roles)
            yield self.discuss(say("Talk before {investor} invests.", **roles), topic="invest")
            sent = yield from self._ask(investor, INVEST, say("How much do you send?"), endowment)
            held = sent * self.options.multiplier
            self.tell(EVERYONE, "trust", "{trustee} now holds {held}.", sent=sent, held=held, **roles)
            if held:
                yield self.discuss(say("Talk before {trustee} decides what to return.", **roles), topic="repay")
            returned = yield from self._ask(trustee, REPAY, say("How much do you return?"), held)
            self.pay({investor: endowment - sent + returned, trustee: held - returned})
            investor, trustee = trustee, investor
        return self.top_scorers()

    def _ask(self, seat: Seat, tool: Tool, prompt: Phrase, most: int) -> Script[int]:
        moves = yield Question((seat,), EVERYONE, prompt, (tool.offer(amount=Span(0, most)),))
        return int(moves[seat].args["amount"])


GAME = TrustGame
