from world.events import EVERYONE
from world.game import Result, Script, Table
from world.games.werewolf.day import day
from world.games.werewolf.night import night
from world.games.werewolf.options import WerewolfOptions, WerewolfSetup
from world.games.werewolf.roles import ROLES
from world.games.werewolf.tools import HUNT, VOTE
from world.games.werewolf.village import Decided, Village
from world.questions import Tool


class Werewolf(Village):
    id = "werewolf"
    title = "Werewolf"
    summary = "Wolves hide among villagers and kill by night. By day the village argues, and exiles a suspect."
    sizes, usual_size = range(6, 13), 9
    options_model = WerewolfOptions
    setup_model = WerewolfSetup
    discloses = ("role", "allies", "vision", "victim", "attack", "dawn", "shot", "verdict")

    @classmethod
    def tools_for(cls, table: Table) -> tuple[Tool, ...]:
        powers = [tool for role in table.options.deck for tool in ROLES[role].tools]
        return tuple(dict.fromkeys([VOTE, HUNT, *powers]))

    def play(self) -> Script[Result]:
        self.deal()
        try:
            while self.round < self.options.max_days:
                self.round += 1
                yield from night(self)
                yield from day(self)
        except Decided as decided:
            return self.won_by(seat for seat in self.seats if self.side(seat) == decided.side)
        self.tell(EVERYONE, "verdict", "The last day has passed. It is a draw.", side=None)
        return self.won_by([])


GAME = Werewolf
