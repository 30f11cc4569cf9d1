"""Standing for sheriff, choosing one, and passing the badge on."""

from seats.house.games.werewolf.roles.villager import Villager, aim, decline, targets
from seats.house.strategy import Decision
from world.games.werewolf.tools import ELECT, PASS_BADGE, STAND, WITHDRAW
from world.questions import Question
from world.wording import say


def stand(role: Villager, _: Question) -> Decision:
    if role.has_visions_to_tell():
        return Decision(STAND.name, {}, say("The campaign is my best chance to be believed as the seer."))
    if role.random.random() < 0.1 + 0.5 * role.character.boldness * role.character.talkativeness:
        return Decision(STAND.name, {}, say("I would rather hold the heavier vote than trust someone else with it."))
    return decline(say("I keep my vote, and see who steps forward."))


def withdraw(role: Villager, _: Question) -> Decision:
    memory = role.memory
    if memory.reports and memory.seat not in memory.reports and role.character.trust > 0.3:
        return Decision(WITHDRAW.name, {}, say("The badge belongs with a seer, and I would only split the vote."))
    return decline(say("I have heard nothing that makes me step aside."))


def elect(role: Villager, question: Question) -> Decision:
    return aim(ELECT, role.confidant(targets(question, role.memory)), "Of the candidates, {target} suits me best.")


def pass_badge(role: Villager, question: Question) -> Decision:
    heir = role.confidant(targets(question, role.memory))
    return aim(PASS_BADGE, heir, "The badge will do my side the most good with {target}.")


CHOICES = {STAND.name: stand, WITHDRAW.name: withdraw, ELECT.name: elect, PASS_BADGE.name: pass_badge}
