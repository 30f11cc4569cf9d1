from seats.house.games.werewolf.roles.villager import Villager, aim, decline, percent, targets
from seats.house.strategy import Decision
from world.games.werewolf.tools import SHOOT
from world.questions import Question
from world.wording import say


class Hunter(Villager):
    def use_power(self, question: Question) -> Decision:
        belief = self.belief()
        target = max(targets(question, self.memory), key=belief.wolf.__getitem__)
        data = {"target": target, "percent": percent(belief, target)}
        if belief.wolf[target] < 0.55 - 0.3 * self.character.boldness:
            return decline(say("Even {target} is only {percent}%, so I hold my fire.", **data))
        reason = "{target} is the likeliest wolf, at {percent}%, and I have one shot."
        return aim(SHOOT, target, reason, percent=data["percent"])
