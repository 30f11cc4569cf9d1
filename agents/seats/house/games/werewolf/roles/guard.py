from seats.house.games.werewolf.memory import SEERS
from seats.house.games.werewolf.roles.villager import Villager, aim, decline
from seats.house.strategy import Decision
from world.events import Seat
from world.games.werewolf.tools import PROTECT
from world.questions import Question
from world.wording import say


class Guard(Villager):
    def use_power(self, question: Question) -> Decision:
        memory, belief = self.memory, self.belief()
        if memory.day == 1 and "witch" in memory.deck:
            return decline(say("The witch is likely to cure tonight, and my guard would undo it."))
        allowed = [seat for seat in memory.living if question.offers[0].allows({"target_id": seat})]
        target = max(allowed, key=lambda seat: (1 - belief.wolf[seat]) * self._danger(seat))
        if target == memory.seat:
            return aim(PROTECT, target, "Nobody I can guard needs it more than I do.")
        return aim(PROTECT, target, "If I were a wolf, I would go for {target} tonight.")

    def _danger(self, seat: Seat) -> float:
        role = self.memory.claims.get(seat, "villager")
        return (4 if role in SEERS else 1 if role == "villager" else 2) + 0.5 * (seat == self.memory.sheriff)
