from world.events import EVERYONE, Seat
from world.game import Result, Script, Table
from world.games.werewolf.day import day
from world.games.werewolf.night import night
from world.games.werewolf.options import WerewolfOptions, WerewolfSetup
from world.games.werewolf.roles import ROLES
from world.games.werewolf.tools import ELECT, HUNT, PASS_BADGE, SELF_DESTRUCT, STAND, VOTE, WITHDRAW
from world.games.werewolf.village import Decided, Village
from world.questions import DECLINE, Tool


class Werewolf(Village):
    id = "werewolf"
    title = "Werewolf"
    summary = "Wolves hide among villagers and kill by night. By day the village argues, and exiles a suspect."
    sizes, usual_size = range(6, 13), 9
    options_model = WerewolfOptions
    setup_model = WerewolfSetup
    aliases = {"wolf": "wolves", "werewolf": "wolves", "evil": "wolves", "good": "village", "狼人": "wolves"}
    discloses = (
        "role", "allies", "vision", "victim", "attack", "blocked", "dawn",
        "shot", "heartbreak", "duel", "self-destruct", "verdict",
    )  # fmt: skip

    @classmethod
    def tools_for(cls, table: Table) -> tuple[Tool, ...]:
        optional = [tool for role in table.options.deck if (tool := ROLES[role].tool)]
        if table.options.self_destruct:
            optional.append(SELF_DESTRUCT)
        if table.options.sheriff:
            optional += [STAND, WITHDRAW, ELECT, PASS_BADGE]
        return tuple(dict.fromkeys([VOTE, HUNT, *optional, DECLINE] if optional else [VOTE, HUNT]))

    def play(self) -> Script[Result]:
        self.deal()
        try:
            while self.round < self.options.max_days:
                self.round += 1
                toll = yield from night(self)
                yield from day(self, toll)
        except Decided as decided:
            return self._finish([seat for seat in self.seats if self.sides[seat] == decided.side])
        self.tell(EVERYONE, "verdict", "The last day has passed. It is a draw.", side=None)
        return self._finish([])

    def _finish(self, winners: list[Seat]) -> Result:
        for jester in self.exiled_jesters:
            self.reveal(jester, "{seat} was the jester, and wins by having been exiled.")
        return self.won_by(winners + self.exiled_jesters)


GAME = Werewolf
