"""A dilemma player settles on its move as a round begins, and then talks about it, truthfully or not."""

from random import Random

from seats.character import Character
from seats.house.games.prisoners_dilemma.plans import COOPERATE, DEFECT, Match, grim_trigger, plan_for
from seats.house.strategy import Decision, Point, Remark, Strategy
from seats.speech import Act, ActKind
from world.events import Event, Seat
from world.game import Table
from world.games.prisoners_dilemma import CHOOSE
from world.questions import Question, Talk
from world.wording import say

PROMISE = Act(kind="promise", move=COOPERATE)


class DilemmaPlayer(Strategy):
    def __init__(self, seat: Seat, table: Table, character: Character, random: Random) -> None:
        super().__init__(seat, table, character, random)
        self.rival = next(other for other in table.seats if other != seat)
        self.match, self.plan = Match(table.options.rounds), plan_for(character)
        self.scores = dict.fromkeys(table.seats, 0)
        self.promised: set[tuple[Seat, int]] = set()  # who promised to cooperate, and in which round
        self.lies = dict.fromkeys(table.seats, 0)
        self._begin(1)

    def _begin(self, round: int) -> None:
        self.round, self.speeches, self.pressed = round, 0, False
        self.move, self.reason = self.plan(self.match, self.random)

    def observe(self, event: Event) -> None:
        data = event.data
        if event.kind == "move":
            (self.match.mine if data["seat"] == self.seat else self.match.theirs).append(data["choice"])
            self.lies[data["seat"]] += data["choice"] == DEFECT and (data["seat"], self.round) in self.promised
        elif event.kind == "payoff":
            self.scores = data["scores"]
            self._begin(self.round + 1)
        elif event.kind == "speech":
            for act in data.get("social_acts", ()):
                if act["kind"] == "promise" and act.get("move") == COOPERATE:
                    self.promised.add((data["seat"], self.round))
                self.pressed |= data["seat"] == self.rival and act["kind"] in ("accusation", "question")

    def decide(self, question: Question) -> Decision:
        return Decision(CHOOSE.name, {"choice": self.move}, say(self.reason, rival=self.rival))

    def remark(self, talk: Talk) -> Remark | None:
        reply_to, self.pressed = self.rival if self.pressed else None, False
        self.speeches += 1
        if self.speeches == 1:
            points = (self._look_back(), self._aside(), self._intention())
            return Remark([point for point in points if point], reply_to=reply_to)
        if self.speeches == 2 and reply_to:
            line = "own-it" if self.match.mine[-1:] == [DEFECT] else "heard-you"
            return Remark([self._point(line, "answer")], reply_to=reply_to)
        return None

    @property
    def _offers_peace(self) -> bool:
        """A liar keeps promising until it has been caught too often to be believed."""
        return self.move == COOPERATE or (self.character.honesty < 0.45 and self.lies[self.seat] < 3)

    def _look_back(self) -> Point:
        if not self.match.mine:
            return self._point("opening" if self._offers_peace else "cold-opening")
        mine, theirs = self.match.mine[-1], self.match.theirs[-1]
        if mine == theirs:
            return self._point("both-cooperated" if mine == COOPERATE else "both-defected")
        if theirs == DEFECT:
            if self.match.mine[-2:-1] == [DEFECT] and self.match.theirs[-2] == COOPERATE:
                return self._point("paid-back")
            lied = (self.rival, self.round - 1) in self.promised
            return self._point("broken-promise" if lied else "betrayed", "accusation")
        if self.match.theirs[-2:-1] == [DEFECT] and self.match.mine[-2] == COOPERATE:
            return self._point("got-even")
        return self._point("sorry", "apology") if self._offers_peace else self._point("gloat")

    def _aside(self) -> Point | None:
        if self.random.random() > self.character.talkativeness:
            return None
        if not self.match.mine:
            return self._point("warning", "threat") if self._offers_peace else None
        mine, theirs = self.match.mine[-1], self.match.theirs[-1]
        if theirs == DEFECT and {(self.rival, self.round - 1), (self.rival, self.round)} <= self.promised:
            return self._point("doubt", "rejection")
        lead = self.scores[self.seat] - self.scores[self.rival]
        if lead < 0 and theirs == DEFECT:
            return self._point("behind")
        if lead > 0 and mine == theirs:
            return self._point("ahead")
        return self._point("countdown") if 1 < self.match.left < 4 else None

    def _intention(self) -> Point:
        if self._offers_peace:
            wronged = self.match.theirs[-1:] == [DEFECT]
            line = "last-promise" if self.match.left == 1 else "truce" if wronged else "promise"
            return self._point(line)._replace(acts=(PROMISE,))
        if self.match.left == 1:
            line = "last-defection"
        elif self.plan is grim_trigger:
            line = "never-again"
        else:
            line = "retaliate" if self.match.theirs[-1:] == [DEFECT] else "will-defect"
        return self._point(line)._replace(acts=(Act(kind="promise", move=DEFECT),))

    def _point(self, line: str, act: ActKind | None = None) -> Point:
        facts = {
            "rival": self.rival,
            "asker": self.rival,
            "last": self.round - 1,
            "left": self.match.left,
            "mine": self.scores[self.seat],
            "theirs": self.scores[self.rival],
            **self.table.options.model_dump(),
        }
        return Point(line, facts, (Act(kind=act, target_id=self.rival),) if act else ())
