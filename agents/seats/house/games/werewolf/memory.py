"""What one seat has seen and heard. It records, and draws no conclusions."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from world.events import Event, Seat
from world.game import Table
from world.games.werewolf.roles import ROLES, VILLAGE, WOLVES
from world.games.werewolf.tools import ELECT, PASS_BADGE, VOTE

Data = Mapping[str, Any]
FAKE_SEER = "claim-seer"  # the plan that a wolf offers to its pack
SEERS = ("seer", "spirit-seer")
IS_WOLF = {WOLVES: True, VILLAGE: False} | {name: role.side == WOLVES for name, role in ROLES.items()}


class Deed(NamedTuple):
    """A vote, an accusation or a defence."""

    day: int
    seat: Seat
    target: Seat


class Challenge(NamedTuple):
    seat: Seat
    kind: str  # question, accusation or report


class Memory:
    def __init__(self, seat: Seat, table: Table) -> None:
        self.seat, self.seats, self.deck = seat, table.seats, table.options.deck
        self.wolf_count = sum(IS_WOLF[role] for role in self.deck)
        self.seer_count = sum(role in SEERS for role in self.deck)
        self.living = list(table.seats)
        self.day = 0  # a night has the number of the day that follows it
        self.dawns = 0

        # Known to this seat alone, or to its pack
        self.pack: tuple[Seat, ...] = ()
        self.visions: dict[Seat, bool] = {}  # whether each is a wolf, in the order of the nights
        self.seen_on: dict[Seat, int] = {}  # the night of each vision
        self.attacked: list[Seat] = []
        self.proposals: dict[Seat, Seat] = {}  # tonight's, by wolf
        self.faker: Seat | None = None
        self.whispered_against: list[Seat] = []

        # Known to the table
        self.revealed: dict[Seat, bool] = {}
        self.sheriff: Seat | None = None
        self.voteless: list[Seat] = []
        self.claims: dict[Seat, str] = {}
        self.claimed_on: dict[Seat, int] = {}
        self.reports: dict[Seat, dict[Seat, bool]] = {}  # by each seat that claims to be a seer
        self.dawn: list[Seat] = []
        self.victims: list[Seat] = []  # died alone in a night, and so by the wolves
        self.ballots: list[Deed] = []
        self.backings: list[Deed] = []  # votes for a sheriff, and gifts of the badge
        self.accusations: list[Deed] = []
        self.defences: list[Deed] = []
        self.broken: list[tuple[Deed, Seat]] = []  # a ballot, and the seat that it had been promised for
        self.speakers: list[Seat] = []  # today's
        self.pledges: dict[Seat, Seat] = {}  # today's promised votes
        self.standing: dict[Seat, Seat] = {}  # those that no news has overtaken
        self.challenge: Challenge | None = None  # unanswered

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in self.living if seat != self.seat]

    def claimants(self, role: str) -> list[Seat]:
        return [seat for seat, claimed in self.claims.items() if claimed == role]

    def disguise(self, seer_role: str) -> float:
        """The share of the wolves that look innocent to such a seer."""
        return self.deck.count("hidden-wolf") / self.wolf_count if seer_role == "seer" else 0

    def certain(self, seer_role: str, visions: Mapping[Seat, bool]) -> dict[Seat, bool]:
        """The visions that no hidden wolf could be behind."""
        fallible = self.disguise(seer_role)
        return {seat: wolf for seat, wolf in visions.items() if wolf or not fallible}

    def named(self, target: Seat) -> bool:
        """Whether anyone who claims to be a seer has reported `target` as a wolf."""
        return any(report.get(target) for report in self.reports.values())

    def backers(self, target: Seat) -> list[Seat]:
        """The others who have promised today to vote for `target`."""
        return [seat for seat, pledged in self.pledges.items() if pledged == target and seat != self.seat]

    def observe(self, event: Event) -> None:
        data = event.data
        match event.kind:
            case "speech":
                self._hear(data)
            case "move" if data["tool"] == VOTE.name:
                self._count(Deed(self.day, data["seat"], data["target_id"]))
            case "move" if data["tool"] in (ELECT.name, PASS_BADGE.name) and data["target_id"] in self.seats:
                self.backings.append(Deed(self.day, data["seat"], data["target_id"]))
            case "phase" if data["phase"] == "night":
                self.day, self.speakers, self.challenge = event.round, [], None
                self.pledges, self.standing, self.proposals = {}, {}, {}
            case "phase":
                self.dawns, self.speakers = self.day, [] if data["phase"] == "day" else self.speakers
            case "out":
                self.living.remove(data["seat"])
            case "dawn":
                self.dawn = list(data["seats"])
                self.victims += self.dawn if len(self.dawn) == 1 else []
            case "tie":
                self.pledges, self.standing = {}, {}
            case "sheriff":
                self.sheriff = data["seat"]
            case "voteless":
                self.voteless.append(data["seat"])
                self.claims[data["seat"]] = "idiot"
                self.reports.pop(data["seat"], None)
            case "allies":
                self.pack = tuple(data["seats"])
            case "vision":
                self.visions[data["seat"]], self.seen_on[data["seat"]] = data["side"] == WOLVES, self.day
            case "attack" if data["target_id"] in self.seats:
                self.attacked.append(data["target_id"])
            case _ if event.audience.public:
                self._unmask(event.kind, data)

    def _unmask(self, kind: str, data: Data) -> None:
        match kind:
            case "role":
                self.revealed[data["seat"]] = data["side"] == WOLVES
            case "self-destruct":
                self.revealed[data["seat"]] = True
            case "duel":
                self.revealed |= {data["seat"]: False, data["target_id"]: data["won"]}
                self.claims[data["seat"]], self.standing = "knight", {}
                self.reports.pop(data["seat"], None)
            case "shot" if not {"hunter", "wolf-king"} <= set(self.deck):
                self.revealed[data["seat"]] = "wolf-king" in self.deck

    def _count(self, ballot: Deed) -> None:
        promised = self.standing.pop(ballot.seat, ballot.target)
        if ballot.target in self.seats:
            self.ballots.append(ballot)
            if promised != ballot.target:
                self.broken.append((ballot, promised))

    def _hear(self, speech: Data) -> None:
        speaker, acts = speech["seat"], speech.get("social_acts", ())
        if speech["channel"] == "team":
            self._hear_pack(speaker, acts)
        elif speech["channel"] == "private":
            if speaker != self.seat:
                accused = [act.get("target_id") for act in acts if act["kind"] == "accusation"]
                self.whispered_against += [seat for seat in self.seats if seat in accused]
        else:
            self.speakers.append(speaker)
            if speaker == self.seat:
                self.challenge = None
            for act in acts:  # a claim may come after the reports that rest on it
                if act["kind"] == "disclosure" and act.get("target_id", speaker) == speaker:
                    self._hear_claim(speaker, act.get("role"))
            for act in acts:
                self._hear_act(speaker, act)

    def _hear_pack(self, speaker: Seat, acts: list[Data]) -> None:
        for act in acts:
            move = act.get("move")
            if move == FAKE_SEER and act["kind"] == "offer":
                self.faker = self.faker or speaker
            elif move in self.living and act["kind"] in ("offer", "request", "acceptance", "promise"):
                self.proposals[speaker] = move

    def _hear_claim(self, speaker: Seat, role: str | None) -> None:
        if role and role in self.deck and self.claims.get(speaker) != role:
            self.claims[speaker], self.claimed_on[speaker] = role, self.dawns
            self.reports.pop(speaker, None)
            if role in SEERS:
                self.reports[speaker] = {}
            if role != "villager":
                self.standing = {}

    def _hear_act(self, speaker: Seat, act: Data) -> None:
        kind, target = act["kind"], act.get("target_id")
        if kind == "promise":
            if act.get("move") in self.living:
                self.pledges[speaker] = self.standing[speaker] = act["move"]
            return
        if target == speaker or target not in self.seats:
            return
        if speaker in self.reports and act.get("role") in IS_WOLF:
            wolf = self.reports[speaker][target] = IS_WOLF[act["role"]]
            kind = "report" if wolf else "endorsement"
            # A report releases whoever it could have persuaded.
            self.standing = {} if wolf else {seat: at for seat, at in self.standing.items() if at != target}
        elif kind in ("accusation", "defense", "endorsement"):
            deeds, deed = self.accusations if kind == "accusation" else self.defences, Deed(self.day, speaker, target)
            if deed not in deeds:  # saying it twice is no more evidence
                deeds.append(deed)
        named_already = self.challenge and self.challenge.kind == "report"
        if target == self.seat and kind in ("question", "accusation", "report") and not named_already:
            self.challenge = Challenge(speaker, kind)
