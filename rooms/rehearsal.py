"""Plays a whole game between house strategies, with no words, agents or room. This is how balance is measured."""

from collections.abc import Sequence

from rooms.conversation import Conversation
from seats.character import Character
from seats.house.catalog import strategy_for
from seats.house.strategy import Strategy
from world.engine import World
from world.events import Seat
from world.game import Table
from world.log import Log
from world.questions import Talk


def rehearse(table: Table, seed: int, characters: Sequence[Character]) -> World:
    """The characters sit in order; any beyond the last seat stay out."""
    return Rehearsal(table, seed, characters).run()


class Rehearsal:
    def __init__(self, table: Table, seed: int, characters: Sequence[Character]) -> None:
        self.cast = dict(zip(table.seats, characters[: len(table.seats)], strict=True))
        self.players = {seat: strategy_for(seat, table, character, seed) for seat, character in self.cast.items()}
        self.world, self.log = World(table, seed), Log()
        self._logged = 0
        self._seen = dict.fromkeys(table.seats, 0)

    def run(self) -> World:
        world = self.world
        while True:
            self.log.extend(world.events[self._logged :])
            self._logged = len(world.events)
            if world.result:
                return world
            if world.talk:
                self.hold(world.talk)
                world.end_talk()
            else:
                for seat, question in list(world.questions.items()):
                    tool, args, _ = self.briefed(seat).decide(question)
                    world.play(seat, question, tool, args)

    def hold(self, talk: Talk) -> None:
        conversation = Conversation(talk, self.cast, scripted=self.cast)
        while seat := conversation.upcoming():
            conversation.called(seat)
            if remark := self.briefed(seat).remark(talk):
                speech = remark.envelope(talk).sealed(seat, talk, self.world.round, "")
                self.log.extend([speech])
                conversation.hear(speech)

    def briefed(self, seat: Seat) -> Strategy:
        """The seat's player, once it has caught up with its own view."""
        player, news = self.players[seat], self.log.read(seat, self._seen[seat])
        self._seen[seat] += len(news)
        for event in news:
            player.observe(event)
        return player
