from random import Random

from seats.character import Character
from seats.house.games.avalon.memory import Memory
from seats.house.games.avalon.tactics import Tactics
from seats.house.games.avalon.talk import Talker
from seats.house.strategy import Belief, Decision, Point, Remark, Strategy
from world.events import Event, Seat
from world.game import Table
from world.games.avalon.roles import EVIL, GOOD
from world.games.avalon.tools import APPROVE, CARD, FAIL, INSPECT, PROPOSE, REJECT, SUCCESS, VOTE
from world.questions import Question, Talk
from world.wording import say


class AvalonPlayer(Strategy):
    def __init__(self, seat: Seat, table: Table, character: Character, random: Random) -> None:
        super().__init__(seat, table, character, random)
        self.memory = Memory(seat, table)
        self.tactics = Tactics(self.memory, character, random)
        self.talker = Talker(self.memory, character, random)
        self.approves: bool | None = None  # settled once for each team, so that word and vote can agree
        self.merlin: Seat | None = None

    def observe(self, event: Event) -> None:
        self.memory.observe(event)
        if event.kind == "phase":
            self.approves = None

    def decide(self, question: Question) -> Decision:
        offer = question.offers[0]
        if offer.tool == PROPOSE.name:
            reason = "It is the safest team that I dare name." if self._good else "It looks safe, and it is not."
            return Decision(offer.tool, {"target_ids": self.tactics.pick_team()}, say(reason))
        if offer.tool == VOTE.name:
            return self._vote()
        if offer.tool == CARD.name:
            return self._card()
        if offer.tool == INSPECT.name:
            target = self.tactics.most_in_doubt([seat for seat in self.table.seats if seat in offer.args["target_id"]])
            return Decision(offer.tool, {"target_id": target}, say("That seat is the hardest to read."))
        target = self.merlin or self.tactics.likeliest_merlin()
        return Decision(offer.tool, {"target_id": target}, say("That seat was right too often."))

    def remark(self, talk: Talk) -> Remark | None:
        if talk.topic == "team" and self.approves is not None:
            retort = self.talker.retort()
            return Remark([retort], reply_to=retort.data["accuser"]) if retort else None
        return Remark(self._points(talk))

    def beliefs(self) -> list[Belief]:
        view = self.memory.truth()
        return [Belief(seat, view.of(seat), role=EVIL) for seat in self.tactics.others]

    @property
    def _good(self) -> bool:
        return self.memory.side == GOOD

    def _points(self, talk: Talk) -> list[Point]:
        match talk.topic:
            case "team":
                self.approves = self.tactics.approves()
                sincere = not self._hides_vote()
                return self.talker.on_team(approve=self.approves == sincere, sincere=sincere)
            case "quest":
                return self.talker.on_quest()
            case "lady" if talk.seats[0] == self.seat:
                return self.talker.on_lady(talk.seats[1], self.tactics.reported_side(talk.seats[1]))
            case "lady":
                return self.talker.on_being_read()
        self.merlin = self.tactics.likeliest_merlin()
        return self.talker.on_merlin(self.merlin)

    def _hides_vote(self) -> bool:
        """A traitor left off a team may talk one way and vote the other."""
        memory = self.memory
        if self._good or memory.last_chance or self.seat in (memory.leader, *memory.team):
            return False
        return self.random.random() < (1 - self.character.honesty) * 0.3

    def _vote(self) -> Decision:
        approves = self.tactics.approves() if self.approves is None else self.approves
        if self.memory.last_chance:
            reason = "Good cannot afford another rejection, so no loyal seat would refuse."
        elif not self._good:
            reason = "It serves evil, or at least my cover."
        else:
            reason = "I can live with the risk." if approves else "The table can find a safer team."
        return Decision(VOTE.name, {"choice": APPROVE if approves else REJECT}, say(reason))

    def _card(self) -> Decision:
        if self.tactics.sabotages():
            return Decision(CARD.name, {"choice": FAIL}, say("This quest must not come home."))
        reason = "I am loyal." if self._good else "A fail from me now would cost more cover than it is worth."
        return Decision(CARD.name, {"choice": SUCCESS}, say(reason))
