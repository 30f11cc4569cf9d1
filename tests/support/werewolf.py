from tests.support.worlds import Hand

CLASSIC = "wolf wolf wolf seer witch hunter villager villager villager"


class Village(Hand):
    def __init__(self, roles=CLASSIC, seed=1, **options):
        super().__init__("werewolf", len(roles.split()), {"roles": roles}, seed, **{"sheriff": False, **options})

    def night(self, victim, **moves):
        """`moves` maps a seat to its (tool, arguments). Everyone else declines."""
        dawns = len(self.told("dawn"))
        while len(self.told("dawn")) == dawns:
            seat = next(iter(self.world.questions))
            tools = [offer["tool"] for offer in self.offered(seat)]
            if seat in moves and moves[seat][0] in tools:
                tool, args = moves.pop(seat)
                self.play(seat, tool, **args)
            elif "choose_night_target" in tools:
                self.play(seat, "choose_night_target", target_id=victim)
            else:
                self.play(seat, "decline")
        assert not moves, "these moves were never asked for"

    def vote(self, everyone="none", **votes):
        voters = self.asked("cast_day_vote")
        assert voters
        assert votes.keys() <= set(voters)
        for seat in voters:
            self.play(seat, "cast_day_vote", target_id=votes.get(seat, everyone))

    @property
    def dead(self):
        return [event["seat"] for event in self.told("out")]


SAVE = ("witch_night_choice", {"choice": "save"})


def poison(seat):
    return "witch_night_choice", {"choice": "poison", "target_id": seat}
