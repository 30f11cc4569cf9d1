"""A player that looks back on the last move, gives its word on the next, and answers once if it is pressed."""

from random import Random
from typing import Any

from seats.character import Character
from seats.house.reciprocity.record import Record
from seats.house.strategy import Belief, Point, Remark, Strategy
from seats.speech import Act, ActKind
from world.events import Event, Seat
from world.game import Table
from world.questions import Talk


class Reciprocator(Strategy):
    def __init__(self, seat: Seat, table: Table, character: Character, random: Random) -> None:
        super().__init__(seat, table, character, random)
        self.options = table.options
        self.others = [other for other in table.seats if other != seat]
        self.rival = self.others[0]  # at a larger table, whoever it has most reason to address
        self.record = Record(table)
        self.scores: dict[Seat, float] = dict.fromkeys(table.seats, 0)
        self.round = 0
        self._asker: Seat | None = None
        self._speeches: list[tuple[int, str]] = []

    def prepare(self) -> None:
        """Called as each round begins."""

    def points(self, talk: Talk) -> list[Point | None]:
        """Its first speech in a discussion."""
        raise NotImplementedError

    def observe(self, event: Event) -> None:
        self.record.observe(event)
        data = event.data
        if event.kind == "phase":
            self.round, self._asker, self._speeches = event.round, None, []
            self.prepare()
        elif event.kind == "payoff":
            self.scores = data["scores"]
        elif event.kind == "speech" and data["seat"] != self.seat:
            for act in data.get("social_acts", ()):
                aimed = act.get("target_id") == self.seat or len(self.others) == 1
                if aimed and act["kind"] in ("accusation", "question"):
                    self._asker = data["seat"]

    def remark(self, talk: Talk) -> Remark | None:
        asker, self._asker = self._asker, None
        spoken = self._speeches.count((self.round, talk.topic))
        self._speeches.append((self.round, talk.topic))
        if not spoken:
            return Remark([point for point in self.points(talk) if point], reply_to=asker)
        if spoken > 1 or asker is None:
            return None
        line = "own-it" if self.seat in self.record.broken else "heard-you"
        return Remark([self.point(line, "answer", asker, asker=asker)], reply_to=asker)

    def beliefs(self) -> list[Belief]:
        move = self.record.choices[0]
        return [Belief(seat, self.record.chance(seat, move), move=move) for seat in self.others]

    @property
    def left(self) -> int:
        """Rounds still to play, this one included."""
        return int(self.options.rounds) - self.round + 1

    @property
    def opens(self) -> bool:
        """It speaks first this round, and where seats take turns it also moves first."""
        return self.seat == self.table.seats[(self.round - 1) % len(self.table.seats)]

    @property
    def sly(self) -> bool:
        return self.character.honesty < 0.45

    @property
    def will_lie(self) -> bool:
        """A liar keeps promising until it has been caught too often to be believed."""
        return self.sly and self.record.lies(self.seat) < 3

    @property
    def guarded(self) -> bool:
        """It ties its promises to what the other does."""
        return self.character.trust < 0.4 or self.record.lies(self.rival) > 0

    def chatty(self) -> bool:
        return self.random.random() < self.character.talkativeness

    def point(self, line: str, act: ActKind | None = None, about: Seat | None = None, **data: Any) -> Point:
        rival = about or self.rival
        facts = {"rival": rival, "last": self.round - 1, "left": self.left, **self.options.model_dump()}
        scores = {"mine": round(self.scores[self.seat], 1), "theirs": round(self.scores[rival], 1)}
        return Point(line, facts | scores | data, (Act(kind=act, target_id=rival),) if act else ())

    def pledge(self, line: str, move: object, meant: object, if_move: object = None, **data: Any) -> Point:
        """Promise `move`, while meaning to play `meant`. With `if_move`, only if the rival plays that."""
        condition = {} if if_move is None else {"target_id": self.rival, "if_move": str(if_move)}
        act = Act(kind="promise", move=str(move), **condition)
        honest = self.record.meets(str(meant), str(move))
        point = self.point(line, amount=move, **data)
        return point._replace(acts=(act,), deception=None if honest else "false-promise")

    def request(self, line: str, move: object, **data: Any) -> Point:
        act = Act(kind="request", target_id=self.rival, move=str(move))
        return self.point(line, amount=move, **data)._replace(acts=(act,))

    def reproach(self) -> Point | None:
        """Calls out the rival, if its last move broke a promise."""
        if self.rival not in self.record.broken:
            return None
        played = self.record.last(self.rival)
        point = self.point("broken-promise", "accusation", said=self.record.broken[self.rival], did=played)
        return point._replace(acts=(*point.acts, Act(kind="assertion", target_id=self.rival, move=played)))

    def apology(self) -> Point | None:
        """Owns up, if its own last move broke a promise."""
        return self.point("sorry", "apology") if self.seat in self.record.broken else None

    def aside(self) -> Point | None:
        """A talkative player's word on the rival's credit, the score or the clock."""
        if self.round == 1 or self.seat in self.record.broken or not self.chatty():
            return None
        broken, said = self.record.broken.get(self.rival), self.record.promised(self.rival)
        if broken and said and (said == broken or not self.record.choices):
            return self.point("doubt", "rejection")
        lead = self.scores[self.seat] - self.scores[self.rival]
        if abs(lead) > 0.1 * abs(self.scores[self.seat]) and self.random.random() < 0.6:
            return self.point("ahead" if lead > 0 else "behind")
        return self.point("countdown") if self.opens and 1 < self.left < 4 else None
