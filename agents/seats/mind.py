"""A seat's own ledger and notes, and what it is reminded of from them."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ledger.book import Ledger
from ledger.claims import Claim
from ledger.commitments import Commitment
from ledger.phrases import belief_phrase, claim_phrase, promise_phrase
from seats.character import Character
from seats.text import one_line
from world.events import Event
from world.wording import Wording

NOTES_RECALLED, NOTE_LENGTH = 3, 240
MEMORIES_FOUND = 10
STRONG = 0.3
_NOTES = {"note", "beliefs", "plan"}
_FEELINGS = {"anger": "angry", "fear": "uneasy", "joy": "pleased"}
_VERDICTS = {"fulfilled": " Kept.", "violated": " Broken.", "void": " Lapsed.", "true": " True.", "false": " False."}
# Chinese has no spaces, so it is matched by characters and pairs of them.
_TOKEN = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")


class Mind:
    def __init__(self, ledger: Ledger, character: Character, wording: Wording) -> None:
        self.ledger, self._character, self._words = ledger, character, wording
        self._seat = ledger.view
        self._notes: list[str] = []
        self._heard: list[Event] = []

    def take(self, events: Iterable[Event]) -> None:
        for event in events:
            self.ledger.take(event)
            if event.kind in _NOTES and event.data["words"]:
                self._notes.append(event.data["words"])
            elif event.kind == "speech":
                self._heard.append(event)

    def recent_thinking(self) -> list[str]:
        notes = [json.dumps(note[:NOTE_LENGTH], ensure_ascii=False) for note in self._notes[-NOTES_RECALLED:]]
        return ["[YOUR RECENT THINKING]", *notes] if notes else []

    def mood(self) -> str:
        minds, name = self.ledger.minds, self._words.value
        felt = [word for feeling, word in _FEELINGS.items() if getattr(minds.feelings[self._seat], feeling) >= STRONG]
        trust = {other: minds.trust(self._seat, other) for other in self.ledger.table.seats if other != self._seat}
        parts = {
            "You feel {}.": " and ".join(felt),
            "You have warmed to {}.": [seat for seat, level in trust.items() if level >= STRONG],
            "You hold a grudge against {}.": [seat for seat, level in trust.items() if level <= -STRONG],
        }
        if self.ledger.suspicion.levels[self._seat] >= STRONG:
            parts["The table suspects {}."] = "you"
        return " ".join(text.format(name(value)) for text, value in parts.items() if value)

    def owed(self) -> list[str]:
        return [self._promise(each) for each in self.ledger.commitments.open if each.seat == self._seat]

    def record(self) -> Iterator[str]:
        """Open promises, then role claims and settled promises, newest first."""
        yield from map(self._promise, self.ledger.commitments.open)
        claims = (claim for claim in reversed(self.ledger.claims.all) if claim.predicate == "is")
        yield from dict.fromkeys(map(self._claim, claims))
        yield from (self._promise(each) for each in reversed(self.ledger.commitments.all) if each.state == "violated")

    def recall(self, query: str) -> list[str]:
        """The memories that share most with the query; among equals, the newest."""
        wanted = _terms(query)
        scored = [(sum(map(len, wanted & _terms(memory))), at, memory) for at, memory in enumerate(self._memories())]
        found = sorted((each for each in scored if each[0] or not wanted), reverse=True)
        return [memory for _, _, memory in found[:MEMORIES_FOUND]]

    def _memories(self) -> Iterator[str]:
        ledger = self.ledger
        if self._character.memories:
            yield f"Memory: {one_line(self._character.memories)}"
        for speech in self._heard:
            quoted = json.dumps(one_line(speech.data["words"], NOTE_LENGTH), ensure_ascii=False)
            yield f"Round {speech.round}, speech: {self._words.value(speech.data['seat'])}: {quoted}"
        yield from (f"Note: {note}" for note in self._notes)
        yield from (f"Round {b.round}, belief: {self._words(belief_phrase(b))}" for b in ledger.beliefs.latest.values())
        yield from map(self._claim, ledger.claims.all)
        yield from map(self._promise, ledger.commitments.all)

    def _promise(self, promise: Commitment) -> str:
        return (
            f"Round {promise.round}, promise: {self._words(promise_phrase(promise))}{_VERDICTS.get(promise.state, '')}"
        )

    def _claim(self, claim: Claim) -> str:
        return f"Round {claim.round}, claim: {self._words(claim_phrase(claim))}{_VERDICTS.get(claim.verdict or '', '')}"


def _terms(text: str) -> set[str]:
    """Words are cut to a stem, so that "promised" finds "promise"."""
    tokens = [token[:6] for token in _TOKEN.findall(text.casefold())]
    pairs = (a + b for a, b in pairwise(tokens) if len(a) == len(b) == 1)
    return {*tokens, *pairs}
