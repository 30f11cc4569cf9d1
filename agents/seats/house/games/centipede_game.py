"""A player passes while it expects the pot to come back. A sly one promises to, and takes on its last turn or so."""

from seats.house.lines import Line, Lines
from seats.house.reciprocity.player import Reciprocator
from seats.house.strategy import Belief, Decision, Point
from world.games.centipede_game import CHOOSE, PASS, TAKE
from world.questions import Question, Talk
from world.wording import say


class Passer(Reciprocator):
    def points(self, talk: Talk) -> list[Point | None]:
        pot = self.options.pot_after(self.round - 1)
        most, rest = self.options.shares(pot)
        half = self.options.pot_after(self.options.rounds) / 2
        line = "opening" if self.round == 1 else "tempted" if self.opens else "exposed"
        return [self.point(line, pot=pot, most=most, rest=rest, half=half), self._intention()]

    def decide(self, question: Question) -> Decision:
        move, reason = self._choice(self.left)
        return Decision(CHOOSE.name, {"choice": move}, say(reason, rival=self.rival))

    def beliefs(self) -> list[Belief]:
        turns_left = self.left - self.opens
        return [Belief(self.rival, self._danger(turns_left), move=TAKE)] if turns_left else []

    def _danger(self, left: int) -> float:
        """That the rival takes, on its turn with `left` to go. Past passes prove little: a thief passes too."""
        if self.record.promised(self.rival) == TAKE:
            return 0.95
        return 0.35 if left <= 2 else 0.15 if left <= 4 else 0.03

    def _choice(self, left: int) -> tuple[str, str]:
        if self.sly and left <= (4 if self.character.boldness < 0.3 or self.character.trust < 0.2 else 2):
            return TAKE, "The pot is big enough, and taking it is the only way to finish ahead of {rival}."
        if not self.sly and self.record.promised(self.seat) == PASS:
            return PASS, "I promised {rival} that I would pass, and I keep my word."
        share, growth = self.options.taker_percent / 100, self.options.growth
        fear = min(1, self._danger(left - 1) * (2.5 - 2 * self.character.trust)) if left > 1 else 0
        returning = growth * (0.5 if left == 1 else growth * (0.5 if left == 2 else share))
        if fear * growth * (1 - share) + (1 - fear) * returning < share:
            return TAKE, "What I can take now is more than I expect from passing to {rival}."
        return PASS, "The pot is worth more to me if it keeps growing."

    def _intention(self) -> Point:
        if not self.opens and self.left == 1:
            return self.request("plead", PASS)
        meant, _ = self._choice(self.left if self.opens else self.left - 1)
        if meant == TAKE and not self.sly:
            return self.pledge("take" if self.opens else "take-next", TAKE, meant)
        if self.opens:
            return self.pledge("pass", PASS, meant)
        return self.pledge("pass-back", PASS, meant, if_move=PASS)


STRATEGY = Passer
LINES: Lines = {
    "opening": Line(
        "It's only {pot} now, {rival}, but it's {half} each if nobody gets grabby.",
        blunt="Nobody came here for a pot of {pot}, {rival}.",
        warm="If we can both be patient, {rival}, we walk out with {half} each.",
        analytical="Taking now pays {most}, {rival}. Going the distance pays {half} each.",
        playful="Pass the parcel, {rival}, except that the parcel gets fatter and we're both thieves.",
        formal="I propose that we see this through, {rival}, for {half} apiece.",
        wary="Every pass is a chance to be robbed, {rival}, and I have counted them.",
    ),
    "tempted": Line(
        "You passed, {rival}, and now there's {most} here with my name on it.",
        "The pot is {pot}, and it's getting heavy in my hands.",
        "I could take {most} and leave you {rest}. I want you to know that I noticed.",
        "So it comes to me at {pot}. You have some nerve, {rival}.",
        warm="Thank you for trusting me with {pot}, {rival}.",
        playful="Hello, {pot}. Haven't you grown!",
        analytical="It's {most} for certain, against {half} at the end.",
    ),
    "exposed": Line(
        "I've handed you {pot}, {rival}. Take it, and I'm left with {rest}.",
        "I can see you looking at that {most}, {rival}.",
        "That pot is only {pot} because I let go of it.",
        "Before you grab {most}, {rival}, remember that the finish pays {half} each.",
        wary="This is the part I hate, {rival}: {pot} on your side of the table.",
        blunt="I passed, {rival}. Don't make me regret it.",
        formal="I have placed {pot} in your care, {rival}.",
    ),
    "pass": Line(
        "I'm passing.",
        "I'll pass, and let it grow.",
        "I'm leaving it on the table: I pass.",
        "My hands stay in my pockets. I'll pass.",
        formal="You have my word that I shall pass.",
        playful="I'll pass, with a small whimper.",
    ),
    "pass-back": Line(
        "Pass it to me, and I'll pass too.",
        "If you pass, so will I.",
        "You pass, then I pass. That's a promise.",
        "Let it go this turn, and I'll do the same on mine.",
    ),
    "take": Line("I'm taking it, before you do.", "This is as far as my nerve goes. I'm taking it."),
    "take-next": Line(
        "Fair warning: if it reaches me, I'm taking it.",
        "I won't lie to you. My next move is to take.",
    ),
    "plead": Line(
        "One more pass and we split it evenly. Finish what we started.",
        "I have no moves left, so all I can do is ask: pass.",
        "Pass, and we both get to tell this story proudly.",
    ),
}
