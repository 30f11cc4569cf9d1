from seats.house.games.liars_dice.lines import LINES
from seats.house.games.liars_dice.player import DicePlayer

__all__ = ["LINES", "STRATEGY"]

STRATEGY = DicePlayer
