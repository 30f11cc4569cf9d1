"""A dilemma player settles on its move as a round begins, and then talks about it, truthfully or not."""

from seats.house.games.prisoners_dilemma.plans import COOPERATE, DEFECT, Match, grim_trigger, plan_for
from seats.house.reciprocity.player import Reciprocator
from seats.house.strategy import Decision, Point
from world.games.prisoners_dilemma import CHOOSE
from world.questions import Question, Talk
from world.wording import say


class DilemmaPlayer(Reciprocator):
    def prepare(self) -> None:
        self.match = Match(self.options.rounds, self.record.moves[self.seat], self.record.moves[self.rival])
        self.plan = plan_for(self.character)
        self.move, self.reason = self.plan(self.match, self.random)

    def decide(self, question: Question) -> Decision:
        return Decision(CHOOSE.name, {"choice": self.move}, say(self.reason, rival=self.rival))

    def points(self, talk: Talk) -> list[Point | None]:
        warns = self.round == 1 and self._offers_peace and self.chatty()
        return [self._look_back(), self.point("warning", "threat") if warns else self.aside(), self._intention()]

    @property
    def _offers_peace(self) -> bool:
        return self.move == COOPERATE or self.will_lie

    def _look_back(self) -> Point:
        if not self.match.mine:
            return self.point("opening" if self._offers_peace else "cold-opening")
        mine, theirs = self.match.mine[-1], self.match.theirs[-1]
        if mine == theirs:
            return self.point("both-cooperated" if mine == COOPERATE else "both-defected")
        if theirs == DEFECT:
            if self.match.mine[-2:-1] == [DEFECT] and self.match.theirs[-2] == COOPERATE:
                return self.point("paid-back")
            return self.reproach() or self.point("betrayed", "accusation")
        if self.match.theirs[-2:-1] == [DEFECT] and self.match.mine[-2] == COOPERATE:
            return self.point("got-even")
        return self.point("sorry", "apology") if self._offers_peace else self.point("gloat")

    def _intention(self) -> Point:
        wronged = self.match.theirs[-1:] == [DEFECT]
        if not self._offers_peace:
            return self.pledge(self._refusal(wronged), DEFECT, self.move)
        if self.left == 1 or wronged:
            return self.pledge("last-promise" if self.left == 1 else "truce", COOPERATE, self.move)
        if self.guarded:
            return self.pledge("promise-if", COOPERATE, self.move, if_move=COOPERATE)
        return self.pledge("promise", COOPERATE, self.move)

    def _refusal(self, wronged: bool) -> str:
        if self.left == 1:
            return "last-defection"
        if self.plan is grim_trigger:
            return "never-again"
        return "retaliate" if wronged else "will-defect"
