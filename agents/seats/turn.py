"""One activation of a seat: what it may do, and what it has done so far."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from seats.schema import Json, parse
from seats.speech import Act, Envelope
from seats.text import one_line
from world.events import Event, Seat, confidential
from world.questions import Args, Offer, Question, Refusal, Several, Talk
from world.wording import Phrase

PREPARE = "prepare_message"
TRIES = 3
MAX_ACTS = 12
MAX_NOTES = 12
MAX_REASON_LENGTH = 500

Submit = Callable[[Seat, Question, str, Args, str], None]


class Turn:
    def __init__(self, seat: Seat, round: int, prompt: Phrase, offers: tuple[Offer, ...]) -> None:
        self.seat, self.round, self.prompt, self.offers = seat, round, prompt, offers
        self.moved = False
        self.restart()

    @property
    def exhausted(self) -> bool:
        return max(self.failures.values(), default=0) >= TRIES

    def restart(self) -> None:
        """A failed run is cut from the seat's history, so all that it did is forgotten with it."""
        self.failures: Counter[str] = Counter()
        self.optional_failures: Counter[str] = Counter()
        self.notes: list[Event] = []

    def note(self, kind: str, text: str, /, **data: Any) -> None:
        if len(self.notes) < MAX_NOTES:
            self.notes.append(Event(kind, confidential(self.seat), self.round, text, {"seat": self.seat, **data}))

    def use(self, tool: str, args: Json) -> Json:
        """Returns what the model is told besides "ok", or raises Refusal."""
        raise NotImplementedError


class MoveTurn(Turn):
    def __init__(self, seat: Seat, round: int, question: Question, submit: Submit) -> None:
        super().__init__(seat, round, question.prompt, question.offers)
        self.question, self._submit = question, submit

    def use(self, tool: str, args: Json) -> Json:
        reason = one_line(str(args.pop("reason", "")), MAX_REASON_LENGTH)
        self._submit(self.seat, self.question, tool, args, reason)
        self.moved = True
        return {}


class SpeechTurn(Turn):
    def __init__(self, seat: Seat, round: int, talk: Talk, seats: tuple[Seat, ...]) -> None:
        offers = [Offer(PREPARE, {"channel": ("public" if talk.audience.public else "team",)})]
        listeners = tuple(other for other in seats if other in talk.seats and other != seat)
        if talk.discussion and talk.audience.public and len(listeners) > 1:
            offers.append(Offer(PREPARE, {"channel": ("private",), "recipient_ids": Several(listeners, 1, 2)}))
        super().__init__(seat, round, talk.prompt, tuple(offers))
        self.talk, self._seats = talk, seats

    def restart(self) -> None:
        super().restart()
        self.envelope: Envelope | None = None
        self._commitments: list[Act] = []

    def commit(self, act: Act) -> None:
        if len(self._commitments) >= MAX_ACTS:
            raise Refusal("out_of_tries", "That is enough promises for one speech.")
        self._commitments.append(act)

    def use(self, tool: str, args: Json) -> Json:
        if tool != PREPARE:
            raise Refusal("not_asked", "This is a time to talk. You will be asked for your move.")
        if self.envelope:
            raise Refusal("repeated", "Your message is already prepared. Now reply with its words alone.")
        envelope = parse(Envelope, args)
        # Recipients on an open channel are refused, not dropped: the model may believe that it is whispering.
        route = envelope.model_dump(include={"channel", "recipient_ids"}, exclude_defaults=True)
        if not any(offer.allows(route) for offer in self.offers):
            raise Refusal("illegal_move", "That channel is not open. Only a private message takes recipient_ids.")
        named = [envelope.reply_to, *(act.target_id for act in envelope.social_acts)]
        if any(seat is not None and seat not in self._seats for seat in named):
            raise Refusal("bad_arguments", f"reply_to and target_id take a seat id: {', '.join(self._seats)}.")
        self.envelope = envelope.model_copy(update={"social_acts": envelope.social_acts[:MAX_ACTS]})
        return {"next": f"Reply with your {envelope.channel} words."}

    def events(self, words: str) -> list[Event]:
        """All that the turn adds to the log. A promise goes out with the speech, or not at all."""
        if not (self.envelope and words):
            return list(self.notes)
        acts = list(dict.fromkeys([*self.envelope.social_acts, *self._commitments]))
        envelope = self.envelope.model_copy(update={"social_acts": acts})
        return [*self.notes, envelope.sealed(self.seat, self.talk, self.round, words)]
