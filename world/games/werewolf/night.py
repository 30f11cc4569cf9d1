from collections.abc import Collection, Mapping

from world.events import Seat, confidential, secret
from world.game import Script
from world.games.werewolf.death import Causes, heartbreaks
from world.games.werewolf.roles import ROLES, VILLAGE, WOLVES
from world.games.werewolf.tools import BLOCK, BREW, CHARM, HUNT, INVESTIGATE, PROTECT
from world.games.werewolf.village import Village, without
from world.questions import NOBODY, PASS, Move, Offer, Question, Talk, Tool
from world.wording import say

_PROMPTS = {
    BLOCK.name: say("Whose power do you block tonight?"),
    INVESTIGATE.name: say("Whom do you investigate?"),
    PROTECT.name: say("Whom do you protect tonight?"),
    CHARM.name: say("Whom do you charm?"),
}


def night(village: Village) -> Script[Causes]:
    """Three sealed steps: the nightmare; the pack, seers and guard; then those who need to know the victim."""
    village.begin("night", "Night {round}", hidden=True)
    last, village.aims = village.aims, {}
    pack = village.pack()
    blocked = (yield from _haunt(village, pack, last)) if village.holders("nightmare") else []
    if len(pack) > 1:
        yield Talk(pack, confidential(*pack), say("Agree with the pack on a victim and on tomorrow's story."), "hunt")

    def awake(*roles: str) -> list[Seat]:
        return [seat for role in roles if role in village.cast for seat in village.cast[role] if seat not in blocked]

    hunters, seers, guards = without(pack, blocked), awake("seer", "spirit-seer"), awake("guard")
    offer = HUNT.offer(target_id=(*village.living, NOBODY))
    moves = yield [
        Question(hunters, secret(*pack), say("Whom do you kill?"), (offer,)),
        *[_ask(seer, INVESTIGATE, village.others(seer)) for seer in seers],
        *[_ask(guard, PROTECT, without(village.living, [last.get(guard)])) for guard in guards],
    ]
    victim = _choose_victim(village, [moves[wolf].args["target_id"] for wolf in hunters])
    village.tell(secret(*pack), "victim", "The pack attacks {target_id}.", target_id=victim)
    for seer, target in _targets(moves, seers).items():
        _show_vision(village, seer, target)
    guarded = _targets(moves, guards)

    beauties = awake("wolf-beauty")
    moves = yield [
        *[_ask_witch(village, witch, victim) for witch in awake("witch")],
        *[_ask(beauty, CHARM, village.others(beauty)) for beauty in beauties],
    ]
    village.aims |= guarded | _targets(moves, beauties)
    return _toll(village, victim, guarded.values(), [move for move in moves.values() if move.tool == BREW.name])


def _ask(seat: Seat, tool: Tool, targets: tuple[Seat, ...]) -> Question:
    offers = (tool.offer(target_id=targets), PASS)
    return Question((seat,) if targets else (), secret(seat), _PROMPTS[tool.name], offers)


def _targets(moves: Mapping[Seat, Move], seats: Collection[Seat]) -> dict[Seat, Seat]:
    return {seat: moves[seat].args["target_id"] for seat in seats if seat in moves and moves[seat].args}


def _haunt(village: Village, pack: tuple[Seat, ...], last: Mapping[Seat, Seat]) -> Script[list[Seat]]:
    """Only a seat that loses a power notices, and a wolf's pack with it."""
    nightmares = village.holders("nightmare")
    moves = yield [_ask(seat, BLOCK, without(village.living, [seat, last.get(seat)])) for seat in nightmares]
    village.aims |= _targets(moves, nightmares)
    blocked = [seat for seat in village.living if seat in village.aims.values()]
    for seat in blocked:
        if seat in pack or ROLES[village.roles[seat]].tool in (INVESTIGATE, PROTECT, BREW):
            audience = secret(*pack) if seat in pack else secret(seat)
            village.tell(audience, "blocked", "A nightmare keeps {seat} from acting tonight.", seat=seat)
    return blocked


def _choose_victim(village: Village, picks: list[Seat]) -> Seat:
    if len(picks) < 2:
        return picks[0] if picks else NOBODY
    most = max(map(picks.count, picks))
    favourites = [seat for seat in dict.fromkeys(picks) if picks.count(seat) == most]
    return favourites[0] if len(favourites) == 1 else village.random.choice(favourites)


def _show_vision(village: Village, seer: Seat, target: Seat) -> None:
    role, side = village.roles[target], village.sides[target]
    if village.roles[seer] == "spirit-seer":
        text = "The vision shows that {seat} is the {role}."
        village.tell(secret(seer), "vision", text, seat=target, side=side, role=role)
    elif side == WOLVES and role != "hidden-wolf":
        village.tell(secret(seer), "vision", "The vision shows that {seat} is a wolf.", seat=target, side=WOLVES)
    else:
        village.tell(secret(seer), "vision", "The vision shows that {seat} is not a wolf.", seat=target, side=VILLAGE)


def _ask_witch(village: Village, witch: Seat, victim: Seat) -> Question:
    potions = village.potions[witch]
    offers: list[Offer] = []
    if "save" in potions:
        village.tell(secret(witch), "attack", "The witch sees that the wolves attacked {target_id}.", target_id=victim)
        rule = village.options.witch_self_save
        may_save_self = rule == "always" or (rule == "first-night" and village.round == 1)
        if victim != NOBODY and (victim != witch or may_save_self):
            offers.append(BREW.offer("{seat} uses the cure.", choice=("save",)))
    if "poison" in potions:
        offers.append(BREW.offer(choice=("poison",), target_id=village.others(witch)))
    return Question((witch,) if offers else (), secret(witch), say("Do you use a potion tonight?"), (*offers, PASS))


def _toll(village: Village, victim: Seat, guarded: Collection[Seat], brews: list[Move]) -> Causes:
    cured = False
    causes: Causes = {}
    for move in brews:
        village.potions[move.seat].remove(move.args["choice"])
        if move.args["choice"] == "save":
            cured = True
        else:
            causes[move.args["target_id"]] = "poison"
    if victim != NOBODY and cured == (victim in guarded):  # the guard and the cure cancel out
        causes.setdefault(victim, "wolves")
    return causes | heartbreaks(village, causes)
