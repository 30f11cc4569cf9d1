"""What follows a death: broken hearts, last words, shots and the badge."""

from world.events import EVERYONE, Seat, secret
from world.game import Script
from world.games.werewolf.roles import ROLES
from world.games.werewolf.sheriff import hand_over
from world.games.werewolf.tools import SHOOT
from world.games.werewolf.village import Village, without
from world.questions import PASS, Question, Talk
from world.wording import say

Causes = dict[Seat, str]


def kill(village: Village, causes: Causes) -> Script[None]:
    """The game is checked after each batch of deaths, before anyone in it has last words or a shot."""
    dying = _bury(village, causes)
    while dying:
        seat, cause = dying.pop(0)
        if cause == "exile":
            yield Talk((seat,), EVERYONE, say("You are exiled. Say your last words."), "last-words")
        if ROLES[village.roles[seat]].tool is SHOOT and cause != "poison":
            offers = (SHOOT.offer(target_id=village.living), PASS)
            moves = yield Question((seat,), secret(seat), say("You are dying. Do you shoot?"), offers)
            if target := moves[seat].args.get("target_id"):
                village.tell(EVERYONE, "shot", "{seat} shoots {target_id} dead.", seat=seat, target_id=target)
                dying += _bury(village, {target: "shot"})
    if village.sheriff and village.sheriff not in village.living:
        yield from hand_over(village, village.sheriff)


def heartbreaks(village: Village, causes: Causes) -> Causes:
    """The further deaths of those whom a dying wolf beauty has charmed."""
    beauties = village.holders("wolf-beauty")
    dying = [seat for seat in beauties if seat in causes]
    broken: Causes = {}
    while dying:
        charmed = village.aims.get(dying.pop())
        if charmed and charmed in village.living and charmed not in causes and charmed not in broken:
            broken[charmed] = "charm"
            if charmed in beauties:
                dying.append(charmed)
    return broken


def _bury(village: Village, causes: Causes) -> list[tuple[Seat, str]]:
    for seat, cause in heartbreaks(village, causes).items():
        village.tell(EVERYONE, "heartbreak", "{seat} was charmed by the wolf beauty, and dies with her.", seat=seat)
        causes = causes | {seat: cause}
    dead = [seat for seat in village.living if seat in causes]
    village.living = without(village.living, dead)
    for seat in dead:
        village.cast[village.roles[seat]].remove(seat)
        village.tell(EVERYONE, "out", "", seat=seat)
        if village.options.reveal_roles:
            village.reveal(seat, "{seat} was the {role}.")
    village.check()
    return [(seat, causes[seat]) for seat in dead]
