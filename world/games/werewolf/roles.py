from typing import Literal, NamedTuple

from world.games.werewolf.tools import BLOCK, BREW, CHARM, DUEL, INVESTIGATE, PROTECT, SELF_DESTRUCT, SHOOT
from world.questions import Tool

RoleName = Literal[
    "wolf", "wolf-king", "white-wolf-king", "wolf-beauty", "hidden-wolf", "nightmare",
    "villager", "seer", "spirit-seer", "witch", "hunter", "guard", "idiot", "knight", "jester",
]  # fmt: skip
VILLAGE, WOLVES, JESTER = "village", "wolves", "jester"


class Role(NamedTuple):
    side: str
    power: str
    tool: Tool | None = None


ROLES: dict[str, Role] = {
    "wolf": Role(WOLVES, "A wolf knows the pack, and hunts with it each night."),
    "wolf-king": Role(
        WOLVES, "The wolf king hunts with the pack, and may shoot a seat as he dies, unless he was poisoned.", SHOOT
    ),
    "white-wolf-king": Role(
        WOLVES,
        "The white wolf king hunts with the pack. After the day's talk he may self-destruct and take a seat with "
        "him, which ends the day with no vote.",
        SELF_DESTRUCT,
    ),
    "wolf-beauty": Role(
        WOLVES,
        "The wolf beauty hunts with the pack, and then may charm another seat until the next night. If she dies, "
        "the charmed seat dies with her.",
        CHARM,
    ),
    "hidden-wolf": Role(
        WOLVES,
        "The hidden wolf looks innocent to the seer. It knows the other wolves, but the pack does not know it, and "
        "it hunts only once the pack is dead.",
    ),
    "nightmare": Role(
        WOLVES,
        "The nightmare hunts with the pack. Before anyone else acts, it may block another seat's night power, but "
        "not the same seat two nights running. A shot is not a night power.",
        BLOCK,
    ),
    "villager": Role(VILLAGE, "A villager has no power but talk and a vote."),
    "seer": Role(VILLAGE, "Each night the seer may learn whether one other seat is a wolf.", INVESTIGATE),
    "spirit-seer": Role(
        VILLAGE, "Each night the spirit seer may learn the exact role of one other living seat.", INVESTIGATE
    ),
    "witch": Role(
        VILLAGE,
        "The witch has one cure and one poison for the whole game, and may use one of them in a night. "
        "She is told the wolves' victim only while she has the cure.",
        BREW,
    ),
    "hunter": Role(VILLAGE, "The hunter may shoot a seat as he dies, unless he was poisoned.", SHOOT),
    "guard": Role(
        VILLAGE,
        "Each night the guard may protect any seat from the wolves, himself included, but not the same seat two "
        "nights running.",
        PROTECT,
    ),
    "idiot": Role(VILLAGE, "The idiot survives a first exile, is revealed by it, and never votes again."),
    "knight": Role(
        VILLAGE,
        "Once a game, after the day's talk, the knight may duel a seat. A wolf dies, and night falls. Against anyone "
        "else the knight dies, and the vote goes ahead.",
        DUEL,
    ),
    "jester": Role(
        JESTER,
        "The jester is on neither side, and wins only by being exiled. Play then goes on, and the win is shown at "
        "the end.",
    ),
}
