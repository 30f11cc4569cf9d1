"""What a seat says by day: its news, an answer to whoever challenged it, its case, and its vote."""

from dataclasses import replace

from seats.house.games.werewolf.belief import Belief
from seats.house.games.werewolf.grounds import grounds
from seats.house.games.werewolf.points import about, claim, pledge
from seats.house.games.werewolf.roles.villager import Villager
from seats.house.strategy import Point, Remark
from seats.speech import Act
from world.events import Seat
from world.questions import Talk

MOST_POINTS = 3
DENIAL = (Act(kind="denial"),)


class Speaker:
    def __init__(self, role: Villager) -> None:
        self.role, self.memory, self.character, self.random = role, role.memory, role.character, role.random
        self._said: set[tuple[int, str, Seat]] = set()

    def remark(self, talk: Talk) -> Remark | None:
        if not talk.audience.public:
            return self.role.plot()
        remark = self._campaign(talk) if talk.topic.startswith("campaign") else self._debate(talk)
        return remark and replace(remark, points=[self._own_up(point) for point in remark.points])

    def _own_up(self, point: Point) -> Point:
        """Marks what is meant to mislead, and keeps a seat that has no vote from promising one."""
        if self.memory.seat in self.memory.voteless and any(act.kind == "promise" for act in point.acts):
            return _borrow_vote(point.data["target"])
        return point._replace(deception=next(filter(None, map(self.role.deception, point.acts)), None))

    def _campaign(self, talk: Talk) -> Remark:
        """A candidate has no vote in the election, and so promises none."""
        memory = self.memory
        news = self.role.news(cornered=False)
        seers = [seat for seat in memory.reports if seat != memory.seat]
        if talk.topic == "campaign-tie":
            pitch = Point("campaign-tie", {})
        elif self.role.has_visions_to_tell():
            pitch = Point("campaign-seer", {})
        else:
            pitch = Point("campaign-beside-seer", {"seer": seers[0]}) if seers else Point("campaign", {})
        return Remark([*(news or self._answer()), pitch][:MOST_POINTS])

    def _debate(self, talk: Talk) -> Remark | None:
        memory = self.memory
        news = self.role.news(cornered=not talk.discussion or self._in_danger())
        stance = self.role.stance()
        if talk.topic == "last-words":
            points = self._last_words(news, stance)
        elif talk.topic == "tie":
            points = self._plea(news, stance, [seat for seat in talk.seats if seat != memory.seat])
        elif whisper := not news and not memory.challenge and self._whisper(stance):
            return whisper
        elif memory.seat in memory.speakers:
            points = self._follow_up(news, stance)
        else:
            points = self._speech(news, stance)
        reply_to = memory.challenge.seat if memory.challenge and talk.discussion else None
        return Remark(points[:MOST_POINTS], reply_to=reply_to) if points else None

    def _in_danger(self) -> bool:
        memory = self.memory
        return memory.named(memory.seat) or len(memory.backers(memory.seat)) >= max(2, len(memory.living) // 3)

    def _first_time(self, what: str, seat: Seat) -> bool:
        """True once a day for each thing said about each seat."""
        key = self.memory.day, what, seat
        fresh = key not in self._said
        self._said.add(key)
        return fresh

    def _speech(self, news: list[Point], stance: Belief) -> list[Point]:
        memory = self.memory
        target = self._suspect(news, stance)
        if _accused_in(news) == target:
            return [*news, pledge(target)]
        if len(news) > 1:
            return [*news, pledge(target, "vote" if memory.named(target) else "vote-meanwhile")]
        joining = len(memory.backers(target)) >= 2
        if joining and not news and (answer := self._answer_question(stance, target)):
            return [*self._join(stance, target, room=False), *answer]
        opening = news or self._answer() or self._remark_on_table(stance, target)
        if joining:
            return [*opening, *self._join(stance, target, room=not opening)]
        case = self._case(stance, target)
        if case.line != "hunch" or self.random.random() < self.character.boldness + len(memory.speakers) / 8:
            return [*opening, case, pledge(target)]
        if target not in memory.speakers and not memory.challenge:
            return [*opening, about(target, "question", "ask")]
        return [*opening, case]

    def _suspect(self, news: list[Point], stance: Belief) -> Seat:
        """The stance cannot yet reflect a counter-claim that is only now being made."""
        accused = _accused_in(news)
        return accused if accused and accused in self.memory.others else self.role.suspect(stance, self.memory.others)

    def _follow_up(self, news: list[Point], stance: Belief) -> list[Point]:
        target, promised = self._suspect(news, stance), self.memory.pledges.get(self.memory.seat)
        points = news or (target == promised and self._answer_question(stance, target)) or self._answer()
        if target == promised or not (points or promised):
            return points
        explained = news or any(point.line == "answer-rival" for point in points)
        case = [] if explained else [self._case(stance, target, decisive=True)]
        return [*points, *case, pledge(target, "switch-vote", old=promised) if promised else pledge(target)]

    def _answer(self) -> list[Point]:
        if not self.memory.challenge:
            return []
        asker, kind = self.memory.challenge
        if self._first_time("answer", kind):
            acts = (Act(kind="answer", target_id=asker),) if kind == "question" else DENIAL
            return [self._alibi(asker) if kind == "accusation" else Point(f"answer-{kind}", {"asker": asker}, acts)]
        return [Point("heard-you", {"asker": asker})] if self._first_time("answer", "again") else []

    def _answer_question(self, stance: Belief, target: Seat) -> list[Point]:
        """With one's vote already plain, a question earns a second name."""
        if not self.memory.challenge or self.memory.challenge.kind != "question":
            return []
        asker = self.memory.challenge.seat
        rest = [seat for seat in self.memory.others if seat not in (target, asker)]
        if not rest or not self._first_time("answer", "question"):
            return []
        data = {"asker": asker, "target": self.role.suspect(stance, rest)}
        return [Point("answer-with-name", data, (Act(kind="answer", target_id=asker),))]

    def _alibi(self, asker: Seat) -> Point:
        memory = self.memory
        for seer, report in memory.reports.items():
            if report.get(memory.seat) is False and len(memory.reports) == 1 and seer != asker:
                return Point("answer-cleared", {"asker": asker, "seer": seer}, DENIAL)
        if (role := memory.claims.get(memory.seat, "villager")) != "villager":
            line = "answer-rival" if memory.claims.get(asker) == role else "answer-as-claimed"
            return Point(line, {"asker": asker, "role": role}, DENIAL)
        return Point("answer-accusation", {"asker": asker}, DENIAL)

    def _remark_on_table(self, stance: Belief, target: Seat) -> list[Point]:
        memory = self.memory
        if not memory.speakers:
            line = ("dawn-quiet", "dawn-death", "dawn-deaths")[min(len(memory.dawn), 2)]
            return [Point(line, {"dead": memory.dawn})]
        if memory.seat == memory.sheriff:
            return [Point("sheriff-sums-up", {})]
        if self.random.random() > 0.3 + 0.7 * self.character.talkativeness:
            return []
        friend = self.role.favourite(stance)
        if friend and friend != target:
            return [about(friend, "defense", "defend", accuser=memory.backers(friend)[0])]
        seers = [seer for seer in memory.reports if seer in memory.living]
        if len(seers) > memory.seer_count and memory.seat not in seers and max(stance.seer.values()) < 0.7:
            return [Point("two-seers", {"seers": seers})]
        seer = stance.trusted_seer
        if seer in memory.others and seer != target and len(memory.reports) == 1 and not self._endorsed(seer):
            return [about(seer, "endorsement", "trust-seer")]
        if len(memory.living) <= 5 and len(memory.speakers) == 1:
            return [Point("endgame", {"count": len(memory.living)})]
        return []

    def _endorsed(self, seat: Seat) -> bool:
        return any(deed.target == seat for deed in self.memory.defences)

    def _case(self, stance: Belief, target: Seat, *, decisive: bool = False) -> Point:
        """Each accuser of the day takes the next ground, so that the table does not say one thing nine times."""
        memory = self.memory
        accusers = [deed.seat for deed in memory.accusations if deed.day == memory.day and deed.target == target]
        allies = [seat for seat in accusers if seat != memory.seat]
        found = grounds(memory, stance, target)
        if len(found) > len(accusers) or (found and (decisive or not allies)):
            line, data = found[len(accusers) if len(found) > len(accusers) else 0]
            return about(target, "accusation", line, **data)
        if allies:
            return about(target, "accusation", "agree", ally=allies[0])
        return about(target, "accusation", "hunch" if memory.day == 1 else "by-elimination")

    def _join(self, stance: Belief, target: Seat, *, room: bool) -> list[Point]:
        """With the case already made, add a vote, and something new if there is any."""
        memory = self.memory
        vote = pledge(target, "join-vote", backers=memory.backers(target)[:3], count=len(memory.backers(target)))
        case = self._case(stance, target)
        rest = [seat for seat in memory.others if seat != target]
        if case.line == "agree" and rest:
            second = self.role.suspect(stance, rest)
            other_case = self._case(stance, second) if room and grounds(memory, stance, second) else None
            if other_case and other_case.line != "agree":
                return [vote, Point("one-more", {}), other_case]
            curious = room and self.random.random() < self.character.talkativeness
            return [vote, about(second, "question", "ask-next")] if curious else [vote]
        return [case, vote]

    def _whisper(self, stance: Belief) -> Remark | None:
        """A whisper uses up a turn, so it is rare before one has spoken aloud."""
        memory = self.memory
        may_skip = bool(memory.speakers) and memory.seat != memory.sheriff
        chance = 0.4 if memory.seat in memory.speakers else 0.1 * may_skip
        if len(memory.living) < 5 or self.random.random() > chance * (1.2 - self.character.trust):
            return None
        target = self.role.suspect(stance, memory.others)
        outsiders = [seat for seat in memory.others if seat != target and seat not in memory.pack]
        friend = min(outsiders, key=stance.wolf.__getitem__, default=None)
        if not friend or not self._first_time("whisper", memory.seat):
            return None
        points = [about(friend, "alliance-proposal", "whisper"), about(target, "accusation", "whisper-suspect")]
        return Remark(points, whisper_to=(friend,))

    def _plea(self, news: list[Point], stance: Belief, rivals: list[Seat]) -> list[Point]:
        target = self.role.suspect(stance, rivals)
        plea = Point("plea", {"target": target}, DENIAL)
        has_case = grounds(self.memory, stance, target)
        return [*news, plea, self._case(stance, target, decisive=True) if has_case else _borrow_vote(target)]

    def _last_words(self, news: list[Point], stance: Belief) -> list[Point]:
        memory = self.memory
        role = memory.claims.get(memory.seat, "villager")
        farewell = claim(memory, role, "last-villager") if role == "villager" else Point("last-power", {"role": role})
        target = self._suspect(news, stance)
        voted = any(ballot == (memory.day, target, memory.seat) for ballot in memory.ballots)
        return [*(news or [farewell]), about(target, "accusation", "last-voter" if voted else "last-suspect")]


def _borrow_vote(target: Seat) -> Point:
    return Point("voteless", {"target": target}, (Act(kind="request", move=target),))


def _accused_in(points: list[Point]) -> Seat | None:
    return next((act.target_id for point in points for act in point.acts if act.kind == "accusation"), None)
