from seats.house.games.werewolf.roles.villager import Villager, aim, decline, percent, targets
from seats.house.strategy import Decision
from world.games.werewolf.tools import DUEL
from world.questions import Question
from world.wording import say


class Knight(Villager):
    def use_power(self, question: Question) -> Decision:
        """Between rival seers even a lost duel shows which is true, so it takes less proof."""
        memory, belief = self.memory, self.belief()
        target = max(targets(question, memory), key=belief.wolf.__getitem__)
        settles_rivals = target in memory.reports and len(memory.reports) > memory.seer_count
        chance = percent(belief, target)
        if belief.wolf[target] < 0.85 - 0.25 * self.character.boldness - 0.2 * settles_rivals:
            return decline(say("I will not stake my life on {target} at {chance}%.", target=target, chance=chance))
        return aim(DUEL, target, "I put {target} at {chance}%, and a duel will settle it.", chance=chance)
