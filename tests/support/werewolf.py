from tests.support.worlds import Hand

CLASSIC = "wolf wolf wolf seer witch hunter villager villager villager"


class Village(Hand):
    def __init__(self, roles=CLASSIC, seed=1, **options):
        super().__init__("werewolf", len(roles.split()), {"roles": roles}, seed, **{"sheriff": False, **options})

    def night(self, victim, **moves):
        """`moves` maps a seat to its (tool, arguments). Everyone else declines."""
        while self.told("phase")[-1]["phase"] == "night":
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

    def vote(self, everyone="none", tool="cast_day_vote", **votes):
        voters = self.asked(tool)
        assert voters
        assert votes.keys() <= set(voters)
        for seat in voters:
            self.play(seat, tool, target_id=votes.get(seat, everyone))

    def opt_in(self, tool, *seats):
        """Of those who are asked, `seats` use the tool and the rest decline."""
        asked = self.asked(tool)
        assert asked
        assert set(seats) <= set(asked)
        for seat in asked:
            self.play(seat, tool if seat in seats else "decline")

    @property
    def dead(self):
        return [event["seat"] for event in self.told("out")]


SAVE = ("witch_night_choice", {"choice": "save"})


def poison(seat):
    return "witch_night_choice", {"choice": "poison", "target_id": seat}
