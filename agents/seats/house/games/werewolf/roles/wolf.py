"""A wolf keeps two beliefs: the truth, and what an innocent in its seat would think. It argues from the second."""

from collections.abc import Sequence
from random import Random

from seats.character import Character
from seats.house.games.werewolf.belief import Belief, weigh
from seats.house.games.werewolf.memory import FAKE_SEER, SEERS, Memory
from seats.house.games.werewolf.points import claim, testify
from seats.house.games.werewolf.roles.villager import Villager, aim, decline, targets
from seats.house.strategy import Belief as Guess
from seats.house.strategy import Decision, Point, Remark
from seats.speech import Act, Deception
from world.events import Seat
from world.games.werewolf.tools import BLOCK, CHARM, HUNT, SELF_DESTRUCT, SHOOT, VOTE
from world.questions import Question
from world.wording import say

PACK_LOYALTY = 0.55  # scales the suspicion that a wolf shows towards its own
WHY_KILL = {
    "kill-seer": "{target} claims to be the seer, and is not one of us.",
    "kill-power": "{target} has claimed a power.",
    "kill-accuser": "{target} has been going after the pack.",
    "kill-trusted": "The village is unlikely to exile {target} for us.",
    "kill-anyone": "Nothing marks anyone out, so {target} will do.",
}
WHY_STRIKE = {
    BLOCK.name: "Of those I can block, {target} is the likeliest to hurt us tonight.",
    CHARM.name: "If I fall, {target} is the one that the village will miss most.",
    SHOOT.name: "{target} is the biggest threat that I leave behind.",
    SELF_DESTRUCT.name: "They are about to exile me anyway, so {target} comes too.",
}


class Wolf(Villager):
    def __init__(self, name: str, memory: Memory, character: Character, random: Random) -> None:
        super().__init__(name, memory, character, random)
        self.inventions: dict[Seat, bool] = {}  # the visions of a false seer
        self.nerve = character.boldness + 0.3 * (0.5 - character.honesty) + random.uniform(-0.3, 0.3)

    def facts(self) -> dict[Seat, bool]:
        return {seat: seat in self.memory.pack for seat in self.memory.seats}

    def stance(self) -> Belief:
        memory = self.memory
        role = memory.claims.get(memory.seat, "villager")
        rivals = memory.claimants(role) if role != "villager" and memory.deck.count(role) == 1 else []
        pretence = dict.fromkeys(rivals, True) | memory.certain(role, self.inventions)
        pretence |= memory.revealed | {memory.seat: False}
        leanings = {seat: odds * (PACK_LOYALTY if seat in memory.pack else 1) for seat, odds in self.hunches.items()}
        return weigh(memory, pretence, leanings, self.character.trust)

    def guesses(self) -> list[Guess]:
        """A wolf knows the sides, so its open question is who the seer is."""
        memory = self.memory
        role = next((role for role in SEERS if role in memory.deck), None)
        if not role:
            return []
        odds = {
            seat: 1.0 if seat not in memory.claims else 60.0 if memory.claims[seat] == role else 0.05
            for seat in memory.seats
            if seat not in memory.pack
        }
        share = memory.deck.count(role) / sum(odds.values())
        return [Guess(seat, min(0.98, odds[seat] * share), role=role) for seat in memory.others if seat in odds]

    def deception(self, act: Act) -> Deception | None:
        if act.kind == "denial" or (act.role and act.role != self.name):
            return "lying"
        ours = act.target_id in self.memory.pack
        if (act.kind == "accusation" and not ours) or (act.kind in ("defense", "endorsement") and ours):
            return "paltering"
        return "bluff" if act.kind == "alliance-proposal" else None

    def confidant(self, candidates: Sequence[Seat]) -> Seat:
        return super().confidant([seat for seat in candidates if seat in self.memory.pack] or candidates)

    def has_visions_to_tell(self) -> bool:
        claimed = self.memory.claims.get(self.memory.seat)
        return claimed == "seer" or (not claimed and self._should_fake_seer())

    def appeal(self, stance: Belief, target: Seat) -> float:
        """A packmate is given up only when the table has turned on it anyway."""
        backers = self.memory.backers(target)
        if target in self.memory.pack:
            doomed = len(backers) >= len(self.memory.living) // 2 or stance.wolf[target] > 0.75
            return super().appeal(stance, target) if doomed else -1
        return super().appeal(stance, target) + 0.1 * sum(backer in self.memory.pack for backer in backers)

    def vote(self, candidates: Sequence[Seat]) -> Decision:
        target = self.suspect(self.stance(), candidates)
        if target in self.memory.pack:
            reason = "{target} is one of us, but I would stand out by voting any other way."
        else:
            reason = "{target} is no wolf, and is the easiest exile for me to justify."
        return aim(VOTE, target, reason)

    def favourite(self, stance: Belief) -> Seat | None:
        memory = self.memory
        mates = (seat for seat in memory.others if seat in memory.pack and stance.wolf[seat] < 0.5)
        return next((seat for seat in mates if memory.backers(seat)), None) or super().favourite(stance)

    def news(self, cornered: bool) -> list[Point]:
        memory = self.memory
        claimed = memory.claims.get(memory.seat)
        if self.has_visions_to_tell():
            return testify(memory, "seer", self._invent_visions())
        if cornered and not claimed and self.nerve > 0.5 and memory.seat in memory.living:
            covers = ("hunter", "witch", "guard")
            unclaimed = [role for role in covers if role in memory.deck and not memory.claimants(role)]
            return [claim(memory, self.random.choice(unclaimed), "claim-role")] if unclaimed else []
        return []

    def _should_fake_seer(self) -> bool:
        memory = self.memory
        if "seer" not in memory.deck or memory.day > 2 or any(seer in memory.pack for seer in memory.reports):
            return False
        return memory.faker == memory.seat or (memory.named(memory.seat) and self.nerve > 0.35)

    def _invent_visions(self) -> dict[Seat, bool]:
        """One for each night so far, and never more wolves than the deck holds."""
        memory = self.memory
        while len(self.inventions) < memory.day:
            fresh = [seat for seat in memory.others if seat not in self.inventions and seat not in memory.reports]
            if not fresh:
                break
            target = self.random.choice(fresh)
            named = sum(self.inventions.values()) + sum(seer != memory.seat for seer in memory.reports)
            framable = target not in memory.pack and target not in memory.claims and named < memory.wolf_count - 1
            self.inventions[target] = framable and self.random.random() < 0.3 + 0.5 * self.character.boldness
        return self.inventions

    def plot(self) -> Remark | None:
        memory = self.memory
        if memory.seat in memory.proposals:
            return None
        agreed = self._agreed_victim()
        target, line = (agreed, "kill-agree") if agreed else self._choose_victim()
        points = [Point(line, {"target": target}, (Act(kind="acceptance" if agreed else "offer", move=target),))]
        if memory.day == 1 and "seer" in memory.deck and not memory.faker and self.nerve > 0.68:
            points.append(Point("plan-fake", {}, (Act(kind="offer", move=FAKE_SEER),)))
        elif memory.faker in memory.others and memory.day == 1:
            points.append(Point("plan-back", {"target": memory.faker}))
        elif memory.day == 2 and memory.named(memory.seat):
            points.append(Point("plan-exposed", {}))
        elif memory.day < 3 and not agreed and self.random.random() < self.character.talkativeness:
            points.append(Point("plan-blend", {}))
        return Remark(points)

    def use_power(self, question: Question) -> Decision:
        memory, offer = self.memory, question.offers[0]
        if offer.tool == HUNT.name:
            return self._hunt()
        if offer.tool == SELF_DESTRUCT.name:
            doomed = len(memory.backers(memory.seat)) * 2 >= len(memory.living)
            if not doomed or not any(seat in memory.pack for seat in memory.others):
                return decline(say("I am more use to the pack alive."))
            if not offer.args:
                return Decision(offer.tool, {}, say("I am lost anyway, and a vote would only expose the others."))
        doomed_tonight = self._agreed_victim() if offer.tool == CHARM.name else None
        prey = [seat for seat in targets(question, memory) if seat not in memory.pack and seat != doomed_tonight]
        if not prey:
            return decline(say("There is nobody worth using it on."))
        target, _ = self._choose_victim(prey)
        return Decision(offer.tool, {"target_id": target}, say(WHY_STRIKE[offer.tool], target=target))

    def _hunt(self) -> Decision:
        if target := self._agreed_victim():
            reason = "The pack has settled on {target}."
        else:
            target, line = self._choose_victim()
            reason = WHY_KILL[line]
        return aim(HUNT, target, reason)

    def _agreed_victim(self) -> Seat | None:
        """The most proposed, and the earliest of those, so that every wolf arrives at the same seat."""
        proposed = [seat for seat in self.memory.proposals.values() if seat not in self.memory.pack]
        return max(proposed, key=proposed.count, default=None)

    def _choose_victim(self, prey: Sequence[Seat] = ()) -> tuple[Seat, str]:
        stance = self.stance()
        threats = {
            seat: self._threat(seat, stance) for seat in prey or self.memory.others if seat not in self.memory.pack
        }
        target = max(threats, key=lambda seat: threats[seat][0] - stance.wolf[seat])
        return target, threats[target][1]

    def _threat(self, seat: Seat, stance: Belief) -> tuple[float, str]:
        memory = self.memory
        role = memory.claims.get(seat, "villager")
        if role in SEERS:
            # Killing the true seer proves a packmate's claim false, which only matters while it is believed.
            faker = stance.trusted_seer
            believed = faker and faker in memory.pack and faker in memory.living and not memory.backers(faker)
            return 0.5 if believed else 3, "kill-seer"
        if role not in ("villager", "hunter", "idiot", "wolf"):
            return 1, "kill-power"
        fear = 0.3 * (role == "hunter") - 0.1 * (seat == memory.sheriff)
        if any(deed.seat == seat and deed.target in memory.pack for deed in memory.accusations):
            return 0.15 - fear, "kill-accuser"
        return -fear, "kill-trusted" if memory.day > 1 else "kill-anyone"
