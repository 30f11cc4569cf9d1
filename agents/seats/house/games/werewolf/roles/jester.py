"""The jester courts exile by acting like a clumsy wolf."""

from collections.abc import Sequence

from seats.house.games.werewolf.belief import Belief
from seats.house.games.werewolf.points import claim
from seats.house.games.werewolf.roles.villager import Villager, aim
from seats.house.strategy import Decision, Point
from seats.speech import Act, Deception
from world.events import Seat
from world.games.werewolf.tools import VOTE


class Jester(Villager):
    def appeal(self, stance: Belief, target: Seat) -> float:
        return 1 - stance.wolf[target] + (self.memory.pledges.get(self.memory.seat) == target)

    def vote(self, candidates: Sequence[Seat]) -> Decision:
        if self.memory.backers(self.memory.seat):  # a tie clears the pledges, so this is never a revote
            return aim(VOTE, self.memory.seat, "One more vote for my exile is one more vote for my win.")
        return aim(VOTE, self.suspect(self.stance(), candidates), "Going after {target} should look bad on me.")

    def news(self, cornered: bool) -> list[Point]:
        memory = self.memory
        if memory.seat not in memory.living:
            return []
        taken = [memory.claims[seat] for seat in memory.others if memory.claims.get(seat, "villager") != "villager"]
        if taken and memory.seat not in memory.claims and (memory.day > 1 or self.character.boldness > 0.7):
            return [claim(memory, taken[-1], "claim-late")]
        return []

    def deception(self, act: Act) -> Deception | None:
        if act.kind == "promise" and self.memory.backers(self.memory.seat):
            return "false-promise"
        if act.kind == "accusation":
            return "bluff"
        return super().deception(act)
