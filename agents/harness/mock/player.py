"""Plays any game legally from the ASK line that ends an observation."""

import random
from typing import Any

import orjson

from harness.mock.script import Json, Stream, calls, in_words, says

_SPEAK = "prepare_message"
_WORDS = (
    "nobody here has earned my vote yet but the quiet ones worry me more than the loud and we "
    "can still settle this together if each of you explains what happened last round"
)
_VOCABULARY = _WORDS.split()


class Player:
    """Answers one request. All its choices come from `dice`."""

    def __init__(self, dice: random.Random, words: int, secret: str) -> None:
        self._dice, self._words, self._secret = dice, words, secret

    def answer(self, request: Json) -> Stream:
        messages = request["messages"]
        asked_at, offers = _last_question(messages)
        if not request.get("tools") or not offers:
            wants_json = any("json" in (message.get("content") or "").lower() for message in messages)
            return says('{"acts": []}') if wants_json else self._speech(private=False)
        if call := _accepted_call(messages[asked_at:]):
            if call["name"] != _SPEAK:
                return says("Done.")
            return self._speech(private=orjson.loads(call["arguments"]).get("channel") != "public")
        talk = [offer for offer in offers if offer["tool"] == _SPEAK]
        return self._prepare(talk) if talk else self._move(self._dice.choice(offers))

    def _speech(self, private: bool) -> Stream:
        return says(*in_words(self._sentence(self._words, private)))

    def _prepare(self, offers: list[Json]) -> Stream:
        ways = [(channel, offer) for offer in offers for channel in offer["args"]["channel"]]
        aloud = [way for way in ways if way[0] != "private"]
        whispers = [way for way in ways if way[0] == "private"]
        whispering = self._secret and whispers and self._dice.random() < 0.3
        channel, offer = self._dice.choice(whispers if whispering or not aloud else aloud)
        return self._call(_SPEAK, self._arguments(offer) | {"channel": channel})

    def _move(self, offer: Json) -> Stream:
        return self._call(offer["tool"], self._arguments(offer) | {"reason": self._sentence(10, private=True)})

    def _call(self, name: str, arguments: Json) -> Stream:
        return calls(name, arguments, call_id=f"call_{self._dice.getrandbits(64):016x}")

    def _arguments(self, offer: Json) -> Json:
        return {name: self._pick(legal) for name, legal in offer.get("args", {}).items()}

    def _pick(self, legal: list[Any] | Json) -> object:
        if isinstance(legal, list):  # abstaining for ever would never end a game
            return self._dice.choice([value for value in legal if value != "none"] or legal)
        amount = self._dice.randint(legal["min"], legal["max"])
        return self._dice.sample(legal["from"], min(amount, len(legal["from"]))) if "from" in legal else amount

    def _sentence(self, length: int, private: bool) -> str:
        sentence = " ".join(self._dice.choices(_VOCABULARY, k=length)).capitalize() + "."
        return f"{self._secret} {sentence}" if private and self._secret else sentence


def _last_question(messages: list[Json]) -> tuple[int, list[Json]]:
    for at in reversed(range(len(messages))):
        if messages[at]["role"] == "user":
            _, found, rest = ("\n" + messages[at]["content"]).rpartition("\nASK ")
            if found:
                return at, orjson.loads(rest.partition("\n")[0])
    return 0, []


def _accepted_call(turn: list[Json]) -> Json | None:
    """The turn's latest call, if its result was ok."""
    results = [message for message in turn if message["role"] == "tool"]
    made: list[Json] = [call["function"] for message in turn for call in message.get("tool_calls", ())]
    try:
        return made[-1] if results and orjson.loads(results[-1]["content"])["ok"] is True else None
    except (ValueError, LookupError, TypeError):
        return None
