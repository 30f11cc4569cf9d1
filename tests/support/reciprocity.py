"""One house player at a small table: show it moves and promises, and see what it says and does."""

from rooms.rehearsal import Rehearsal
from seats.character import Character
from seats.speech import Act, Envelope
from world.catalog import set_table
from world.events import EVERYONE
from world.questions import Talk
from world.wording import say

FAIR = Character(name="Fair", persona="", honesty=0.9, trust=0.6, volatility=0, talkativeness=0)
SLY = Character(name="Sly", persona="", honesty=0.1, boldness=1, volatility=0, talkativeness=0)


class Sparring(Rehearsal):
    """p1 is a house player, and the test plays every other seat."""

    def __init__(self, scenario, character=FAIR, **options):
        table = set_table(scenario, options=options)
        super().__init__(table, 1, [character] * len(table.seats))
        self._catch_up()

    def _catch_up(self):
        self.log.extend(self.world.events[self._logged :])
        self._logged = len(self.world.events)

    @property
    def player(self):
        return self.briefed("p1")

    def hears(self, move, seat="p2", **condition):
        envelope = Envelope(channel="public", social_acts=[Act(kind="promise", move=move, **condition)])
        self.log.extend([envelope.sealed(seat, Talk((), EVERYONE, say(""), ""), self.world.round, "")])

    def speaks(self):
        talk = self.world.talk
        remark = self.player.remark(talk)
        self.log.extend([remark.envelope(talk).sealed("p1", talk, self.world.round, "")])
        return remark.points

    def plays(self, theirs=None):
        """Settles the next question, and gives p1's move if it had one."""
        if self.world.talk:
            self.world.end_talk()
        mine = None
        for seat, question in list(self.world.questions.items()):
            [offer] = question.offers
            [name] = offer.args
            if seat == "p1":
                mine = self.player.decide(question).args[name]
            self.world.play(seat, question, offer.tool, {name: mine if seat == "p1" else theirs})
        self._catch_up()
        return mine
