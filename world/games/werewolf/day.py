from world.events import EVERYONE, Seat
from world.game import Script
from world.games.werewolf.tools import VOTE
from world.games.werewolf.village import Village
from world.questions import NOBODY, Question, Talk
from world.wording import say


def day(village: Village) -> Script[None]:
    living = village.living
    village.tell(EVERYONE, "living", "Alive: {seats}.", seats=living)
    yield village.discuss(say("The village talks before it votes."), living, "day")
    village.begin("vote", "Day {round}: the vote")
    leaders = yield from _vote(village, living, living)
    if len(leaders) > 1:
        village.tell(EVERYONE, "tie", "{seats} are tied.", seats=leaders)
        yield Talk(leaders, EVERYONE, say("You are tied for exile. Make your case."), "tie")
        village.begin("vote", "Day {round}: the revote")
        leaders = yield from _vote(village, tuple([seat for seat in living if seat not in leaders]), leaders)
    if len(leaders) != 1:
        village.tell(EVERYONE, "spared", "Nobody is exiled.")
        return
    village.tell(EVERYONE, "exile", "{seat} is exiled.", seat=leaders[0])
    yield from village.kill({leaders[0]: "exile"})


def _vote(village: Village, voters: tuple[Seat, ...], candidates: tuple[Seat, ...]) -> Script[tuple[Seat, ...]]:
    """The seats with the most votes."""
    moves = yield Question(voters, EVERYONE, say("Whom do you exile?"), (VOTE.offer(target_id=(*candidates, NOBODY)),))
    counts: dict[Seat, float] = {}
    for move in moves.values():
        if (target := move.args["target_id"]) != NOBODY:
            counts[target] = counts.get(target, 0) + 1
    village.tell(EVERYONE, "tally", "Votes: {counts}." if counts else "No votes were cast.", counts=counts)
    most = max(counts.values(), default=None)
    return tuple([seat for seat in candidates if counts.get(seat, 0) == most])
