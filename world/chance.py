"""Random play."""

from collections.abc import Sequence
from random import Random
from typing import Any

from world.engine import World
from world.game import Table
from world.questions import Offer, Span

_PLAYERS = 1 << 64


def random_move(offers: Sequence[Offer], random: Random) -> tuple[str, dict[str, Any]]:
    tool, legal_args, _ = offers[int(random.random() * len(offers))] if len(offers) > 1 else offers[0]
    args = {}
    for name in legal_args:
        legal = legal_args[name]
        args[name] = legal[int(random.random() * len(legal))] if type(legal) is tuple else _count(legal, random)
    return tool, args


def _count(legal: Any, random: Random) -> Any:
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
