"""As proposer it feels for the least that the rival takes. As responder it burns an insult, to be offered more."""

from seats.house.reciprocity.haggler import Haggler
from seats.house.strategy import Belief, Decision, Point
from world.events import Event
from world.games.ultimatum_game import ACCEPT, PROPOSE, REJECT, RESPOND
from world.questions import Question, Talk
from world.wording import say


class Splitter(Haggler):
    promisable = PROPOSE
    offered = 0  # the latest offer, by either seat
    on_table = False
    accepted = False
    asked = 0  # the least that this round's responder says it will take
    taken: int | None = None  # the least that the rival has accepted
    refused = 0  # the most that the rival has rejected
    folded = False  # the rival has taken less than it said it would

    def prepare(self) -> None:
        self.asked, self.lies = 0, self.tempted()

    def observe(self, event: Event) -> None:
        super().observe(event)
        data = event.data
        if event.kind == "split":
            self.offered, self.on_table = data["offered"], True
        elif event.kind == "move" and data["tool"] == RESPOND.name:
            self.accepted, self.on_table = data["choice"] == ACCEPT, False
            if self.opens:
                self._learn()
        elif event.kind == "speech" and self.opens and not self.on_table and data["seat"] == self.rival:
            for act in data.get("social_acts", ()):
                if act["kind"] == "request" and (act.get("move") or "").isdecimal():
                    self.asked = int(act["move"])

    def points(self, talk: Talk) -> list[Point | None]:
        if talk.topic == "respond":
            return self._sell() if self.opens else self._verdict()
        if self.opens:
            return [self._look_back(), self.aside(), self._preview()]
        return [self._look_back(), *self._name_price()]

    def decide(self, question: Question) -> Decision:
        if not self.opens:
            choice, reason = self._answer()
            return Decision(RESPOND.name, {"choice": choice}, say(reason, rival=self.rival))
        word = 0 if self.lies else min(int(self.record.promised(self.seat) or 0), self.options.pot)
        amount = max(self._offer(), word)
        reason = "An even split is safe." if amount >= self._half else "I think that {rival} will swallow this."
        return Decision(PROPOSE.name, {"amount": amount}, say(reason, rival=self.rival))

    def beliefs(self) -> list[Belief]:
        if not (self.opens and self.on_table):
            return [] if self.opens else super().beliefs()
        if self.offered >= (self.taken or self._half):
            return [Belief(self.rival, 0.92, move=ACCEPT)]
        return [Belief(self.rival, 0.15 if self.offered <= self.refused else 0.65, move=ACCEPT)]

    @property
    def _half(self) -> int:
        return int(self.options.pot) // 2

    @property
    def _floor(self) -> int:
        """Pride is worth paying for only while the rival has another offer to make."""
        pride = 0.15 + 0.25 * self.character.volatility + 0.1 * self.character.boldness
        return max(1, min(self._half, round(int(self.options.pot) * pride * (1 if self.left > 2 else 0.7))))

    def _learn(self) -> None:
        if self.accepted:
            self.taken = self.offered if self.taken is None else min(self.taken, self.offered)
            self.folded |= self.offered < self.asked
        else:
            self.refused = max(self.refused, self.offered)

    def _offer(self) -> int:
        step = max(1, int(self.options.pot) // 10)
        greed = self.character.boldness + 0.6 * (1 - self.character.honesty)
        if self.taken is None:
            guess = self._half - step * round(1.5 * greed)
        else:
            guess = self.taken - step * (greed > 0.6 and not self.refused)
        heeded = 0 if self.folded or greed > 0.9 else self.asked
        return min(self._half, max(guess, heeded, self.refused + step))

    def _answer(self) -> tuple[str, str]:
        lead = self.scores[self.seat] - self.scores[self.rival]
        if self.left == 1 and lead >= 0 > lead + 2 * self.offered - self.options.pot:
            return REJECT, "Accepting would hand {rival} the game."
        if self.offered >= self._half:
            return ACCEPT, "I could not ask {rival} for more than half."
        if self.offered >= self._floor:
            return ACCEPT, "This share is worth more to me than teaching {rival} a lesson."
        return REJECT, "I would rather have nothing than reward {rival} for this."

    def _look_back(self) -> Point:
        if self.round == 1:
            return self.point("opening")
        if self.accepted and 2 * self.offered >= self.options.pot - 1:
            return self.point("went-well", offered=self.offered)
        as_responder, as_proposer = ("swallowed", "got-away") if self.accepted else ("burned-it", "was-burned")
        return self.point(as_responder if self.opens else as_proposer, offered=self.offered)

    def _preview(self) -> Point:
        meant = self._offer()
        said = self._half if self.lies else meant
        return self.pledge("will-share" if said == self._half else "will-offer", said, meant)

    def _name_price(self) -> list[Point | None]:
        self.asked = self._half if self.lies else self._floor
        price, threat = self.request("price", self.asked), self.point("mean-it")
        if self.asked > self._floor:
            return [price, threat._replace(deception="bluff")]
        return [price, threat] if self.chatty() else [self.aside(), price]

    def _sell(self) -> list[Point | None]:
        split = {"offered": self.offered, "kept": self.options.pot - self.offered}
        line = "sell-fair" if self.offered >= self._half else "sell-low"
        return [self.apology(), self.point(line, **split), self.request("take-it", ACCEPT)]

    def _verdict(self) -> list[Point | None]:
        choice, _ = self._answer()
        if choice == REJECT:
            line = "burn" if self.offered < self._floor else "spoil"
        elif self.offered >= self._half:
            line = "glad"
        else:
            line = "climb-down" if self.offered < self.asked else "grudging"
        return [self.reproach(), self.pledge(line, choice, choice, offered=self.offered)]
