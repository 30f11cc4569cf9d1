from world.events import EVERYONE, Seat
from world.game import Script
from world.games.werewolf.village import Village
from world.questions import NOBODY, Question, Tool
from world.wording import Phrase

Seats = tuple[Seat, ...]


def poll(village: Village, tool: Tool, prompt: Phrase, voters: Seats, candidates: Seats) -> Script[Seats]:
    """The candidates with the most votes, and none if everyone abstains."""
    moves = yield Question(voters, EVERYONE, prompt, (tool.offer(target_id=(*candidates, NOBODY)),))
    counts: dict[Seat, float] = {}
    for seat, move in moves.items():
        if (target := move.args["target_id"]) != NOBODY:
            counts[target] = counts.get(target, 0) + (village.options.sheriff_votes if seat == village.sheriff else 1)
    village.tell(EVERYONE, "tally", "Votes: {counts}." if counts else "No votes were cast.", counts=counts)
    most = max(counts.values(), default=None)
    leaders = tuple([seat for seat in candidates if counts.get(seat, 0) == most])
    if len(leaders) > 1:
        village.tell(EVERYONE, "tie", "{seats} are tied.", seats=leaders)
    return leaders
