from seats.house.games.sealed_bid_auction.lines import LINES
from seats.house.games.sealed_bid_auction.player import Bidder

__all__ = ["LINES", "STRATEGY"]

STRATEGY = Bidder
