from seats.house.games.prisoners_dilemma.lines import LINES
from seats.house.games.prisoners_dilemma.player import DilemmaPlayer

__all__ = ["LINES", "STRATEGY"]

STRATEGY = DilemmaPlayer
