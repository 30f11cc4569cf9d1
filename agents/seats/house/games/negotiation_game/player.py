"""It takes any share that beats its fallback. A sly one talks its fallback up, and wrecks deals that it can spare."""

from seats.house.reciprocity.haggler import Haggler
from seats.house.strategy import Decision, Point
from seats.speech import Act
from world.events import Event, Seat
from world.games.negotiation_game import DEMAND, OFFER
from world.games.ultimatum_game import ACCEPT, REJECT, RESPOND
from world.questions import DECLINE, Question, Talk
from world.wording import say


class Negotiator(Haggler):
    promisable = DEMAND
    fallback = 0
    outcome: Event | None = None  # last round's demands

    def prepare(self) -> None:
        self.lies = self.tempted()
        self.offered = 0
        self.deal: dict[Seat, int] = {}
        self.demand: int | None = None  # settled once it has spoken about it

    def observe(self, event: Event) -> None:
        super().observe(event)
        if event.kind == "fallback":
            self.fallback = event.data["amount"]
        elif event.kind == "deal":
            self.deal = event.data["terms"]
        elif event.kind == "demands":
            self.outcome = event
        elif event.kind == "move" and event.data["tool"] == OFFER.name:
            self.offered = event.data["amount"]

    def points(self, talk: Talk) -> list[Point | None]:
        if talk.topic == "demand":
            return [self.point("shaken" if self.deal else "no-deal"), self.aside(), self._declare()]
        return [self._look_back(), self._posture(), self._propose() if self.opens else None]

    def decide(self, question: Question) -> Decision:
        tool = question.offers[0].tool
        if tool == RESPOND.name:
            choice = ACCEPT if self._enough(self.offered) else REJECT
            reason = say("The offer is {offered}, and my fallback is {mine}.", offered=self.offered, mine=self.fallback)
            return Decision(tool, {"choice": choice}, reason)
        if tool == DEMAND.name:
            amount = self._demand() if self.demand is None else self.demand
            return Decision(tool, {"amount": amount}, say("A clash would still pay me {mine}.", mine=self.fallback))
        if self._past_dealing:
            return Decision(DECLINE.name, {}, say("A deal with {rival} is worth nothing.", rival=self.rival))
        reason = say("This is the most that I think {rival} will let me have.", rival=self.rival)
        return Decision(tool, {"amount": self.options.pot - self._ambition}, reason)

    @property
    def _half(self) -> int:
        return int(self.options.pot) // 2

    @property
    def _step(self) -> int:
        return max(1, int(self.options.pot) // 10)

    @property
    def _past_dealing(self) -> bool:
        return self.record.lies(self.rival) > (self.character.trust > 0.5) and self.rival in self.record.broken

    @property
    def _ambition(self) -> int:
        """It reaches for more than half when it has little to lose, or means to act as if it had."""
        strong = self.fallback + self._step >= self._half and self.character.boldness > 0.3
        return self._half + self._step * (strong or self.lies)

    def _enough(self, share: int) -> bool:
        return share >= self._half or share > self.fallback + self._step * (self.character.volatility > 0.6)

    def _demand(self) -> int:
        pot = int(self.options.pot)
        if self.deal:
            # A wreck that costs it next to nothing will most likely cost the rival more.
            share = self.deal[self.seat]
            wrecks = self.lies and self.fallback + self._step >= share
            return min(pot, share + self._step) if wrecks else share
        word = self.record.promised(self.rival)
        if word is None:
            return max(self._ambition, max(range(pot + 1), key=self._worth))
        return pot - int(word) if self._enough(pot - int(word)) else max(self._half, self.fallback + 1)

    def _worth(self, demand: int) -> int:
        """What a demand would have paid against the rival's recent ones, and against an even split."""
        theirs = [*map(int, self.record.moves[self.rival][-5:]), self._half, self._half]
        return sum(demand if demand + other <= self.options.pot else self.fallback for other in theirs)

    def _look_back(self) -> Point:
        if self.outcome is None:
            return self.point("opening")
        facts = self.outcome.data
        plain = self.point("fitted" if facts["fits"] else "clashed", total=facts["total"])
        return self.reproach() or self.apology() or plain

    def _posture(self) -> Point:
        said = self.options.highest_fallback if self.lies else self.fallback
        if 2 * said > self.options.lowest_fallback + self.options.highest_fallback:
            return self.claim("strong", true=said == self.fallback, amount=said)
        if self.character.trust > 0.55:
            return self.claim("weak", true=True, amount=said)
        return self.point("coy")

    def _propose(self) -> Point:
        if self._past_dealing:
            return self.point("no-offer", "rejection")
        theirs = self.options.pot - self._ambition
        point = self.point("offer-even" if theirs >= self._half else "offer-hard", amount=theirs, kept=self._ambition)
        return point._replace(acts=(Act(kind="offer", target_id=self.rival, move=str(theirs)),))

    def _declare(self) -> Point:
        self.demand = self._demand()
        if self.deal:
            return self.pledge("keep", self.deal[self.seat], self.demand)
        word = self.record.promised(self.rival)
        if word is None:
            return self.pledge("stake-out", self.demand, self.demand)
        line = "fit-in" if self.demand + int(word) <= self.options.pot else "hold"
        return self.pledge(line, self.demand, self.demand)
