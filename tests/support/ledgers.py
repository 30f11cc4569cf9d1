"""Scripted games with talk, read back through each view's ledger."""

from ledger.acts import lands, speech_key
from ledger.book import Ledger
from seats.character import Character
from seats.speech import Act, Envelope
from world.events import EVERYONE, Event, confidential
from world.log import Log
from world.questions import Talk
from world.wording import say

CALM = Character(name="Calm", persona="", trust=0.5, volatility=0.5)


class Scene:
    """Wraps a Hand. What is said goes into the world's own list of events, in order."""

    def __init__(self, hand, **characters):
        self.hand, self.world = hand, hand.world
        self.cast = dict.fromkeys(self.world.table.seats, CALM) | characters

    def says(self, seat, kind=None, *, to=(), team=(), **act):
        channel = "private" if to else "team" if team else "public"
        envelope = Envelope(channel=channel, recipient_ids=to, social_acts=[Act(kind=kind, **act)] if kind else [])
        talk = Talk((), confidential(*team) if team else EVERYONE, say(""), "")
        self.world.events.append(envelope.sealed(seat, talk, self.world.round, f"Speech {len(self.world.events)}"))
        return self.world.events[-1]

    def extracted(self, speech, **act):
        act["lands"] = lands(act, speech.data.get("social_acts", ()))
        data = {"seat": speech.data["seat"], "speech": speech_key(speech), "social_acts": [act]}
        self.world.events.append(Event("extraction", speech.audience, speech.round, "", data))

    def _thinks(self, seat, kind, /, **data):
        self.world.events.append(
            Event(kind, confidential(seat), self.world.round, "", {"seat": seat, "words": ""} | data)
        )

    def believes(self, seat, target, probability, **about):
        self._thinks(seat, "beliefs", beliefs=[{"target_id": target, "probability": probability, **about}])

    def plans(self, seat, kind="lying", **about):
        self._thinks(seat, "plan", kind=kind, **about)

    def both(self, first, second):
        self.hand.play("p1", "choose_move", choice=first)
        self.hand.play("p2", "choose_move", choice=second)

    def ledger(self, view="omniscient"):
        log = Log()
        log.extend(self.world.events)
        return Ledger(self.world.table, self.cast, view).extend(log.read(view))

    def promises(self, view="omniscient"):
        return [(each.seat, each.move, each.state) for each in self.ledger(view).commitments.all]

    def verdicts(self, view="omniscient"):
        return [claim.verdict for claim in self.ledger(view).claims.all]

    def lives(self, view="omniscient"):
        return [[step.state for step in each.steps] for each in self.ledger(view).deceptions.all]
