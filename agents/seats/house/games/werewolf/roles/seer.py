from seats.house.games.werewolf.points import testify
from seats.house.games.werewolf.roles.villager import Villager, targets
from seats.house.strategy import Decision, Point
from world.events import Seat
from world.games.werewolf.tools import INVESTIGATE
from world.questions import DECLINE, Question
from world.wording import say


class Seer(Villager):
    name = "seer"

    def facts(self) -> dict[Seat, bool]:
        return super().facts() | self.memory.visions

    def use_power(self, question: Question) -> Decision:
        facts, belief = self.facts(), self.belief()
        unknown = [seat for seat in targets(question, self.memory) if seat not in facts]
        if not unknown:
            return Decision(DECLINE.name, {}, say("I already know about everyone alive."))
        target = max(unknown, key=belief.wolf.__getitem__)
        reason = say("Of those I know nothing certain about, {target} worries me most.", target=target)
        return Decision(INVESTIGATE.name, {"target_id": target}, reason)

    def news(self, cornered: bool) -> list[Point]:
        """Claiming draws the wolves, so a careful seer waits for a wolf, a rival or a second vision."""
        memory = self.memory
        worth_it = any(memory.visions.values()) or memory.reports or memory.day > 1 or self.character.boldness > 0.6
        return testify(memory, memory.visions) if cornered or worth_it else []
