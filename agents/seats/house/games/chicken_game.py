"""A driver claims the road or yields it. Fair ones take turns; sly ones claim it every time, and may be bluffing."""

from seats.house.lines import Line, Lines
from seats.house.reciprocity.lines import RECKONING
from seats.house.reciprocity.player import Reciprocator
from seats.house.strategy import Decision, Point
from world.games.chicken_game import CHOOSE, STRAIGHT, SWERVE
from world.questions import Question, Talk
from world.wording import say

LOOKING_BACK = {
    (SWERVE, SWERVE): "both-swerved",
    (SWERVE, STRAIGHT): "gave-way",
    (STRAIGHT, SWERVE): "held-the-road",
    (STRAIGHT, STRAIGHT): "crashed",
}


class Driver(Reciprocator):
    def prepare(self) -> None:
        self.lead = self.scores[self.seat] - self.scores[self.rival]
        # Being pushed around makes a crash worth its price: it teaches the rival to take turns.
        grievance = -self.lead / (self.options.dare - self.options.chicken)
        self.defiant = self.left > 1 and self.random.random() < grievance * self.character.boldness
        self.owes_a_turn = self.lead > 0 and not self.sly and self.character.trust >= 0.3
        self.timid = self.round == 1 and self.character.boldness < 0.5

    def points(self, talk: Talk) -> list[Point | None]:
        return [self._look_back(), self.aside(), self._intention()]

    def decide(self, question: Question) -> Decision:
        word = self.record.promised(self.seat)
        move, reason = self._choice()
        if word and word != move and not self.sly:
            move, reason = word, "I said what I would do, and my word is my only weapon here."
        return Decision(CHOOSE.name, {"choice": move}, say(reason, rival=self.rival))

    def _choice(self) -> tuple[str, str]:
        if self.owes_a_turn:
            return SWERVE, "I am ahead, and taking turns is better than a feud with {rival}."
        if self.defiant:
            return STRAIGHT, "I am behind, and I would rather crash than give way to {rival} again."
        if self.timid and not self.record.promised(self.rival):
            return SWERVE, "I do not know {rival} well enough to risk a crash."
        danger, pay = self.record.chance(self.rival, STRAIGHT), self.options
        if (1 - danger) * (pay.dare - pay.truce) > danger * (pay.chicken - pay.crash):
            return STRAIGHT, "{rival} is likely enough to swerve."
        return SWERVE, "I think that {rival} is coming straight, and pride pays nothing."

    def _look_back(self) -> Point:
        if self.round == 1:
            return self.point("opening")
        moves = self.record.moves[self.seat][-1], self.record.moves[self.rival][-1]
        if self.record.broken.get(self.rival) == STRAIGHT:
            return self.point("called-bluff", "accusation")
        if self.record.broken.get(self.seat) == STRAIGHT:
            return self.point("blinked")
        return self.reproach() or self.apology() or self.point(LOOKING_BACK[moves])

    def _intention(self) -> Point:
        meant, _ = self._choice()
        challenged = self.record.promised(self.rival) == STRAIGHT
        if meant == STRAIGHT:
            return self.pledge("defy" if challenged else "straight", STRAIGHT, meant)
        if self.will_lie and self.random.random() < self.character.boldness:
            return self.pledge("defy" if challenged else "straight", STRAIGHT, meant)._replace(deception="bluff")
        if self.owes_a_turn or challenged:
            return self.pledge("your-turn" if self.owes_a_turn else "yield", SWERVE, meant)
        return self.pledge("swerve-if", SWERVE, meant, if_move=SWERVE)


STRATEGY = Driver
LINES: Lines = {
    **RECKONING,
    "opening": Line(
        "One road, two cars, and {dare} for whoever keeps their nerve.",
        blunt="It's a narrow road, {rival}, and one of us is going to move.",
        warm="I'd hate to see either of us in a ditch, {rival}.",
        analytical="A crash pays {crash} and a swerve at least {chicken}, {rival}. The rest is theatre.",
        playful="Nice car, {rival}. It would be a shame if I happened to it.",
        formal="There is a question of right of way to settle, {rival}.",
        wary="I expect you'll tell me that your brakes are broken, {rival}.",
    ),
    "both-swerved": Line(
        "We both swerved, and {truce} each is no disgrace.",
        "An empty road, and neither of us on it.",
        "Very polite of us, {rival}. There was {dare} going spare.",
    ),
    "gave-way": Line(
        "You had the road in round {last}, {rival}, and I had the hedge.",
        "I took {chicken} so that you could have {dare}. Remember that.",
        "I moved over, {rival}. Don't mistake it for a habit.",
        "That's one for you, {rival}, and I'm keeping count.",
        playful="I wasn't scared, {rival}. I saw an interesting cow.",
    ),
    "held-the-road": Line(
        "Thank you for the road, {rival}. That was {dare} for me.",
        "You moved over in round {last}, {rival}, and it was the sensible thing.",
        "Not a scratch on either of us, and I'm up to {mine}.",
        "I held my line, and you saw it in time.",
        warm="That was gracious of you, {rival}, and I noticed.",
    ),
    "called-bluff": Line(
        "All that talk of going straight, {rival}, and then you swerved.",
        "So you do have a steering wheel, {rival}. I'll remember that.",
        "You threatened and then you blinked, {rival}.",
    ),
    "blinked": Line(
        "All right, I blinked. Don't count on it twice.",
        "Yes, that was a bluff, {rival}. The next one might not be.",
        "I said straight, and my hands had other ideas.",
    ),
    "crashed": Line(
        "Well, that's {crash} each and glass all over the road.",
        "Now we both know that the other one means it.",
        "I'm still picking your bumper out of my teeth, {rival}.",
        "Two proud drivers, one wreck.",
    ),
    "straight": Line(
        "I'm going straight. What you do about it is your business.",
        "This one is mine: I go straight.",
        "I'm holding my line, so swerve and take your {chicken}.",
        "Straight down the middle for me, and I'm telling you in good time.",
        "I won't be turning this round.",
        blunt="I go straight. Move.",
        playful="I've just thrown my steering wheel out of the window. Straight it is!",
        formal="I give notice that I shall go straight.",
    ),
    "defy": Line(
        "You say straight? So do I. Think hard.",
        "Then we crash, because I'm going straight too.",
        "I heard the threat, and I'm still not turning.",
    ),
    "your-turn": Line(
        "I'm ahead, so this one is yours. I'll swerve.",
        "Fair's fair: I swerve, and you take the road.",
        "Your turn for the {dare}. I'll move over.",
        "I'll swerve this time, and I expect the favour back.",
    ),
    "yield": Line(
        "I believe you, so I'll swerve.",
        "Have the road, then. I'm swerving.",
        "I'll swerve, because {chicken} beats a wreck.",
        "I'm swerving, and that's arithmetic rather than fear.",
    ),
    "swerve-if": Line(
        "If you swerve, so do I, and we take {truce} each.",
        "Here's a deal: you swerve, and I'll swerve too.",
        "I'll turn aside if you do. Nobody needs a hospital.",
    ),
}
