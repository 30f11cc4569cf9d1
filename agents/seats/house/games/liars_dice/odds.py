"""The chance that a bid stands, from one seat's dice and the bids that it has heard."""

from collections.abc import Mapping, Sequence
from math import comb

from world.events import Seat
from world.games.liars_dice import FACES, Bid, DiceOptions


def cup_odds(dice: int, chance: float, candour: float) -> list[float]:
    """The chance of each count in a hidden cup. A candid bidder names a face in proportion to how many it holds."""
    return [
        comb(dice, count)
        * chance**count
        * (1 - chance) ** (dice - count)
        * (1 - candour + candour * count / (dice * chance))
        for count in range(dice + 1)
    ]


def count_odds(
    face: int, hidden: Mapping[Seat, int], bids: Sequence[Bid], candour: Mapping[Seat, float], options: DiceOptions
) -> list[float]:
    """The chance of each count of the face, over all the hidden cups."""
    chance = options.matching(range(1, FACES + 1), face) / FACES
    odds = [1.0]
    for seat, dice in hidden.items():
        named = any((bid.seat, bid.face) == (seat, face) for bid in bids)
        merged = [0.0] * (len(odds) + dice)
        for count, likely in enumerate(cup_odds(dice, chance, candour[seat] * named)):
            for so_far, before in enumerate(odds):
                merged[so_far + count] += before * likely
        odds = merged
    return odds
