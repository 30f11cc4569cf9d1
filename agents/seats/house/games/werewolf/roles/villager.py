"""How anyone reasons and votes. The other roles add a power, or a secret."""

from collections.abc import Sequence
from random import Random
from typing import Any

from seats.character import Character
from seats.house.games.werewolf.belief import Belief, weigh
from seats.house.games.werewolf.memory import Memory
from seats.house.games.werewolf.points import claim
from seats.house.strategy import Belief as Guess
from seats.house.strategy import Decision, Point, Remark
from seats.speech import Act, Deception
from world.events import Seat
from world.games.werewolf.roles import WOLVES
from world.games.werewolf.tools import VOTE
from world.questions import DECLINE, Question, Tool
from world.wording import Phrase, say


def targets(question: Question, memory: Memory) -> list[Seat]:
    """The other living seats that a question lets one name."""
    return [seat for seat in memory.others if any(seat in offer.args.get("target_id", ()) for offer in question.offers)]


def aim(tool: Tool, target: Seat, reason: str, /, **data: Any) -> Decision:
    return Decision(tool.name, {"target_id": target}, say(reason, target=target, **data))


def decline(reason: Phrase) -> Decision:
    return Decision(DECLINE.name, {}, reason)


class Villager:
    def __init__(self, name: str, memory: Memory, character: Character, random: Random) -> None:
        self.name, self.memory, self.character, self.random = name, memory, character, random
        width = 0.15 + 0.35 * character.volatility
        self.hunches = {seat: 1 + random.uniform(-width, width) for seat in memory.seats}

    def facts(self) -> dict[Seat, bool]:
        """What this seat is sure of. Whoever claims a role that only this seat holds is taken for a wolf."""
        memory = self.memory
        impostors = memory.claimants(self.name) if memory.deck.count(self.name) == 1 else []
        return dict.fromkeys(impostors, True) | memory.revealed | {memory.seat: False}

    def belief(self) -> Belief:
        return weigh(self.memory, self.facts(), self.leanings(), self.character.trust)

    def leanings(self) -> dict[Seat, float]:
        """The odds of each seat being a wolf, before any public evidence."""
        return self.hunches

    def guesses(self) -> list[Guess]:
        belief = self.belief()
        return [Guess(seat, min(1.0, float(belief.wolf[seat])), role=WOLVES) for seat in self.memory.others]

    def confidant(self, candidates: Sequence[Seat]) -> Seat:
        """Who should have the badge."""
        stance = self.stance()
        return min(candidates, key=lambda seat: stance.wolf[seat] - 0.3 * stance.seer.get(seat, 0))

    def has_visions_to_tell(self) -> bool:
        return False

    def deception(self, act: Act) -> Deception | None:
        """How an act of this seat's is meant to mislead, if it is."""
        return "lying" if act.kind == "disclosure" and act.role != self.name else None

    def stance(self) -> Belief:
        """The belief that this seat argues from."""
        return self.belief()

    def suspect(self, stance: Belief, candidates: Sequence[Seat]) -> Seat:
        return max(candidates, key=lambda seat: self.appeal(stance, seat))

    def appeal(self, stance: Belief, target: Seat) -> float:
        """A vote is worth more beside the votes of those one trusts, and where one has promised it.

        Promises that news has overtaken draw no crowd, and bind their maker less.
        """
        memory = self.memory
        company = sum([1 - stance.wolf[seat] for seat, at in memory.standing.items() if at == target])
        promised = (memory.pledges.get(memory.seat) == target) + (memory.standing.get(memory.seat) == target)
        return stance.wolf[target] * (1 + 0.12 * company) + promised * (0.04 + 0.08 * self.character.honesty)

    def vote(self, candidates: Sequence[Seat]) -> Decision:
        belief = self.belief()
        target = self.suspect(belief, candidates)
        if belief.wolf[target] == max(belief.wolf[seat] for seat in candidates):
            reason = "Of those I can vote for, {target} is the likeliest wolf, at {percent}%."
        elif self.memory.pledges.get(self.memory.seat) == target:
            reason = "I said I would vote for {target}, and at {percent}% I keep my word."
        else:
            reason = "I put {target} at {percent}%, and others will vote that way too."
        return aim(VOTE, target, reason, percent=percent(belief, target))

    def use_power(self, question: Question) -> Decision:
        return decline(say("I see no good use for it now."))

    def plot(self) -> Remark | None:
        """What to say to one's team."""
        return None

    def news(self, cornered: bool) -> list[Point]:
        """The claims and reports to make now.

        A power is kept secret until it is stolen or about to be lost, or so few are left that each cleared name counts.
        """
        memory = self.memory
        if self.name == "villager" or memory.seat in memory.claims:
            return []
        stolen = len(memory.claimants(self.name)) >= memory.deck.count(self.name)
        if stolen or cornered:
            return [self.unmask("claim-role")]
        return [self.unmask("claim-late")] if memory.day > 1 and len(memory.living) < 8 else []

    def unmask(self, line: str) -> Point:
        return claim(self.memory, self.name, line)

    def favourite(self, stance: Belief) -> Seat | None:
        """An accused seat that is worth speaking up for."""
        memory = self.memory
        return next((seat for seat in memory.others if stance.wolf[seat] < 0.2 and memory.backers(seat)), None)


def percent(belief: Belief, seat: Seat) -> int:
    return round(100 * belief.wolf[seat])
