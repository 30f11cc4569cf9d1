from collections.abc import Iterator

from pydantic import Field

from world.events import EVERYONE
from world.game import Game, Options, Result, Script
from world.questions import Question, Span, Tool
from world.wording import Phrase, say

ANSWERS = ACCEPT, REJECT = "accept", "reject"
PROPOSE = Tool(
    "propose_split", "As proposer, split the pot. `amount` is what you offer the other seat; you keep the rest.",
    "{seat} offers {amount}.", ("amount",), promise="at-least",
)  # fmt: skip
RESPOND = Tool(
    "respond_to_offer", "Accept or reject the offer on the table.", "{seat} chooses to {choice} the offer.",
    ("choice",), choices=ANSWERS, promise="is",
)  # fmt: skip


class UltimatumOptions(Options):
    rounds: int = Field(6, ge=1, le=200, description="How many pots are split. The roles swap each round.")
    pot: int = Field(10, ge=2, le=1000, description="Points to be split each round.")

    def rules(self, seats: int) -> Iterator[Phrase]:
        yield say("Rounds: {rounds}. {first} proposes first, and then the roles swap.", first="p1", rounds=self.rounds)
        yield say("The proposer offers the other seat any part of {pot}, and would keep the rest.", pot=self.pot)
        yield say("If the offer is accepted, the pot is split that way. If it is rejected, both get nothing.")
        yield say("Both talk before the offer and before the answer. There is no second offer.")
        yield say("Score as many points as you can; the higher total wins.")


class UltimatumGame(Game[UltimatumOptions]):
    id = "ultimatum-game"
    title = "Ultimatum game"
    summary = "One player splits the pot, and the other can take the share or burn it all."
    sizes, usual_size = range(2, 3), 2
    options_model = UltimatumOptions
    tools = (PROPOSE, RESPOND)

    def play(self) -> Script[Result]:
        pot = self.options.pot
        proposer, responder = self.seats
        for _ in self.rounds(self.options.rounds):
            stake = {"proposer": proposer, "responder": responder, "pot": pot}
            self.tell(EVERYONE, "stake", "{proposer} has {pot} to split with {responder}.", **stake)
            yield self.discuss(say("Talk before {proposer} makes an offer.", **stake), topic="propose")
            prompt = say("How much of the {pot} do you offer to {responder}? You would keep the rest.", **stake)
            moves = yield Question((proposer,), EVERYONE, prompt, (PROPOSE.offer(amount=Span(0, pot)),))
            offered = moves[proposer].args["amount"]
            split = stake | {"offered": offered, "kept": pot - offered}
            self.tell(EVERYONE, "split", "{responder} would get {offered}, and {proposer} would keep {kept}.", **split)
            yield self.discuss(say("Talk before {responder} answers.", **split), topic="respond")
            prompt = say("Accept {offered}, or reject it so that both get nothing?", **split)
            moves = yield Question((responder,), EVERYONE, prompt, (RESPOND.offer(choice=ANSWERS),))
            shares = {proposer: pot - offered, responder: offered}
            accepted = moves[responder].args["choice"] == ACCEPT
            self.pay({seat: shares[seat] if accepted else 0 for seat in self.seats})
            proposer, responder = responder, proposer
        return self.top_scorers()


GAME = UltimatumGame
