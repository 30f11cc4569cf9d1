"""Bids by the odds, believes other bidders as far as their shown dice deserve, and bluffs by temperament."""

from collections.abc import Mapping
from random import Random
from typing import Any

from seats.character import Character
from seats.house.games.liars_dice.odds import count_odds
from seats.house.strategy import Belief, Decision, Point, Remark, Strategy
from seats.speech import Act
from world.events import Event, Seat
from world.game import Table
from world.games.liars_dice import BID, CHALLENGE, FACES, Bid, DiceOptions
from world.questions import Question, Talk
from world.wording import say

ALL_FACES = range(1, FACES + 1)


class DicePlayer(Strategy):
    def __init__(self, seat: Seat, table: Table, character: Character, random: Random) -> None:
        super().__init__(seat, table, character, random)
        self.options: DiceOptions = table.options
        self.held: Mapping[Seat, int] = {}
        self.dice: list[int] = []
        self.bids: list[Bid] = []
        self.candour = dict.fromkeys(table.seats, 0.4 + character.trust * 0.4)
        self.ruling: Mapping[str, Any] = {}
        self.announced: dict[Seat, int] = {}  # opening amounts that are promised and not yet bid
        self.opening: Bid | None = None
        self.story = 0  # the face that it talks up this round
        self.spoke = False

    def observe(self, event: Event) -> None:
        data = event.data
        match event.kind:
            case "phase":
                self.held, self.bids, self.announced, self.opening, self.spoke = data["held"], [], {}, None, False
            case "roll":
                self.dice = data["dice"]
                self.story = self._pick_story()
            case "move" if data["tool"] == BID.name:
                self.bids.append(Bid(data["seat"], data["amount"], data["face"]))
                self.announced.pop(data["seat"], None)
            case "showdown":
                self._judge(data["seat"], data["dice"])
            case "ruling":
                self.ruling = data
            case "speech":
                for act in data.get("social_acts", ()):
                    if act["kind"] == "promise" and act.get("move", "").isdecimal():
                        self.announced[data["seat"]] = int(act["move"])

    def decide(self, question: Question) -> Decision:
        if not self.bids:
            return self._place(self.opening or self._open())
        last = self.bids[-1]
        doubt = 1 - self.chance(last)
        raises = [
            Bid(self.seat, amount, face)
            for amount in (last.amount, last.amount + 1)
            for face in ALL_FACES
            if any(offer.allows({"amount": amount, "face": face}) for offer in question.offers)
        ]
        best = max(raises, key=self._appeal, default=None)
        # A shaky raise may go unchallenged, so it is worth a little more than its odds.
        unchallenged = 0.1 + self.character.boldness * 0.25
        if best is None or doubt > unchallenged + (1 - unchallenged) * self.chance(best):
            return Decision(
                CHALLENGE.name,
                {},
                say("It is {percent}% likely to be false, which beats my best raise.", percent=round(doubt * 100)),
            )
        return self._place(best)

    def remark(self, talk: Talk) -> Remark | None:
        if talk.topic == "bid":
            return Remark([self._sell(self.bids[-1])])
        if self.spoke:
            return None
        self.spoke = True
        return Remark([self._look_back(), self._announce() if talk.seats[0] == self.seat else self._boast()])

    def beliefs(self) -> list[Belief]:
        promised = [(seat, amount) for seat, amount in self.announced.items() if seat != self.seat]
        return [Belief(seat, 0.7 + self.candour[seat] * 0.3, move=str(amount)) for seat, amount in promised]

    def chance(self, bid: Bid) -> float:
        hidden = {seat: count for seat, count in self.held.items() if seat != self.seat}
        odds = count_odds(bid.face, hidden, self.bids, self.candour, self.options)
        return min(sum(odds[max(bid.amount - self._mine(bid.face), 0) :]), 1)

    def _mine(self, face: int) -> int:
        return self.options.matching(self.dice, face)

    def _pick_story(self) -> int:
        faces = [face for face in self.random.sample(ALL_FACES, FACES) if face != self.options.wild]
        bluffs = self.random.random() < 0.05 + (1 - self.character.honesty) * 0.3 + self.character.boldness * 0.1
        return min(faces, key=self._mine) if bluffs else max(faces, key=self._mine)

    def _appeal(self, bid: Bid) -> float:
        return (
            self.chance(bid) + 0.05 * (bid.face == self.story) + self.random.random() * self.character.volatility / 10
        )

    def _open(self) -> Bid:
        bids = [Bid(self.seat, amount, self.story) for amount in range(1, sum(self.held.values()) + 1)]
        return max((bid for bid in bids if self.chance(bid) > 0.85 - self.character.boldness * 0.2), default=bids[0])

    def _place(self, bid: Bid) -> Decision:
        reason = say("I make it {percent}% that this stands.", percent=round(self.chance(bid) * 100))
        return Decision(BID.name, {"amount": bid.amount, "face": bid.face}, reason)

    def _judge(self, seat: Seat, dice: list[int]) -> None:
        for bid in self.bids:
            if bid.seat == seat:
                self.candour[seat] += (0.9 * bool(self.options.matching(dice, bid.face)) - self.candour[seat]) * 0.2

    def _look_back(self) -> Point:
        if not self.ruling:
            return Point("opening", {})
        facts, bidder, loser = dict(self.ruling), self.ruling["seat"], self.ruling["loser"]
        if loser == self.seat:
            return Point("last-die" if len(self.dice) == 1 else "caught" if loser == bidder else "bad-call", facts)
        if self.seat in (bidder, facts["challenger"]):
            return Point("told-you" if self.seat == bidder else "good-call", facts)
        return Point("farewell" if loser not in self.held else "saw-bluff" if loser == bidder else "saw-truth", facts)

    def _announce(self) -> Point:
        self.opening = self._open()
        promise = Act(kind="promise", move=str(self.opening.amount))
        return Point("open", self.opening._asdict(), (promise,), None if self._mine(self.story) else "bluff")

    def _boast(self) -> Point:
        if self._mine(self.story) and self.random.random() > self.character.talkativeness:
            return Point("coy", {})
        return Point(
            "boast", {"face": self.story}, (Act(kind="assertion"),), None if self._mine(self.story) else "bluff"
        )

    def _sell(self, bid: Bid) -> Point:
        ring = list(self.held)
        rival = ring[(ring.index(self.seat) + 1) % len(ring)]
        act = Act(kind="warning", target_id=rival)
        return Point("sell", {**bid._asdict(), "rival": rival}, (act,), "bluff" if self.chance(bid) < 0.45 else None)
