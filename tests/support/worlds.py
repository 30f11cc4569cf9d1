"""Drives a world by hand."""

from random import Random

from world.catalog import set_table
from world.chance import random_move
from world.engine import World
from world.log import Log


def random_game(table, seed, setup=None, on_question=None):
    world, random = World(table, seed, setup), Random(seed)
    for _ in range(20_000):
        if world.result:
            return world
        if world.talk:
            world.end_talk()
            continue
        seat, question = random.choice(list(world.questions.items()))
        if on_question:
            on_question(world, seat, question)
        world.play(seat, question, *random_move(question.offers, random))
    raise AssertionError("the game does not end")


def mirrored(table, seed, moves, change_at=None):
    """Plays `moves` again for as long as they fit, but another move in place of the one at `change_at`."""
    world, random, changed = World(table, seed), Random(seed), None
    for at, move in enumerate(moves):
        while world.talk:
            world.end_talk()
        question, (tool, args) = world.questions.get(move.seat), move[2:]
        if not question or not any(offer.tool == tool and offer.allows(args) for offer in question.offers):
            break
        if at == change_at:
            others = (random_move(question.offers, random) for _ in range(20))
            tool, args = next((other for other in others if other != (tool, args)), (tool, args))
            changed = question.audience
        world.play(move.seat, question, tool, args)
    return world, changed


def seen(world, view):
    log = Log()
    log.extend(world.events)
    return log.read(view)


class Hand:
    """Plays example games, skipping talk."""

    def __init__(self, scenario, seats=None, setup=None, seed=1, **options):
        self.world = World(set_table(scenario, seats, options), seed, setup)
        self.talks = []
        self._skip_talk()

    def _skip_talk(self):
        while self.world.talk:
            self.talks.append(self.world.talk)
            self.world.end_talk()

    def play(self, seat, tool, **args):
        self.world.play(seat, self.world.questions[seat], tool, args)
        self._skip_talk()

    def offered(self, seat):
        return [offer.as_json() for offer in self.world.questions[seat].offers]

    def asked(self, tool):
        return [seat for seat, asked in self.world.questions.items() if any(o.tool == tool for o in asked.offers)]

    def told(self, kind, view="public"):
        return [event.data for event in seen(self.world, view) if event.kind == kind]

    @property
    def winners(self):
        return self.world.result and self.world.result.winners
