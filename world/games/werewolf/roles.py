from typing import Literal, NamedTuple

from world.games.werewolf.tools import BREW, INVESTIGATE, SHOOT
from world.questions import DECLINE, Tool

RoleName = Literal["wolf", "villager", "seer", "witch", "hunter"]
VILLAGE, WOLVES = "village", "wolves"


class Role(NamedTuple):
    side: str
    power: str
    tools: tuple[Tool, ...] = ()


ROLES: dict[str, Role] = {
    "wolf": Role(WOLVES, "A wolf knows the pack, and hunts with it each night."),
    "villager": Role(VILLAGE, "A villager has no power but talk and a vote."),
    "seer": Role(VILLAGE, "Each night the seer may learn whether one other seat is a wolf.", (INVESTIGATE, DECLINE)),
    "witch": Role(
        VILLAGE,
        "The witch has one cure and one poison for the whole game, and may use one of them in a night. "
        "She is told the wolves' victim only while she has the cure.",
        (BREW, DECLINE),
    ),
    "hunter": Role(VILLAGE, "The hunter may shoot a seat as he dies, unless he was poisoned.", (SHOOT, DECLINE)),
}
