"""Random play."""

from collections.abc import Sequence
from random import Random
from typing import Any

from world.engine import World
from world.game import Table
from world.questions import Legal, Offer, Span

_PLAYERS = 1 << 64


def random_move(offers: Sequence[Offer], random: Random) -> tuple[str, dict[str, Any]]:
    offer = offers[int(random.random() * len(offers))]
    return offer.tool, {name: _pick(legal, random) for name, legal in offer.args.items()}


def _pick(legal: Legal, random: Random) -> Any:
    if isinstance(legal, tuple):
        return legal[int(random.random() * len(legal))]
    count = random.randint(legal.least, legal.most)
    return count if isinstance(legal, Span) else random.sample(legal.seats, count)


def play_at_random(table: Table, seed: int) -> World:
    """The players' random numbers are not the world's, or their moves would echo the deal."""
    world, random = World(table, seed), Random(seed ^ _PLAYERS)
    while world.result is None:
        if world.talk:
            world.end_talk()
            continue
        for seat, question in list(world.questions.items()):
            tool, args = random_move(question.offers, random)
            world.play(seat, question, tool, args)
    return world
