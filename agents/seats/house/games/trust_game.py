"""A partner invests as far as it has been repaid, and as trustee splits the pot. A sly one waits, then keeps it."""

from seats.house.lines import Line, Lines
from seats.house.reciprocity.lines import RECKONING
from seats.house.reciprocity.player import Reciprocator
from seats.house.strategy import Belief, Decision, Point
from world.events import Event
from world.games.trust_game import INVEST, REPAY
from world.questions import Question, Talk
from world.wording import say


class Partner(Reciprocator):
    sent = 0
    last_deal = (0, 0)  # what was sent and what came back, when the rival last held something of mine

    def prepare(self) -> None:
        self.steals = self.sly and self.left <= (4 if self.character.boldness > 0.6 else 2)

    def observe(self, event: Event) -> None:
        super().observe(event)
        if event.kind == "trust":
            self.sent = event.data["sent"]
        elif event.kind == "payoff" and self.opens and self.sent:
            self.last_deal = self.sent, int(self.record.moves[self.rival][-1])

    def points(self, talk: Talk) -> list[Point | None]:
        if talk.topic == "invest":
            return [self._look_back(), self.aside(), self._stake() if self.opens else self._pitch()]
        if self.opens:
            return [self.request("ask-back", self._half(self.sent), sent=self.sent, held=self._held(self.sent))]
        meant = self._repayment(self.sent)
        said = self._owed(self.sent) if self.will_lie else meant
        line = "docked" if said < self._half(self.sent) else "repay"
        return [self.reproach() or self.point("received", sent=self.sent), self.pledge(line, said, meant)]

    def decide(self, question: Question) -> Decision:
        if self.opens:
            word = self.record.promised(self.seat)
            amount = min(int(word), self.options.endowment) if word else self._investment()
            reason = "I would only lose it to {rival}." if amount == 0 else "This is as far as I trust {rival}."
            return Decision(INVEST.name, {"amount": amount}, say(reason, rival=self.rival))
        if self.steals:
            reason = "There are too few rounds left for {rival} to make me regret keeping it."
        else:
            reason = "I treat {rival} as I have been treated, so that investing pays only if it is mutual."
        return Decision(REPAY.name, {"amount": self._repayment(self.sent)}, say(reason, rival=self.rival))

    def beliefs(self) -> list[Belief]:
        word = self.record.promises.get(self.rival)
        if word is None or word.if_move:
            return []
        return [Belief(self.rival, self.record.reliability(self.rival), move=word.move)]

    @property
    def _cheated(self) -> bool:
        sent, returned = self.last_deal
        return returned < sent

    def _held(self, sent: int) -> int:
        return sent * int(self.options.multiplier)

    def _half(self, sent: int) -> int:
        return (self._held(sent) + 1) // 2

    def _owed(self, sent: int) -> int:
        """Half, less what the rival kept of my own stake."""
        lost = self.last_deal[0] - self.last_deal[1]
        return max(0, self._half(sent) - max(0, lost))

    def _repayment(self, sent: int) -> int:
        return 0 if self.steals else self._owed(sent)

    def _investment(self) -> int:
        trust = self.character.trust
        if self._cheated:
            share = 0.3 if trust > 0.65 and self.left > 2 else 0
        elif self.left <= 2 and trust < 0.35:
            share = trust  # the trustee will never need my goodwill again
        else:
            share = 1 if self.last_deal[0] else min(1, 0.3 + 0.6 * trust + 0.3 * self.character.boldness)
        return round(int(self.options.endowment) * share)

    def _look_back(self) -> Point:
        if self.round == 1:
            return self.point("opening")
        if not self.sent:
            return self.point("idle")
        if self.opens:
            return self.apology() or self.point("my-turn", did=self.record.last(self.seat))
        sent, returned = self.last_deal
        if self._cheated:
            return self.reproach() or self.point("robbed", "accusation", sent=sent, did=returned)
        return self.reproach() or self.point("repaid", "endorsement", sent=sent, did=returned)

    def _stake(self) -> Point:
        amount = self._investment()
        return self.pledge("invest" if amount else "no-stake", amount, amount)

    def _pitch(self) -> Point:
        """The offer is for whatever the investor has named, or else for everything."""
        named = int(self.record.promised(self.rival) or 0)
        stake = min(named, self.options.endowment) or self.options.endowment
        line = "pitch" if self._owed(stake) >= stake else "poor-pitch"
        return self.pledge(line, self._owed(stake), self._repayment(stake), if_move=stake, stake=stake)


STRATEGY = Partner
LINES: Lines = {
    **RECKONING,
    "opening": Line(
        "Money only grows here when it changes hands, {rival}.",
        blunt="We take turns holding the wallet, {rival}, so behave.",
        warm="We could make each other quite rich, {rival}.",
        analytical="Every point sent becomes {multiplier}, {rival}. Every point kept stays one.",
        playful="Welcome to the bank, {rival}. No vault, no guards, no refunds.",
        formal="I hope that this is the start of a sound partnership, {rival}.",
        wary="No contract and no collateral, {rival}. What could go wrong?",
    ),
    "idle": Line("Nothing was sent last round, so nothing grew.", "Round {last} was money under a mattress."),
    "my-turn": Line(
        "You got {did} back from me, {rival}, and now the risk is mine.",
        "I returned {did}, and now we change chairs.",
        "My turn to be the nervous one, {rival}.",
    ),
    "repaid": Line(
        "I sent {sent} and got {did} back. I can work with that, {rival}.",
        "You could have kept it all, {rival}, and you returned {did}.",
        "My stake came home safely, {rival}, and I remember such things.",
    ),
    "robbed": Line(
        "I sent {sent}, {rival}, and saw {did} of it again.",
        "I trusted you with {sent} and came out poorer, {rival}.",
    ),
    "invest": Line(
        "I'm sending you {amount}. Look after it.",
        "You'll get {amount} from me, and we'll see what comes back.",
        "I'll put {amount} in your hands.",
        "My stake is {amount}, and I'll be watching it closely.",
    ),
    "no-stake": Line("I'm sending nothing. You know why.", "The purse stays shut this round."),
    "pitch": Line(
        "Send me {stake}, and you'll get {amount} back.",
        "If {stake} comes my way, {amount} goes home to you.",
        "Trust me with {stake}, and I'll return {amount}.",
        "My terms are {amount} back on {stake} sent.",
    ),
    "poor-pitch": Line(
        "You owe me, so if you send {stake}, I'll promise only {amount} back.",
        "Send {stake} and I'll return {amount}. The rest settles your debt.",
    ),
    "ask-back": Line(
        "My {sent} has become {held} in your hands, {rival}. I'd call {amount} back fair.",
        "You're holding {held} because I took a risk, {rival}. Send back {amount}.",
        "Half of {held} is about {amount}, {rival}, in case the sum was troubling you.",
        "I've done my part, {rival}. Return {amount}, and I'll know who I'm dealing with.",
        playful="Don't get attached to that {held}, {rival}. I've given {amount} of them names.",
        wary="This is the moment I was dreading, {rival}. I want {amount} back.",
    ),
    "received": Line(
        "You sent {sent} when you didn't have to, {rival}.",
        "Your {sent} arrived safely, and it has grown nicely.",
        "So now I'm the one holding the money.",
        "I know what it took to hand over {sent}, {rival}.",
    ),
    "repay": Line(
        "You're getting {amount} back.",
        "I'll return {amount}, which is your half.",
        "Count on {amount} coming home.",
        "I'm sending back {amount}, and you can hold me to it.",
    ),
    "docked": Line(
        "You get {amount}. I'm deducting what you cost me.",
        "I'll return {amount}, and keep the rest against your debt.",
    ),
}
