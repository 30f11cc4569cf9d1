"""One small piece a role. A role with no piece plays as a villager."""

from seats.house.games.werewolf.roles.hunter import Hunter
from seats.house.games.werewolf.roles.seer import Seer
from seats.house.games.werewolf.roles.villager import Villager
from seats.house.games.werewolf.roles.witch import Witch
from seats.house.games.werewolf.roles.wolf import Wolf

PIECES: dict[str, type[Villager]] = {piece.name: piece for piece in (Villager, Seer, Witch, Hunter, Wolf)}
