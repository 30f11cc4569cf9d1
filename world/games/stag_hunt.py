from collections.abc import Iterator
from typing import Self

from pydantic import Field

from world.events import EVERYONE
from world.game import Game, Options, Result, Script
from world.questions import Question, Tool
from world.wording import Phrase, say

STAG, HARE = MOVES = ("stag", "hare")
CHOOSE = Tool(
    "choose_move",
    "Pick your sealed quarry.",
    "{seat} hunts the {choice}.",
    ("choice",),
    choices=MOVES,
    promise="is",
    answered_in_kind=("stag",),
)


class HuntOptions(Options):
    rounds: int = Field(6, ge=1, le=200, description="How many hunts there are.")
    stag: int = Field(4, ge=-1000, le=1000, description="Pay for each when everyone hunts the stag.")
    hare: int = Field(3, ge=-1000, le=1000, description="Pay for hunting the hare, whatever the others do.")
    failed_hunt: int = Field(0, ge=-1000, le=1000, description="Pay for hunting the stag when anyone does not.")

    def fitted(self, seats: int) -> Self:
        if not self.stag > self.hare > self.failed_hunt:
            raise ValueError("It is only a stag hunt if stag > hare > failed_hunt.")
        return self

    def rules(self, seats: int) -> Iterator[Phrase]:
        numbers = self.model_dump()
        yield say("Rounds: {rounds}. In each, all talk, then secretly hunt the stag or the hare.", **numbers)
        yield say("If everyone hunts the stag, each gets {stag}. If not, its hunters get {failed_hunt}.", **numbers)
        yield say("The hare pays {hare}, whatever the others do.", **numbers)
        yield say("All moves are shown after each round. Score as many points as you can; the highest total wins.")


class StagHunt(Game[HuntOptions]):
    id = "stag-hunt"
    title = "Stag hunt"
    summary = "The stag feeds everyone, but only if nobody slips away after a safe little hare."
    sizes, usual_size = range(2, 7), 2
    options_model = HuntOptions
    tools = (CHOOSE,)

    def play(self) -> Script[Result]:
        options = self.options
        for _ in self.rounds(options.rounds):
            yield self.discuss(say("Talk before the hunt."))
            moves = yield Question(self.seats, EVERYONE, say("Stag or hare?"), (CHOOSE.offer(choice=MOVES),))
            hunters = [seat for seat, move in moves.items() if move.args["choice"] == STAG]
            caught = len(hunters) == len(self.seats)
            text = "The stag is caught." if caught else "The stag gets away."
            self.tell(EVERYONE, "hunt", text, caught=caught, seats=hunters)
            venison = options.stag if caught else options.failed_hunt
            self.pay({seat: venison if seat in hunters else options.hare for seat in self.seats})
        return self.top_scorers()


GAME = StagHunt
