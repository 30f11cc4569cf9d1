from seats.house.games.werewolf.points import testify
from seats.house.games.werewolf.roles.villager import Villager, aim, decline, targets
from seats.house.strategy import Decision, Point
from world.events import Seat
from world.games.werewolf.tools import INVESTIGATE
from world.questions import Question
from world.wording import say


class Seer(Villager):
    def facts(self) -> dict[Seat, bool]:
        return super().facts() | self.memory.certain(self.name, self.memory.visions)

    def leanings(self) -> dict[Seat, float]:
        memory = self.memory
        disguise = memory.disguise(self.name) or 1
        untold = memory.visions.keys() - memory.reports.get(memory.seat, {}).keys()
        return {seat: odds * (disguise if seat in untold else 1) for seat, odds in self.hunches.items()}

    def use_power(self, question: Question) -> Decision:
        facts, belief = self.facts() | self.memory.visions, self.belief()
        unknown = [seat for seat in targets(question, self.memory) if seat not in facts]
        if not unknown:
            return decline(say("I already know about everyone alive."))
        target = max(unknown, key=belief.wolf.__getitem__)
        return aim(INVESTIGATE, target, "Of those I know nothing certain about, {target} worries me most.")

    def has_visions_to_tell(self) -> bool:
        """Claiming draws the wolves, so a careful seer waits for a wolf, a rival or a second vision."""
        memory = self.memory
        return any(memory.visions.values()) or bool(memory.reports) or memory.day > 1 or self.character.boldness > 0.6

    def news(self, cornered: bool) -> list[Point]:
        return testify(self.memory, self.name, self.memory.visions) if cornered or self.has_visions_to_tell() else []
