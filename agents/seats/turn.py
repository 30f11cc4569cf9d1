"""One activation of a seat: what it may do, and what it has done so far."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from seats.speech import Envelope
from seats.text import one_line
from world.events import Seat
from world.questions import Args, Offer, Question, Refusal, Several, Talk
from world.wording import Phrase

PREPARE = "prepare_message"
TRIES = 3
MAX_ACTS = 6
MAX_REASON_LENGTH = 500

Submit = Callable[[Seat, Question, str, Args, str], None]


@dataclass
class Turn:
    seat: Seat
    prompt: Phrase
    offers: tuple[Offer, ...]
    failures: Counter[str] = field(default_factory=Counter, init=False)
    moved: bool = field(default=False, init=False)

    @property
    def exhausted(self) -> bool:
        return max(self.failures.values(), default=0) >= TRIES

    def restart(self) -> None:
        self.failures.clear()

    def use(self, tool: str, args: dict[str, Any]) -> dict[str, Any]:
        """Returns what the model is told besides "ok", or raises Refusal."""
        raise NotImplementedError


class MoveTurn(Turn):
    def __init__(self, seat: Seat, question: Question, submit: Submit) -> None:
        super().__init__(seat, question.prompt, question.offers)
        self.question, self._submit = question, submit

    def use(self, tool: str, args: dict[str, Any]) -> dict[str, Any]:
        reason = one_line(str(args.pop("reason", "")), MAX_REASON_LENGTH)
        self._submit(self.seat, self.question, tool, args, reason)
        self.moved = True
        return {}


class SpeechTurn(Turn):
    def __init__(self, seat: Seat, talk: Talk, seats: tuple[Seat, ...]) -> None:
        offers = [Offer(PREPARE, {"channel": ("public" if talk.audience.public else "team",)})]
        listeners = tuple(other for other in seats if other in talk.seats and other != seat)
        if talk.discussion and talk.audience.public and len(listeners) > 1:
            offers.append(Offer(PREPARE, {"channel": ("private",), "recipient_ids": Several(listeners, 1, 2)}))
        super().__init__(seat, talk.prompt, tuple(offers))
        self.talk, self._seats = talk, seats
        self.envelope: Envelope | None = None

    def restart(self) -> None:
        super().restart()
        self.envelope = None

    def use(self, tool: str, args: dict[str, Any]) -> dict[str, Any]:
        if tool != PREPARE:
            raise Refusal("not_asked", "This is a time to talk. You will be asked for your move.")
        if self.envelope:
            raise Refusal("repeated", "Your message is already prepared. Now reply with its words alone.")
        try:
            envelope = Envelope.model_validate(args)
        except ValidationError as error:
            fault = error.errors()[0]
            raise Refusal("bad_arguments", f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}") from None
        # Recipients on an open channel are refused, not dropped: the model may believe that it is whispering.
        route = envelope.model_dump(include={"channel", "recipient_ids"}, exclude_defaults=True)
        if not any(offer.allows(route) for offer in self.offers):
            raise Refusal("illegal_move", "That channel is not open. Only a private message takes recipient_ids.")
        named = [envelope.reply_to, *(act.target_id for act in envelope.social_acts)]
        if any(seat is not None and seat not in self._seats for seat in named):
            raise Refusal("bad_arguments", f"reply_to and target_id take a seat id: {', '.join(self._seats)}.")
        self.envelope = envelope.model_copy(update={"social_acts": envelope.social_acts[:MAX_ACTS]})
        return {"next": f"Reply with your {envelope.channel} words."}
