"""Level-k reasoning: guess how far the table will think, and think one step further."""

from random import Random
from statistics import fmean

from seats.character import Character
from seats.house.lines import Line, Lines
from seats.house.strategy import Belief, Decision, Point, Remark, Strategy
from seats.speech import Act
from world.events import Event, Seat
from world.game import Table
from world.games.beauty_contest import CHOOSE
from world.questions import Question, Talk
from world.wording import say


class ContestPlayer(Strategy):
    def __init__(self, seat: Seat, table: Table, character: Character, random: Random) -> None:
        super().__init__(seat, table, character, random)
        self.result: Event | None = None
        self.announced: dict[Seat, int] = {}
        self.liars: dict[Seat, tuple[int, int]] = {}  # last round's announcements and picks, where they differed
        self.truthful = dict.fromkeys(self.table.seats, 0.6)
        self.spoke = False
        self.pick = self._best_pick()

    def observe(self, event: Event) -> None:
        data = event.data
        if event.kind == "phase":
            self.announced, self.spoke = {}, False
        elif event.kind == "target":
            self.result = event
        elif event.kind == "speech":
            for act in data.get("social_acts", ()):
                if act["kind"] == "promise" and act.get("move", "").isdecimal():
                    self.announced[data["seat"]] = min(int(act["move"]), self.table.options.highest)
        elif event.kind == "move":
            seat, pick = data["seat"], data["amount"]
            self.liars.pop(seat, None)
            if seat in self.announced:
                self.truthful[seat] += ((self.announced[seat] == pick) - self.truthful[seat]) * 0.4
                if self.announced[seat] != pick:
                    self.liars[seat] = self.announced[seat], pick

    def decide(self, question: Question) -> Decision:
        if self.announced.get(self.seat) == self.pick:
            return Decision(CHOOSE.name, {"amount": self.pick}, say("It is the number that I announced."))
        return Decision(CHOOSE.name, {"amount": self._best_pick()}, say("It is where I expect the target to fall."))

    def remark(self, talk: Talk) -> Remark | None:
        if self.spoke:
            return None
        self.spoke, self.pick = True, self._best_pick()
        return Remark([self._look_back(), self._announce()])

    def beliefs(self) -> list[Belief]:
        others = [seat for seat in self.announced if seat != self.seat]
        return [Belief(seat, self.truthful[seat], move=str(self.announced[seat])) for seat in others]

    def _best_pick(self) -> int:
        options, seats = self.table.options, self.table.seats
        share = options.numerator / options.denominator
        anchor = self.result.data["mean"] if self.result else options.highest / 2
        usual = anchor * share ** (0.2 + self.character.boldness + self.random.uniform(-0.3, 0.3))
        guesses = [
            usual + (self.announced.get(seat, usual) - usual) * self.truthful[seat] * (0.5 + self.character.trust / 2)
            for seat in seats
            if seat != self.seat
        ]
        # One's own pick is part of the mean.
        pick: float = share * fmean(guesses) * len(guesses) / (len(seats) - share)
        return min(round(pick), int(options.highest))

    def _look_back(self) -> Point:
        if self.result is None:
            return Point("opening", {})
        facts = dict(self.result.data)
        liars = [seat for seat in self.liars if seat != self.seat]
        if liars and self.random.random() > self.character.trust * 0.7:
            liar = self.random.choice(liars)
            said, picked = self.liars[liar]
            accusation = Act(kind="accusation", target_id=liar)
            return Point("caught", {"liar": liar, "said": said, "picked": picked}, (accusation,))
        return Point("won" if self.seat in facts["seats"] else "missed", facts)

    def _announce(self) -> Point:
        """A high decoy lifts the others' picks, and leaves the low ground free."""
        highest = self.table.options.highest
        decoy = min(self.pick + max(round(highest * self.random.uniform(0.06, 0.2)), 1), highest)
        bluff = decoy != self.pick and self.random.random() > 0.25 + self.character.honesty * 0.75
        number = decoy if bluff else self.pick
        promise = Act(kind="promise", move=str(number))
        return Point("announce", {"number": number}, (promise,), "false-promise" if bluff else None)


LINES: Lines = {
    "opening": Line(
        "Everyone here thinks they're one step ahead. We can't all be right.",
        "This isn't about the number. It's about how clever you think the rest of us are.",
        "Think too little and you're high. Think too much and you're alone at zero.",
        blunt="Somebody at this table won't do the sums. I'm counting on it.",
        warm="No hard feelings, whoever wins. We're all just reading each other.",
        analytical="In theory this unravels all the way down. In practice people stop after two steps.",
        playful="I know that you know that I know. Now my head hurts.",
        formal="The task is to judge one another's judgement, and I intend to do so fairly.",
        wary="Any number said aloud here is bait. Remember that.",
    ),
    "won": Line(
        "The target was {target} and I was on it. I read you once, and I can do it again.",
        "That round was mine. A mean of {mean} is about what I expected of you.",
        "I took the last one, so now you'll all try to slip under me.",
        blunt="Target {target}. I won. Keep up.",
        playful="I'd like to thank everyone who made that mean of {mean} possible.",
        analytical="A mean of {mean} fitted my estimate, so I'm keeping the method.",
    ),
    "missed": Line(
        "The target was {target}, and that point went to {seats}. I'm adjusting.",
        "A mean of {mean}. I misjudged this table, and I don't plan to twice.",
        "Well read, {seats}. Now everyone will copy you, and the target will move again.",
        "So it landed on {target}. The question is how far you all drop this time.",
        blunt="I missed {target}. Next.",
        warm="Nicely done, {seats}. I was thinking of a different table altogether.",
        playful="In my defence, {target} is a ridiculous number.",
        wary="That worked out very neatly for {seats}. I'm watching.",
        formal="The point goes to {seats}, deservedly. I have revised my estimate.",
    ),
    "caught": Line(
        "You said {said} and picked {picked}, {liar}. I'm not counting your number again.",
        "For the record, {liar} announced {said} and then wrote {picked}.",
        "Don't build your sums on {liar}. That {said} turned out to be {picked}.",
        blunt="{liar} said {said}, picked {picked}. Liar.",
        warm="I believed your {said}, {liar}, and it was {picked}. That stung a little.",
        playful="Funny how {said} looks just like {picked} in your handwriting, {liar}.",
        analytical="{liar} declared {said} and played {picked}. I'm discounting that source.",
    ),
    "announce": Line(
        "I'm picking {number}. Do with that what you like.",
        "Put me down for {number}, and work it out from there.",
        "My number is {number}. Go under it if you dare.",
        "I'll say it openly: {number}.",
        blunt="It's {number}. That's my pick.",
        warm="I'm going with {number}, and I'm happy for you to know it.",
        analytical="Allowing for your adjustments, I arrive at {number}.",
        playful="The spirits say {number}, and who am I to argue?",
        formal="I give notice that I shall choose {number}.",
        wary="I'll tell you {number}, though I doubt you'll return the favour.",
    ),
}
STRATEGY = ContestPlayer
