from collections import Counter

from world.events import EVERYONE, Seat, confidential, secret
from world.game import Script
from world.games.werewolf.roles import VILLAGE, WOLVES
from world.games.werewolf.tools import BREW, HUNT, INVESTIGATE
from world.games.werewolf.village import Village
from world.questions import NOBODY, PASS, Move, Offer, Question, Talk
from world.wording import say


def night(village: Village) -> Script[None]:
    village.begin("night", "Night {round}", hidden=True)
    pack = tuple([seat for seat in village.living if seat in village.wolves])
    if len(pack) > 1:
        yield Talk(pack, confidential(*pack), say("Agree with the pack on a victim and on tomorrow's story."), "hunt")
    hunt = Question(pack, secret(*pack), say("Whom do you kill?"), (HUNT.offer(target_id=(*village.living, NOBODY)),))
    moves = yield [hunt, *(_ask_seer(village, seer) for seer in village.holders("seer"))]
    victim = _choose_victim(village, [moves[wolf] for wolf in pack])
    village.tell(secret(*pack), "victim", "The pack attacks {target_id}.", target_id=victim)
    for move in moves.values():
        if move.tool == INVESTIGATE.name:
            _show_vision(village, move.seat, move.args["target_id"])

    moves = yield [_ask_witch(village, witch, victim) for witch in village.holders("witch")]
    brews = [move for move in moves.values() if move.tool == BREW.name]
    for move in brews:
        village.potions[move.seat].remove(move.args["choice"])
    saved = any(move.args["choice"] == "save" for move in brews)
    causes = {} if saved or victim == NOBODY else {victim: "wolves"}
    causes |= {move.args["target_id"]: "poison" for move in brews if move.args["choice"] == "poison"}

    village.begin("day", "Day {round}")
    dead = [seat for seat in village.living if seat in causes]
    village.tell(EVERYONE, "dawn", "Found dead at dawn: {seats}." if dead else "Nobody died in the night.", seats=dead)
    yield from village.kill(causes)


def _choose_victim(village: Village, moves: list[Move]) -> Seat:
    picks = Counter([move.args["target_id"] for move in moves])
    most = max(picks.values())
    favourites: list[Seat] = [seat for seat, count in picks.items() if count == most]
    return favourites[0] if len(favourites) == 1 else village.random.choice(favourites)


def _ask_seer(village: Village, seer: Seat) -> Question:
    offers = (INVESTIGATE.offer(target_id=village.others(seer)), PASS)
    return Question((seer,), secret(seer), say("Whom do you investigate?"), offers)


def _show_vision(village: Village, seer: Seat, target: Seat) -> None:
    wolf = target in village.wolves
    text = "The vision shows that {seat} is a wolf." if wolf else "The vision shows that {seat} is not a wolf."
    village.tell(secret(seer), "vision", text, seat=target, side=WOLVES if wolf else VILLAGE)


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
