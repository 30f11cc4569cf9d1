"""What a house player says. It argues only from what the table has seen, so that Merlin sounds like anyone else."""

from collections.abc import Iterator
from random import Random

from seats.character import Character
from seats.house.games.avalon.memory import Memory
from seats.house.strategy import Point
from seats.speech import Act, ActKind, Deception
from world.events import Seat
from world.games.avalon.options import QUESTS_TO_WIN
from world.games.avalon.roles import EVIL, GOOD
from world.games.avalon.tools import APPROVE, FAIL, REJECT, SUCCESS


class Talker:
    def __init__(self, memory: Memory, character: Character, random: Random) -> None:
        self.memory, self.character, self.random = memory, character, random
        self.seat = memory.seat
        self._made: list[Point] = []

    def on_team(self, *, approve: bool, sincere: bool) -> list[Point]:
        stance = self._support() if approve else self._objection()
        promise = Act(kind="promise", move=APPROVE if approve else REJECT)
        deception = stance.deception if sincere else "false-promise"
        stance = stance._replace(acts=(*stance.acts, promise), deception=deception)
        aside = self.retort() or self._aside(stance)
        return [aside, stance] if aside else [stance]

    def retort(self) -> Point | None:
        if not self.memory.accusers:
            return None
        accuser, self.memory.accusers = self.memory.accusers[-1], []
        return self._claim("defend", "defense", self.seat, GOOD, accuser=accuser)

    def on_quest(self) -> list[Point]:
        quest = self.memory.quests[-1]
        lie: Deception | None = "lying" if self.memory.card == FAIL else None
        line = "my-card" if quest.failed else "close-call" if quest.fails else "clean-quest"
        points = [Point(line, {}, (Act(kind="assertion", target_id=self.seat, move=SUCCESS),), lie)]
        mates = [seat for seat in quest.team if seat != self.seat]
        if not quest.fails:
            friends = [seat for seat in self._ranked(mates) if self.memory.cover().of(seat) < 0.5]
            return points + [self._claim("good-company", "endorsement", seat, GOOD) for seat in friends[:1]]
        if quest.fails == len(mates) > 1:
            charges = [self._claim("all-of-you", "accusation", mate, EVIL) for mate in mates]
            acts = tuple(act for charge in charges for act in charge.acts)
            return [*points, Point("all-of-you", {"team": mates}, acts, lie)]
        line = "only-you" if len(mates) == 1 else "blame"
        return [*points, self._claim(line, "accusation", self._ranked(mates)[-1], EVIL)]

    def on_lady(self, target: Seat, side: str) -> list[Point]:
        return [self._claim("lady-good" if side == GOOD else "lady-evil", "disclosure", target, side)]

    def on_being_read(self) -> list[Point]:
        memory = self.memory
        if memory.inspection or not memory.readings:
            return [self._claim("lady-waiting", "assertion", self.seat, GOOD)]
        holder, _, side = memory.readings[-1]
        if side == GOOD:
            return [self._claim("lady-thanks", "assertion", self.seat, GOOD, holder=holder)]
        return [self._claim("lady-denial", "accusation", holder, EVIL)]

    def on_merlin(self, suspect: Seat) -> list[Point]:
        memory, evil = self.memory, set(self.memory.known(EVIL))
        refusals = sum(suspect not in tally["ayes"] for tally in memory.tallies if evil.intersection(tally["team"]))
        read = Point("merlin-votes" if refusals > 1 else "merlin-hunch", {"target": suspect, "count": refusals})
        act = Act(kind="assertion", target_id=suspect, role="merlin")
        line = "strike" if memory.dagger == self.seat else "urge"
        return [read, Point(line, {"target": suspect, "killer": memory.dagger}, (act,))]

    def _support(self) -> Point:
        memory = self.memory
        facts = {"team": [seat for seat in memory.team if seat != self.seat], "leader": memory.leader}
        if memory.last_chance:
            return Point("last-chance", facts)
        tested = {seat for quest in memory.quests if not quest.fails for seat in quest.team}
        tainted = {seat for quest in memory.quests if quest.fails for seat in quest.team}
        proven = (tested - tainted).issuperset(memory.team)
        if memory.leader == self.seat:
            return Point("pitch-proven" if proven else "pitch" if memory.quests else "pitch-blind", facts)
        if not memory.quests:
            return Point("approve-blind", facts)
        return Point("approve-proven" if proven else "approve-on" if self.seat in memory.team else "approve-off", facts)

    def _objection(self) -> Point:
        memory = self.memory
        ranked = self._ranked([seat for seat in memory.team if seat != self.seat])
        for seat in [seat for seat in reversed(ranked) if memory.cover().of(seat) > 0.25]:
            if any((reading.target, reading.side) == (seat, EVIL) for reading in memory.readings):
                return self._claim("reject-lady", "accusation", seat, EVIL)
            if quests := [quest.number for quest in memory.quests if quest.failed and seat in quest.team]:
                return self._claim("reject-failed", "accusation", seat, EVIL, quest=quests[-1])
        if self.seat not in memory.team:
            return Point("reject-off", {"leader": memory.leader})
        return Point("reject-hunch", {"target": ranked[-1]}, (Act(kind="warning", target_id=ranked[-1]),))

    def _aside(self, stance: Point) -> Point | None:
        """Something that it has not said before, about a seat that the stance does not already name."""
        named = stance.data.get("target")
        fresh = [p for p in self._asides() if p not in self._made and not (named and named == p.data.get("target"))]
        if not fresh or self.random.random() > 0.45 + self.character.talkativeness * 0.5:
            return None
        self._made.append(self.random.choice(fresh))
        return self._made[-1]

    def _asides(self) -> Iterator[Point]:
        memory, view = self.memory, self.memory.cover()
        if not memory.tallies:
            yield Point("opening", {})
        if memory.score(EVIL) == QUESTS_TO_WIN - 1:
            yield Point("brink", {})
        elif memory.score(GOOD) == QUESTS_TO_WIN - 1:
            yield Point("nearly", {})
        if memory.attempt > 2 and not memory.last_chance:
            yield Point("deadlock", {"count": memory.attempt - 1})
        for seat, vote in memory.turncoats.items():
            if seat != self.seat:
                yield Point("turncoat", {"target": seat, "vote": vote}, (Act(kind="accusation", target_id=seat),))
        for seat in memory.table.seats:
            if seat != self.seat:
                yield from self._reads(seat, view.of(seat))

    def _reads(self, seat: Seat, suspicion: float) -> Iterator[Point]:
        memory = self.memory
        records = [quest for quest in memory.quests if seat in quest.team]
        if suspicion < 0.25 and records and not any(quest.fails for quest in records):
            yield self._claim("trust", "endorsement", seat, GOOD, quest=records[-1].number)
        if suspicion < 0.5 or seat in memory.team:
            return
        for quest in memory.quests:
            if quest.failed and seat in quest.team:
                yield self._claim("was-there", "accusation", seat, EVIL, quest=quest.number)
            elif quest.failed and seat in quest.ayes:
                yield self._claim("backed-it", "accusation", seat, EVIL, quest=quest.number)

    def _ranked(self, seats: list[Seat]) -> list[Seat]:
        """The most trusted first. Merlin lets what he knows settle the close cases."""
        cover, truth = self.memory.cover(), self.memory.truth()
        lean = 0.15 if self.memory.side == GOOD else -0.15
        return sorted(seats, key=lambda seat: cover.of(seat) + lean * truth.of(seat) + self.random.uniform(0, 0.1))

    def _claim(self, line: str, kind: ActKind, target: Seat, side: str, **facts: object) -> Point:
        false = abs(self.memory.truth().of(target) - (side == EVIL)) > 0.95
        act = Act(kind=kind, target_id=target, role=side)
        return Point(line, {"target": target, **facts}, (act,), "lying" if false else None)
