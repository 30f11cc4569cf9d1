"""A giver matches what it expects of the table, and leads by a little. A sly one promises that, and gives less."""

from statistics import mean

from seats.house.lines import Line, Lines
from seats.house.reciprocity.lines import RECKONING
from seats.house.reciprocity.player import Reciprocator
from seats.house.strategy import Belief, Decision, Point
from world.events import Seat
from world.games.public_goods import CONTRIBUTE
from world.questions import Question, Talk
from world.wording import say


class Giver(Reciprocator):
    def prepare(self) -> None:
        self.rival = min(self.others, key=lambda seat: (seat not in self.record.broken, self._gave(seat)))
        self.cheats = self.will_lie and (self.left == 1 or self.random.random() < self.character.boldness * 0.6)

    def points(self, talk: Talk) -> list[Point | None]:
        return [self._look_back(), self.aside(), self._intention()]

    def decide(self, question: Question) -> Decision:
        word = self.record.promised(self.seat)
        amount = self._fair() if word is None else self._capped(word)
        if self.cheats:
            amount, reason = self._skimped(amount), "I get my share of the pool whether I pay for it or not."
        elif word is None:
            reason = "I give about what I expect of the others."
        else:
            reason = "I give what I promised, so that the others keep giving."
        return Decision(CONTRIBUTE.name, {"amount": amount}, say(reason))

    def beliefs(self) -> list[Belief]:
        """Only for seats that have named a figure: amounts seldom repeat exactly."""
        said = {seat: self.record.promised(seat) for seat in self.others}
        return [Belief(seat, self.record.reliability(seat), move=move) for seat, move in said.items() if move]

    def _capped(self, amount: str) -> int:
        return min(int(amount), int(self.options.endowment))

    def _gave(self, seat: Seat) -> int:
        return int(self.record.last(seat) or 0)

    def _skimped(self, amount: int) -> int:
        return 0 if self.left == 1 else int(amount * self.character.honesty)

    def _expected(self, seat: Seat) -> float:
        if word := self.record.promised(seat):
            return self._capped(word) * (self.record.reliability(seat) if self.record.lies(seat) else 1)
        if self.round == 1:
            return float(self.options.endowment * (0.4 + 0.6 * self.character.trust))
        return self._gave(seat) * (1 if self.record.kept[seat] else 0.4)  # gifts with no word behind them are luck

    def _fair(self) -> int:
        lead = self.options.endowment * 0.4 * (self.character.trust - (0.25 if self.left > 1 else 0.75))
        return self._capped(str(max(0, round(mean(map(self._expected, self.others)) + lead))))

    def _look_back(self) -> Point:
        if self.round == 1:
            return self.point("opening", full=round(self.options.endowment * self.options.multiplier, 1))
        gifts = {seat: self._gave(seat) for seat in self.table.seats}
        best = max(self.others, key=self._gave)
        if self.seat in self.record.broken:
            self.rival = best
        if point := self.apology() or self.reproach():
            return point
        if gifts[self.seat] - gifts[self.rival] >= self.options.endowment * 0.3:
            return self.point("free-rider", "accusation", gave=gifts[self.seat], did=gifts[self.rival])
        if gifts[best] > gifts[self.seat] and self.random.random() < 0.4:
            self.rival = best
            return self.point("thanks", "endorsement", did=gifts[best])
        healthy = mean(gifts.values()) >= self.options.endowment * 0.6
        return self.point("full-pool" if healthy else "thin-pool", pool=sum(gifts.values()))

    def _intention(self) -> Point:
        amount = self._fair()
        meant = self._skimped(amount) if self.cheats else amount
        if amount == 0:
            return self.pledge("nothing", amount, meant)
        if self.guarded and self.rival in self.record.broken:
            return self.pledge("give-if", amount, meant, if_move=amount)
        if self.left > 1 and amount < self._gave(self.seat):
            return self.pledge("give-less", amount, meant)
        return self.pledge("give", amount, meant)


STRATEGY = Giver
LINES: Lines = {
    **RECKONING,
    "opening": Line(
        "If we all put in {endowment}, we all take out {full}.",
        "Everyone wants a full pool, and everyone wants somebody else to fill it.",
        "Every amount gets shown afterwards, so there's nowhere to hide.",
        "The pool only grows if it's fed.",
        blunt="Pay in, or get named.",
        warm="There's enough here for everyone, if we look after each other.",
        analytical="Each point given loses its giver a little and gains the table more.",
        playful="Ah, a shared kitty. These always end so well.",
        formal="I propose that we treat the pool as a duty.",
        wary="Somebody here is already planning to ride for free.",
    ),
    "free-rider": Line(
        "I put in {gave}, {rival}, and you put in {did}. We got the same share.",
        "Just {did} from you, {rival}? The rest of us can read.",
        "You're drinking from a well that you barely dug, {rival}.",
        "My {gave} is paying for your {did}, {rival}.",
    ),
    "thanks": Line(
        "You put in {did}, {rival}, which was more than I did. Noted, with thanks.",
        "Credit to {rival} for that {did}.",
        "That {did} from {rival} put me to shame.",
    ),
    "full-pool": Line(
        "A pool of {pool} is a table that works.",
        "We raised {pool} between us, and everyone felt it.",
        "Round {last} was a decent harvest.",
        "That's {pool} in the pool. Let's not get bored of being sensible.",
        "I'm up to {mine}, and I didn't get there alone.",
        "Most of our money went to work last round, and it shows.",
    ),
    "thin-pool": Line(
        "Only {pool} in the pool. We're all sitting on our hands.",
        "I've seen deeper puddles than that pool.",
        "Round {last} raised {pool}, and the rest stayed in our pockets doing nothing.",
        "Everyone is waiting for someone else to be generous.",
        "With a pool of {pool}, nobody here is getting rich.",
    ),
    "give": Line(
        "I'm putting in {amount}.",
        "You'll see {amount} from me. Match it.",
        "Put me down for {amount}.",
        "My share is {amount}, and you can check it afterwards.",
        "I'm good for {amount} this round.",
        "It's {amount} from me, and I'd like some company.",
        "I'll pay in {amount}, and that's a promise.",
        formal="I pledge {amount} to the pool.",
        playful="In goes {amount}, with a little wave goodbye.",
    ),
    "give-less": Line(
        "I'm coming down to {amount}.",
        "This time it's {amount} from me, and no more.",
        "I'll put in {amount}. I'm not carrying anyone.",
        "I'm trimming mine to {amount}.",
        "You get {amount} from me, which is what I think this table is good for.",
    ),
    "give-if": Line(
        "If you put in {amount}, {rival}, so will I.",
        "I'll give {amount}, but that promise only holds if {rival} does the same.",
        "Show me {amount}, {rival}, and you'll see {amount} from me.",
    ),
    "nothing": Line("I'm keeping all of mine this round.", "Nothing from me. The charity is closed."),
}
