from seats.house.games.werewolf.lines import LINES
from seats.house.games.werewolf.player import WerewolfPlayer

__all__ = ["LINES", "STRATEGY"]

STRATEGY = WerewolfPlayer
