"""The election on the first morning, and the badge after it."""

from world.events import EVERYONE, Seat
from world.game import Script
from world.games.werewolf.ballot import Seats, poll
from world.games.werewolf.tools import ELECT, PASS_BADGE, STAND, WITHDRAW
from world.games.werewolf.village import Village, without
from world.questions import DECLINE, Question, Talk
from world.wording import say

# These declines go unnarrated, since the news is who stands and who withdraws.
_SILENCE = DECLINE.offer()._replace(text="")
_STAND, _WITHDRAW = (STAND.offer(), _SILENCE), (WITHDRAW.offer(), _SILENCE)


def election(village: Village) -> Script[None]:
    village.begin("election", "Day {round}: the election for sheriff")
    moves = yield Question(village.living, EVERYONE, say("Do you stand for sheriff?"), _STAND)
    running = tuple([seat for seat, move in moves.items() if move.tool == STAND.name])
    voters = without(village.living, running)
    if len(running) > 1:
        yield Talk(running, EVERYONE, say("Tell the village why you should be sheriff."), "campaign")
        moves = yield Question(running, EVERYONE, say("Do you withdraw from the election?"), _WITHDRAW)
        running = tuple([seat for seat, move in moves.items() if move.tool != WITHDRAW.name])
    if len(running) > 1 and voters:
        running = yield from _vote(village, voters, running)
    if len(running) == 1:
        village.sheriff = running[0]
        village.tell(EVERYONE, "sheriff", "{seat} is the sheriff.", seat=village.sheriff)
    else:
        village.tell(EVERYONE, "sheriff", "The village has no sheriff.", seat=None)


def _vote(village: Village, voters: Seats, running: Seats) -> Script[Seats]:
    prompt = say("Whom do you elect as sheriff?")
    leaders = yield from poll(village, ELECT, prompt, voters, running)
    if len(leaders) > 1:
        yield Talk(leaders, EVERYONE, say("You are tied for sheriff. Make your case."), "campaign-tie")
        leaders = yield from poll(village, ELECT, prompt, voters, leaders)
    return leaders


def hand_over(village: Village, sheriff: Seat) -> Script[None]:
    heirs = without(village.living, village.voteless)
    offers = (PASS_BADGE.offer(target_id=heirs), _SILENCE)
    moves = yield Question((sheriff,) if heirs else (), EVERYONE, say("Who takes the badge from you?"), offers)
    village.sheriff = moves[sheriff].args.get("target_id") if moves else None
    text = "The badge passes to {seat}." if village.sheriff else "The badge is destroyed."
    village.tell(EVERYONE, "sheriff", text, seat=village.sheriff)
