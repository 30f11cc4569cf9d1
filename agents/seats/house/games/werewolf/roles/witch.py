from seats.house.games.werewolf.points import claim
from seats.house.games.werewolf.roles.villager import Villager, decline, percent, targets
from seats.house.strategy import Decision, Point
from world.events import Seat
from world.games.werewolf.tools import BREW
from world.questions import Question
from world.wording import say


class Witch(Villager):
    saved: Seat | None = None

    def facts(self) -> dict[Seat, bool]:
        return dict.fromkeys(self.memory.attacked, False) | super().facts()

    def use_power(self, question: Question) -> Decision:
        if any(offer.allows({"choice": "save"}) for offer in question.offers) and self._worth_saving():
            self.saved = self.memory.attacked[-1]
            reason = say("The wolves want {target} dead, which is reason enough for the cure.", target=self.saved)
            return Decision(BREW.name, {"choice": "save"}, reason)
        belief = self.belief()
        target = max(targets(question, self.memory), key=belief.wolf.__getitem__, default=None)
        if target and self.memory.day > 1 and belief.wolf[target] > self._proof_needed():
            reason = say("I put {target} at {chance}% to be a wolf.", target=target, chance=percent(belief, target))
            return Decision(BREW.name, {"choice": "poison", "target_id": target}, reason)
        return decline(say("A potion is spent for good, and I expect a better night for it."))

    def _worth_saving(self) -> bool:
        """A timid witch keeps the cure through the first night, in the hope of spending it on the seer."""
        memory, victim = self.memory, self.memory.attacked[-1]
        if "guard" in memory.deck and victim in memory.reports and memory.claimed_on[victim] == memory.day - 1:
            return False  # the guard is surely there, and the two would cancel out
        return memory.day > 1 or victim == memory.seat or self.character.boldness > 0.3

    def _proof_needed(self) -> float:
        """Poison is no use to a dead witch, and each night makes that likelier, above all once she is known."""
        exposed = self.memory.seat in self.memory.claims
        return max(0.55, 1.1 - 0.2 * self.character.boldness - 0.1 * self.memory.day - 0.25 * exposed)

    def unmask(self, line: str) -> Point:
        if self.saved in (None, self.memory.seat):
            return super().unmask(line)
        return claim(self.memory, self.name, "claim-witch", saved=self.saved)
