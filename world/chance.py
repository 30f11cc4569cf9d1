"""A legal move at random."""

from collections.abc import Sequence
from random import Random
from typing import Any

from world.questions import Legal, Offer, Span


def random_move(offers: Sequence[Offer], random: Random) -> tuple[str, dict[str, Any]]:
    offer = offers[int(random.random() * len(offers))]
    return offer.tool, {name: _pick(legal, random) for name, legal in offer.args.items()}


def _pick(legal: Legal, random: Random) -> Any:
    if isinstance(legal, tuple):
        return legal[int(random.random() * len(legal))]
    count = random.randint(legal.least, legal.most)
    return count if isinstance(legal, Span) else random.sample(legal.seats, count)
