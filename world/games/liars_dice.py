from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, StrictInt, field_validator

from world.events import EVERYONE, Seat, secret
from world.game import Game, Options, Result, Script, Setup, Table
from world.questions import Offer, Question, Span, Talk, Tool
from world.wording import Phrase, say

FACES = 6
BID = Tool(
    "place_bid",
    "Bid that at least `amount` of all the dice count as `face`.",
    "{seat} bids {amount} of the {face}s.",
    ("amount", "face"),
    promise="at-least",
)
CHALLENGE = Tool("challenge", "Call the last bid a lie, and have all dice shown.", "{seat} calls it a lie.")


class Bid(NamedTuple):
    seat: Seat
    amount: int
    face: int


class DiceOptions(Options):
    dice: int = Field(3, ge=1, le=10, description="How many dice each seat starts with.")
    wild: Literal[1, 6, "none"] = Field(1, description="The face that counts as any other.")
    rounds: int | None = Field(None, ge=1, le=200, description="The most rounds. Empty plays until one seat is left.")

    @field_validator("wild", mode="before")
    @classmethod
    def _as_typed(cls, value: object) -> object:
        return {"1": 1, "6": 6, "none": "none"}.get(str(value).lower(), str(value))

    def matching(self, dice: Iterable[int], face: int) -> int:
        return sum(die in (face, self.wild) for die in dice)

    def rules(self, seats: int) -> Iterator[Phrase]:
        yield say("Six-sided dice for each seat: {dice}. Each round all roll, and see only their own.", dice=self.dice)
        yield say(
            "After some talk, seats take turns to bid that at least an amount of all the dice show a face. A bid must "
            "raise the amount, with any face, or raise the face at the same amount. It cannot exceed the dice in play."
        )
        if self.wild == "none":
            yield say("No face is wild.")
        else:
            yield say("{wild}s are wild: they count as any face. A bid on {wild}s counts each once.", wild=self.wild)
        yield say(
            "Instead of raising, a seat may challenge the last bid, and all dice are shown. If the bid stands the "
            "challenger loses a die; if not, the bidder does. The loser opens the next round. With no dice, a seat is "
            "out, and the next one opens."
        )
        yield say("The last seat with dice wins.")
        if self.rounds:
            yield say("If several are left after round {rounds}, those with the most dice win.", rounds=self.rounds)


class DiceSetup(Setup):
    dice: tuple[tuple[Annotated[StrictInt, Field(ge=1, le=FACES)], ...], ...] = ()  # the first round's roll
    first: Seat | None = None

    def check(self, table: Table) -> None:
        if self.dice and [len(cup) for cup in self.dice] != [table.options.dice] * len(table.seats):
            raise ValueError(f"The dice must be {len(table.seats)} lists of {table.options.dice}, one for each seat.")
        if self.first not in (None, *table.seats):
            raise ValueError("The first bidder must be a seat at the table.")


def answers_to(bid: Bid | None, in_play: int) -> Iterator[Offer]:
    if bid and bid.face < FACES:
        yield BID.offer(amount=Span(bid.amount, bid.amount), face=Span(bid.face + 1, FACES))
    if (least := bid.amount + 1 if bid else 1) <= in_play:
        yield BID.offer(amount=Span(least, in_play), face=Span(1, FACES))
    if bid:
        yield CHALLENGE.offer()


class LiarsDice(Game[DiceOptions]):
    id = "liars-dice"
    title = "Liar's dice"
    summary = "Everyone bids on dice that they mostly cannot see, until somebody calls a bluff."
    sizes, usual_size = range(2, 7), 4
    options_model = DiceOptions
    setup_model = DiceSetup
    tools = (BID, CHALLENGE)
    discloses = ("roll", "opener", "showdown")

    def play(self) -> Script[Result]:
        self.scores = dict.fromkeys(self.seats, self.options.dice)  # a seat's score is the dice that it has left
        loser = self.setup.first or self.random.choice(self.seats)
        while len(order := self.still_in(loser)) > 1 and self.round != self.options.rounds:
            self.round += 1
            cups = self.roll(order[0])
            yield Talk(order, EVERYONE, say("You have seen your dice. A quick word?"), "round", discussion=True)
            bid, challenger = yield from self.bidding(order, sum(map(len, cups.values())))
            loser = self.showdown(cups, bid, challenger)
        return self.top_scorers()

    def still_in(self, first: Seat) -> tuple[Seat, ...]:
        at = self.seats.index(first)
        return tuple(seat for seat in self.seats[at:] + self.seats[:at] if self.scores[seat])

    def roll(self, opener: Seat) -> dict[Seat, list[int]]:
        held = {seat: int(count) for seat, count in self.scores.items() if count}
        self.begin("round", "Round {round}: {in_play} dice in play", in_play=sum(held.values()), held=held)
        cups = {seat: sorted(self.random.randint(1, FACES) for _ in range(count)) for seat, count in held.items()}
        if self.round == 1 and self.setup.dice:
            cups = dict(zip(self.seats, map(sorted, self.setup.dice), strict=True))
        for seat, dice in cups.items():
            self.tell(secret(seat), "roll", "{seat} rolls {dice}.", seat=seat, dice=dice)
        self.tell(EVERYONE, "opener", "{seat} opens the bidding.", seat=opener)
        return cups

    def bidding(self, order: tuple[Seat, ...], in_play: int) -> Script[tuple[Bid, Seat]]:
        bid, prompt, boasted = None, say("Open the bidding."), False
        while True:
            seat, order = order[0], (*order[1:], order[0])
            moves = yield Question((seat,), EVERYONE, prompt, tuple(answers_to(bid, in_play)))
            if bid and moves[seat].tool == CHALLENGE.name:
                return bid, seat
            bid = Bid(seat, **moves[seat].args)
            prompt = say("{seat} has bid {amount} of the {face}s. Raise or challenge.", **bid._asdict())
            # Once a round, when the bidding gets steep, the bidder may sell the bid.
            if not boasted and bid.amount * 3 > in_play:
                boasted = True
                yield Talk((seat,), EVERYONE, say("{seat} must raise or challenge. A word?", seat=order[0]), "bid")

    def showdown(self, cups: dict[Seat, list[int]], bid: Bid, challenger: Seat) -> Seat:
        found = sum(self.options.matching(dice, bid.face) for dice in cups.values())
        stands = found >= bid.amount
        loser = challenger if stands else bid.seat
        for seat, dice in cups.items():
            self.tell(EVERYONE, "showdown", "{seat} shows {dice}.", seat=seat, dice=dice)
        text = (
            "Dice that count as {face}s: {found}. The bid of {amount} stands, and {loser} loses a die."
            if stands
            else "Dice that count as {face}s: {found}. The bid of {amount} falls, and {loser} loses a die."
        )
        self.tell(EVERYONE, "ruling", text, **bid._asdict(), challenger=challenger, found=found, loser=loser)
        self.scores = {**self.scores, loser: self.scores[loser] - 1}
        self.tell(EVERYONE, "payoff", "Dice left: {scores}.", gains={loser: -1}, scores=self.scores)
        if not self.scores[loser]:
            self.tell(EVERYONE, "out", "", seat=loser)
        return loser


GAME = LiarsDice
