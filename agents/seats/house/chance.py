from seats.house.strategy import Decision, Remark, Strategy
from world.chance import random_move
from world.events import Event
from world.questions import Question, Talk
from world.wording import say


class RandomPlayer(Strategy):
    """The baseline that any real player should beat: silent, and legal at random."""

    def observe(self, event: Event) -> None:
        pass

    def decide(self, question: Question) -> Decision:
        return Decision(*random_move(question.offers, self.random), say(""))

    def remark(self, talk: Talk) -> Remark | None:
        return None
