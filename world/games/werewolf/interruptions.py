"""What can come between the day's talk and its vote: a wolf's self-destruction, or a knight's duel."""

from world.events import EVERYONE, Seat, secret
from world.game import Script
from world.games.werewolf.death import kill
from world.games.werewolf.roles import WOLVES
from world.games.werewolf.tools import DUEL, SELF_DESTRUCT
from world.games.werewolf.village import Village
from world.questions import PASS, Question
from world.wording import say


def interruptions(village: Village) -> Script[bool]:
    """Whether the day is over. The pause depends on the deck alone, so it does not show who is left to use it."""
    if not (village.options.self_destruct or "knight" in village.cast or "white-wolf-king" in village.cast):
        return False
    village.begin("pause", "Day {round}: before the vote", hidden=True)
    wolves = village.living_wolves() if village.options.self_destruct else village.holders("white-wolf-king")
    knights = [seat for seat in village.holders("knight") if seat not in village.duellists]
    moves = yield [*(_ask_wolf(village, wolf) for wolf in wolves), *(_ask_knight(village, seat) for seat in knights)]
    if move := next((move for move in moves.values() if move.tool == SELF_DESTRUCT.name), None):
        yield from _self_destruct(village, move.seat, move.args.get("target_id"))
        return True
    for knight in knights:
        target = moves[knight].args.get("target_id", "")
        if knight in village.living and target in village.living and (yield from _duel(village, knight, target)):
            return True
    return False


def _ask_wolf(village: Village, wolf: Seat) -> Question:
    offers = [SELF_DESTRUCT.offer(), PASS]
    if village.roles[wolf] == "white-wolf-king":
        text = "{seat} chooses to self-destruct and take {target_id} along."
        offers.insert(0, SELF_DESTRUCT.offer(text, target_id=village.others(wolf)))
    return Question((wolf,), secret(wolf), say("Do you self-destruct, and end the day with no vote?"), tuple(offers))


def _ask_knight(village: Village, knight: Seat) -> Question:
    offers = (DUEL.offer(target_id=village.others(knight)), PASS)
    return Question((knight,), secret(knight), say("Do you duel anyone today?"), offers)


def _self_destruct(village: Village, wolf: Seat, target: Seat | None) -> Script[None]:
    if target:
        text = "{seat} is the white wolf king, and self-destructs, taking {target_id} along. The day is over."
    else:
        text = "{seat} is a wolf, and self-destructs. The day is over."
    village.tell(EVERYONE, "self-destruct", text, seat=wolf, target_id=target)
    yield from kill(village, {seat: "self-destruct" for seat in (wolf, target) if seat})


def _duel(village: Village, knight: Seat, target: Seat) -> Script[bool]:
    village.duellists.append(knight)
    won = village.sides[target] == WOLVES
    if won:
        text = "{seat} is the knight, and duels {target_id}, who is a wolf and dies. The day is over."
    else:
        text = "{seat} is the knight, and duels {target_id}, who is no wolf. The knight dies."
    village.tell(EVERYONE, "duel", text, seat=knight, target_id=target, won=won)
    yield from kill(village, {target if won else knight: "duel"})
    return won
