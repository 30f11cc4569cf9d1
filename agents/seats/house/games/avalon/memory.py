"""What one seat has seen of a game of Avalon."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from seats.house.games.avalon.suspicion import Suspicion
from world.events import Event, Seat
from world.game import Table
from world.games.avalon.options import QUESTS_TO_WIN
from world.games.avalon.roles import EVIL, EVIL_SEATS, GOOD, ROLES
from world.games.avalon.tools import APPROVE, CARD, FAIL, INSPECT, PROPOSE, REJECT, VOTE

Facts = Mapping[str, Any]


class Quest(NamedTuple):
    number: int
    team: list[Seat]
    ayes: list[Seat]
    fails: int
    failed: bool


class Reading(NamedTuple):
    """What the Lady's holder told the table."""

    holder: Seat
    target: Seat
    side: str


class Memory:
    def __init__(self, seat: Seat, table: Table) -> None:
        self.seat, self.table = seat, table
        self.role = self.side = self.card = self.leader = ""
        self.deck: Mapping[str, int] = {}
        self.public = Suspicion.even(table.seats, EVIL_SEATS[len(table.seats)])
        self.sides: dict[Seat, str] = {}  # known for certain
        self.sighted: list[Seat] = []  # by Merlin or Percival
        self.dagger: Seat | None = None
        self.size, self.needed, self.attempt = 0, 1, 1
        self.team: list[Seat] = []
        self.tallies: list[Facts] = []
        self.quests: list[Quest] = []
        self.inspection: tuple[Seat, Seat] | None = None  # the holder and the target, until the holder has spoken
        self.readings: list[Reading] = []
        self.pledges: dict[Seat, str] = {}  # on the team now proposed
        self.turncoats: dict[Seat, str] = {}  # who voted against their word last time, and how
        self.accusers: list[Seat] = []  # of this seat, since it last answered
        self.hunches: list[Seat] = []  # whom its allies take for Merlin

    def observe(self, event: Event) -> None:
        data = event.data
        match event.kind:
            case "deck":
                self.deck = data["counts"]
            case "role":
                self.role, self.side = data["role"], data["side"]
                self.sides[self.seat] = self.side
            case "allies" | "vision":
                self._see(data)
            case "dagger":
                self.dagger = data["seat"]
            case "phase" if data["phase"] == "proposal":
                self.leader, self.size, self.attempt = data["leader"], data["size"], data["attempt"]
                self.needed = self.table.options.fails_needed(event.round)
            case "move":
                self._note_move(data)
            case "tally":
                self._note_tally(data)
            case "quest":
                ayes = self.tallies[-1]["ayes"]
                self.quests.append(Quest(data["quest"], data["team"], ayes, data["fails"], data["result"] == FAIL))
                self.public = self.public.after_quest(data["team"], data["fails"], self.needed)
            case "speech":
                for act in data.get("social_acts", ()):
                    self._hear(data["seat"], act, aloud=event.audience.public)

    @property
    def last_chance(self) -> bool:
        return bool(self.attempt == self.table.options.rejections)

    @property
    def match_point(self) -> bool:
        return QUESTS_TO_WIN - 1 in (self.score(GOOD), self.score(EVIL))

    def score(self, side: str) -> int:
        return sum(quest.failed == (side == EVIL) for quest in self.quests)

    def known(self, side: str) -> list[Seat]:
        return [seat for seat in self.table.seats if self.sides.get(seat) == side]

    def cover(self) -> Suspicion:
        """What a plain servant in this chair would think. Merlin and evil argue from it."""
        view = self.public.knowing([self.seat], evil=False)
        for reading in self.readings:
            if reading.holder == self.seat:
                view = view.knowing([reading.target], evil=reading.side == EVIL)
        return view

    def truth(self) -> Suspicion:
        view = self.public.knowing(self.known(EVIL), evil=True).knowing(self.known(GOOD), evil=False)
        if self.role == "percival":
            view = view.given(lambda plot: len(plot.intersection(self.sighted)) == self.deck.get("morgana", 0))
        return view

    def _see(self, data: Facts) -> None:
        if "seats" in data:
            self.sighted = data["seats"]
        if "side" in data:
            self.sides |= dict.fromkeys(data.get("seats") or [data["seat"]], data["side"])

    def _note_move(self, move: Facts) -> None:
        if move["tool"] == PROPOSE.name:
            self.team = [seat for seat in self.table.seats if seat in move["target_ids"]]
            self.pledges = {}
        elif move["tool"] == CARD.name:
            self.card = move["choice"]
        elif move["tool"] == INSPECT.name:
            self.inspection = move["seat"], move["target_id"]

    def _note_tally(self, tally: Facts) -> None:
        self.tallies.append(tally)
        votes = {seat: APPROVE if seat in tally["ayes"] else REJECT for seat in self.pledges}
        self.turncoats = {seat: vote for seat, vote in votes.items() if vote != self.pledges[seat]}
        self.pledges = {}
        if not self.last_chance:
            self.public = self.public.after_vote(tally["team"], tally["ayes"])

    def _hear(self, speaker: Seat, act: Facts, *, aloud: bool) -> None:
        target, role = act.get("target_id"), act.get("role") or ""
        side = ROLES[role].side if role in ROLES else role
        if not aloud:
            if role == "merlin" and target and self.dagger:
                self.hunches.append(target)
        elif act["kind"] == "promise" and act.get("move") in VOTE.choices and not act.get("if_move"):
            self.pledges[speaker] = act["move"]
        elif target and (speaker, target) == self.inspection and side in (GOOD, EVIL) and act["kind"] != "denial":
            self.inspection = None
            self.readings.append(Reading(speaker, target, side))
            self.public = self.public.after_claim(speaker, target, evil=side == EVIL)
        elif act["kind"] == "accusation" and target == self.seat != speaker:
            self.accusers.append(speaker)
