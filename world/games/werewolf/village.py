"""Who is who and who lives, and what follows a death."""

from collections.abc import Mapping

from world.events import EVERYONE, Seat, secret
from world.game import Game, Script
from world.games.werewolf.options import WerewolfOptions
from world.games.werewolf.roles import ROLES, VILLAGE, WOLVES
from world.games.werewolf.tools import SHOOT
from world.questions import PASS, Question, Talk
from world.wording import say


class Decided(Exception):
    """Ends the script from wherever a death settles the game."""

    def __init__(self, side: str) -> None:
        self.side = side


class Village(Game[WerewolfOptions]):
    def deal(self) -> None:
        roles = self.setup.roles or self.random.sample(self.options.deck, len(self.seats))
        self.roles: dict[Seat, str] = dict(zip(self.seats, roles, strict=True))
        self.living = self.seats
        self.potions = {seat: {"save", "poison"} for seat in self.holders("witch")}
        self.wolves = tuple(seat for seat in self.seats if self.side(seat) == WOLVES)
        villagers = set(self.holders("villager"))
        specials = {seat for seat in self.seats if self.side(seat) == VILLAGE} - villagers
        self._camps = [camp for camp in (villagers, specials) if camp]
        for seat, role in self.roles.items():
            self.tell(secret(seat), "role", "{seat} is dealt the {role}.", seat=seat, role=role, side=self.side(seat))
        self.tell(secret(*self.wolves), "allies", "The wolves are {seats}.", seats=self.wolves, side=WOLVES)

    def side(self, seat: Seat) -> str:
        return ROLES[self.roles[seat]].side

    def holders(self, role: str) -> list[Seat]:
        return [seat for seat in self.living if self.roles[seat] == role]

    def others(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple([other for other in self.living if other != seat])

    def kill(self, causes: Mapping[Seat, str]) -> Script[None]:
        """One batch of deaths. The game is checked before anyone has last words or a shot."""
        dead = [seat for seat in self.living if seat in causes]
        self.living = tuple([seat for seat in self.living if seat not in causes])
        for seat in dead:
            self.tell(EVERYONE, "out", "", seat=seat)
            if self.options.reveal_roles:
                role, side = self.roles[seat], self.side(seat)
                self.tell(EVERYONE, "role", "{seat} was the {role}.", seat=seat, role=role, side=side)
        self._check()
        for seat in dead:
            if causes[seat] == "exile":
                yield Talk((seat,), EVERYONE, say("You are exiled. Say your last words."), "last-words")
            if SHOOT in ROLES[self.roles[seat]].tools and causes[seat] != "poison":
                yield from self._shoot(seat)

    def _shoot(self, seat: Seat) -> Script[None]:
        offers = (SHOOT.offer(target_id=self.living), PASS)
        moves = yield Question((seat,), secret(seat), say("You are dying. Do you shoot?"), offers)
        if target := moves[seat].args.get("target_id"):
            self.tell(EVERYONE, "shot", "{seat} shoots {target_id} dead.", seat=seat, target_id=target)
            yield from self.kill({target: "shot"})

    def _check(self) -> None:
        living = set(self.living)
        wolves = len(living.intersection(self.wolves))
        if self.options.win == "parity":
            wolves_win = wolves * 2 >= len(living)
        else:
            wolves_win = any(camp.isdisjoint(living) for camp in self._camps)
        if wolves_win:
            self.tell(EVERYONE, "verdict", "The wolves have taken the village.", side=WOLVES)
            raise Decided(WOLVES)
        if not wolves:
            self.tell(EVERYONE, "verdict", "The last wolf is dead. The village is safe.", side=VILLAGE)
            raise Decided(VILLAGE)
