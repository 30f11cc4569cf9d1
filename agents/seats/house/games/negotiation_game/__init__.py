from seats.house.games.negotiation_game.lines import LINES
from seats.house.games.negotiation_game.player import Negotiator

__all__ = ["LINES", "STRATEGY"]

STRATEGY = Negotiator
