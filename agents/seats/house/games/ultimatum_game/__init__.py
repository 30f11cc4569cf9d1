from seats.house.games.ultimatum_game.lines import LINES
from seats.house.games.ultimatum_game.player import Splitter

__all__ = ["LINES", "STRATEGY"]

STRATEGY = Splitter
