from world.events import EVERYONE, Seat
from world.game import Script
from world.games.werewolf.ballot import poll
from world.games.werewolf.death import Causes, kill
from world.games.werewolf.interruptions import interruptions
from world.games.werewolf.sheriff import election, hand_over
from world.games.werewolf.tools import VOTE
from world.games.werewolf.village import Village, without
from world.questions import Talk
from world.wording import say


def day(village: Village, toll: Causes) -> Script[None]:
    if village.round == 1 and village.options.sheriff:
        yield from election(village)
    village.begin("day", "Day {round}")
    dead = [seat for seat in village.living if seat in toll]
    village.tell(EVERYONE, "dawn", "Found dead at dawn: {seats}." if dead else "Nobody died in the night.", seats=dead)
    if dead:
        yield from kill(village, toll)
    village.tell(EVERYONE, "living", "Alive: {seats}.", seats=village.living)
    yield _discussion(village)
    if not (yield from interruptions(village)):
        yield from _vote(village)


def _discussion(village: Village) -> Talk:
    talk = village.discuss(say("The village talks before it votes."), village.living, "day")
    sheriff = village.sheriff
    return talk._replace(seats=(*without(talk.seats, (sheriff,)), sheriff)) if sheriff else talk


def _vote(village: Village) -> Script[None]:
    prompt, voters = say("Whom do you exile?"), without(village.living, village.voteless)
    village.begin("vote", "Day {round}: the vote")
    leaders = yield from poll(village, VOTE, prompt, voters, village.living)
    if len(leaders) > 1:
        yield Talk(leaders, EVERYONE, say("You are tied for exile. Make your case."), "tie")
        village.begin("vote", "Day {round}: the revote")
        leaders = yield from poll(village, VOTE, prompt, without(voters, leaders), leaders)
    if len(leaders) == 1:
        yield from _exile(village, leaders[0])
    else:
        village.tell(EVERYONE, "spared", "Nobody is exiled.")


def _exile(village: Village, seat: Seat) -> Script[None]:
    role = village.roles[seat]
    if role == "idiot" and seat not in village.voteless:
        village.voteless.append(seat)
        village.reveal(seat, "{seat} is voted out, but turns out to be the idiot, and stays on without a vote.")
        village.tell(EVERYONE, "voteless", "", seat=seat)
        if seat == village.sheriff:
            yield from hand_over(village, seat)
        return
    if role == "jester":
        village.exiled_jesters.append(seat)
    village.tell(EVERYONE, "exile", "{seat} is exiled.", seat=seat)
    yield from kill(village, {seat: "exile"})
