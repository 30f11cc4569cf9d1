from world.events import EVERYONE, Seat, confidential, secret
from world.game import Game, Result, Script, Table
from world.games.avalon.options import LADY_QUESTS, QUESTS_TO_WIN, AvalonOptions, AvalonSetup
from world.games.avalon.roles import EVIL, GOOD, ROLES, count_roles, evil_but, first_sights
from world.games.avalon.tools import APPROVE, ASSASSINATE, CARD, CARDS, FAIL, INSPECT, PROPOSE, SUCCESS, VOTE, VOTES
from world.questions import Question, Several, Talk, Tool
from world.wording import say


class Avalon(Game[AvalonOptions]):
    id = "avalon"
    title = "Avalon"
    summary = "Loyal knights pick teams for five quests, with traitors among them. Merlin knows who, and dare not say."
    sizes, usual_size = range(5, 11), 7
    options_model = AvalonOptions
    setup_model = AvalonSetup
    discloses = ("deck", "role", "allies", "vision", "dagger", "leader", "quest", "assassination", "verdict")

    @classmethod
    def tools_for(cls, table: Table) -> tuple[Tool, ...]:
        return (PROPOSE, VOTE, CARD, ASSASSINATE, *([INSPECT] if table.options.lady else []))

    def play(self) -> Script[Result]:
        self.deal()
        self.seat_first_leader()
        while True:
            self.round += 1
            team = yield from self.choose_team()
            if not team:
                return self.verdict(EVIL, "The table could not agree on a team. Evil wins.")
            yield from self.quest(team)
            if self.results.count(FAIL) == QUESTS_TO_WIN:
                return self.verdict(EVIL, "Three quests have failed. Evil wins.")
            if self.results.count(SUCCESS) == QUESTS_TO_WIN:
                return (yield from self.hunt_merlin())
            yield Talk(
                tuple(team), EVERYONE, say("You were on the quest. Tell the table what you make of it."), "quest"
            )
            if self.options.lady and self.round in LADY_QUESTS:
                yield from self.consult_lady()

    def deal(self) -> None:
        deck = self.setup.roles or self.random.sample(self.options.deck, len(self.seats))
        self.roles: dict[Seat, str] = dict(zip(self.seats, deck, strict=True))
        self.results: list[str] = []
        self.tell(EVERYONE, "deck", "The roles in play: {counts}.", counts=count_roles(deck))
        self.events += first_sights(self.roles)

    def seat_first_leader(self) -> None:
        self.leader: Seat = self.setup.leader or self.random.choice(self.seats)
        self.tell(EVERYONE, "leader", "{seat} leads first.", seat=self.leader)
        self.lady_holders: list[Seat] = []
        if self.options.lady:
            self.hand_lady(self.around(self.leader)[-1])

    def choose_team(self) -> Script[list[Seat]]:
        """Empty if every proposal is rejected."""
        size, limit = self.options.team_sizes[self.round - 1], self.options.rejections
        for attempt in range(1, limit + 1):
            speakers = self.around(self.leader)
            leader, self.leader = speakers[:2]
            facts = {"leader": leader, "size": size, "attempt": attempt, "limit": limit}
            self.begin("proposal", "Quest {round}, proposal {attempt} of {limit}: {leader} leads", **facts)
            offer = PROPOSE.offer(target_ids=Several(self.seats, size, size))
            moves = yield Question((leader,), EVERYONE, say("Propose a team of {size}.", size=size), (offer,))
            team = [seat for seat in self.seats if seat in moves[leader].args["target_ids"]]
            yield Talk(speakers, EVERYONE, say("Should {team} go on the quest?", team=team), "team", discussion=True)
            if (yield from self.vote(leader, team, attempt)):
                return team
        return []

    def vote(self, leader: Seat, team: list[Seat], attempt: int) -> Script[bool]:
        last = attempt == self.options.rejections
        prompt = "Send {team}? If this team is rejected, evil wins." if last else "Send {team}?"
        votes = yield Question(self.seats, EVERYONE, say(prompt, team=team), (VOTE.offer(choice=VOTES),))
        ayes = [seat for seat, move in votes.items() if move.args["choice"] == APPROVE]
        yes, no = len(ayes), len(self.seats) - len(ayes)
        text = "The team is approved, {yes} to {no}." if yes > no else "The team is rejected: {yes} for, {no} against."
        facts = {"leader": leader, "team": team, "attempt": attempt, "ayes": ayes}
        self.tell(EVERYONE, "tally", text, yes=yes, no=no, approved=yes > no, **facts)
        return yes > no

    def quest(self, team: list[Seat]) -> Script[None]:
        needed = self.options.fails_needed(self.round)
        self.begin("quest", "Quest {round}: {team} set out", team=team, needed=needed)
        prompt = say("Play your card. Fails needed to sink this quest: {needed}.", needed=needed)
        hands = {GOOD: (CARD.offer(choice=(SUCCESS,)),), EVIL: (CARD.offer(choice=CARDS),)}
        cards = yield [Question((seat,), secret(seat), prompt, hands[self.side(seat)]) for seat in team]
        fails = sum(move.args["choice"] == FAIL for move in cards.values())
        self.results.append(FAIL if fails >= needed else SUCCESS)
        text = (
            "Quest {quest} fails. Fail cards: {fails}. Good {good}, evil {evil}."
            if fails >= needed
            else "Quest {quest} succeeds. Fail cards: {fails}. Good {good}, evil {evil}."
        )
        score = {GOOD: self.results.count(SUCCESS), EVIL: self.results.count(FAIL)}
        self.tell(EVERYONE, "quest", text, quest=self.round, team=team, fails=fails, result=self.results[-1], **score)

    def consult_lady(self) -> Script[None]:
        holder = self.lady_holders[-1]
        self.begin("lady", "{holder} consults the Lady of the Lake", holder=holder)
        offer = INSPECT.offer(target_id=tuple(seat for seat in self.seats if seat not in self.lady_holders))
        moves = yield Question((holder,), EVERYONE, say("Whose side do you want to learn?"), (offer,))
        target = moves[holder].args["target_id"]
        self.tell(
            secret(holder), "vision", "The Lady shows that {seat} is {side}.", seat=target, side=self.side(target)
        )
        self.hand_lady(target)
        prompt = say("Only {holder} knows what the Lady showed of {target}. Speak of it.", holder=holder, target=target)
        yield Talk((holder, target), EVERYONE, prompt, "lady", in_turn=True)

    def hand_lady(self, seat: Seat) -> None:
        self.lady_holders.append(seat)
        self.tell(EVERYONE, "lady", "{seat} holds the Lady of the Lake.", seat=seat)

    def hunt_merlin(self) -> Script[Result]:
        if "merlin" not in self.roles.values():
            return self.verdict(GOOD, "Three quests have succeeded. Good wins.")
        self.begin("assassination", "Evil has one last chance: to find Merlin", hidden=True)
        killer = self.setup.assassin or min(evil_but(self.roles), key=lambda seat: list(ROLES).index(self.roles[seat]))
        allies = evil_but(self.roles, "oberon")
        # Oberon is a stranger to the end: he is not in the conference, and with the dagger he decides alone.
        plotters = [seat for seat in allies if seat != killer] if killer in allies else []
        self.tell(secret(killer, *plotters), "dagger", "{seat} holds the dagger.", seat=killer)
        if plotters:
            yield Talk((*plotters, killer), confidential(killer, *plotters), say("Who is Merlin?"), "merlin")
        offer = ASSASSINATE.offer(target_id=tuple(seat for seat in self.seats if seat != killer))
        moves = yield Question((killer,), secret(killer), say("Name Merlin, and evil wins."), (offer,))
        target = moves[killer].args["target_id"]
        hit = self.roles[target] == "merlin"
        self.begin("reckoning", "The dagger falls")
        self.tell(EVERYONE, "assassination", "{seat} strikes at {target}.", seat=killer, target=target, hit=hit)
        if hit:
            return self.verdict(EVIL, "The dagger has found Merlin. Evil wins.")
        return self.verdict(GOOD, "The dagger has missed Merlin. Good wins.")

    def verdict(self, side: str, text: str) -> Result:
        self.tell(EVERYONE, "verdict", text, side=side, roles=self.roles)
        return self.won_by(seat for seat in self.seats if self.side(seat) == side)

    def side(self, seat: Seat) -> str:
        return ROLES[self.roles[seat]].side

    def around(self, seat: Seat) -> tuple[Seat, ...]:
        at = self.seats.index(seat)
        return self.seats[at:] + self.seats[:at]


GAME = Avalon
