"""One small piece a role. A role with no piece plays as a villager."""

from seats.house.games.werewolf.roles.guard import Guard
from seats.house.games.werewolf.roles.hunter import Hunter
from seats.house.games.werewolf.roles.jester import Jester
from seats.house.games.werewolf.roles.knight import Knight
from seats.house.games.werewolf.roles.seer import Seer
from seats.house.games.werewolf.roles.villager import Villager
from seats.house.games.werewolf.roles.witch import Witch
from seats.house.games.werewolf.roles.wolf import Wolf
from world.games.werewolf.roles import ROLES, WOLVES

PIECES: dict[str, type[Villager]] = {
    "seer": Seer,
    "spirit-seer": Seer,
    "witch": Witch,
    "hunter": Hunter,
    "guard": Guard,
    "knight": Knight,
    "jester": Jester,
    **{name: Wolf for name, role in ROLES.items() if role.side == WOLVES},
}
