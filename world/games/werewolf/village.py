"""Who is who, who lives, and who has won."""

from collections.abc import Sequence
from itertools import filterfalse

from world.events import EVERYONE, Seat, secret
from world.game import Game
from world.games.werewolf.options import WerewolfOptions
from world.games.werewolf.roles import ROLES, VILLAGE, WOLVES


class Decided(Exception):
    """Ends the script from wherever a death settles the game."""

    def __init__(self, side: str) -> None:
        self.side = side


class Village(Game[WerewolfOptions]):
    def deal(self) -> None:
        roles = self.setup.roles or self.random.sample(self.options.deck, len(self.seats))
        self.roles: dict[Seat, str] = dict(zip(self.seats, roles, strict=True))
        self.sides = {seat: ROLES[role].side for seat, role in self.roles.items()}
        self.cast: dict[str, list[Seat]] = {}  # the living holders of each role that was dealt
        for seat, role in self.roles.items():
            self.cast.setdefault(role, []).append(seat)
            self.tell(secret(seat), "role", "{seat} is dealt the {role}.", seat=seat, role=role, side=self.sides[seat])
        self.living = self.seats
        self.wolves = tuple([seat for seat in self.seats if self.sides[seat] == WOLVES])
        villagers = set(self.holders("villager"))
        specials = {seat for seat in self.seats if self.sides[seat] == VILLAGE} - villagers
        self._camps = [camp for camp in (villagers, specials) if camp]

        self.sheriff: Seat | None = None
        self.potions = {seat: {"save", "poison"} for seat in self.holders("witch")}
        self.aims: dict[Seat, Seat] = {}  # whom each guard, wolf beauty and nightmare chose in the latest night
        self.duellists: list[Seat] = []
        self.voteless: list[Seat] = []
        self.exiled_jesters: list[Seat] = []
        self._introduce_wolves()

    def _introduce_wolves(self) -> None:
        pack = self.pack()
        self.tell(secret(*pack), "allies", "The pack is {seats}.", seats=pack, side=WOLVES)
        if len(pack) < len(self.wolves):
            hidden = secret(*self.holders("hidden-wolf"))
            self.tell(hidden, "allies", "The wolves are {seats}.", seats=self.wolves, side=WOLVES)

    def holders(self, role: str) -> Sequence[Seat]:
        return self.cast.get(role, ())

    def others(self, seat: Seat) -> tuple[Seat, ...]:
        return without(self.living, (seat,))

    def living_wolves(self) -> tuple[Seat, ...]:
        return tuple(filter(self.living.__contains__, self.wolves))

    def pack(self) -> tuple[Seat, ...]:
        """The wolves that hunt."""
        wolves = self.living_wolves()
        return without(wolves, self.holders("hidden-wolf")) or wolves

    def reveal(self, seat: Seat, text: str) -> None:
        self.tell(EVERYONE, "role", text, seat=seat, role=self.roles[seat], side=self.sides[seat])

    def check(self) -> None:
        wolves = len(self.living_wolves())
        if self.options.win == "parity":
            wolves_win = wolves * 2 >= len(self.living)
        else:
            wolves_win = any(camp.isdisjoint(self.living) for camp in self._camps)
        if wolves_win:
            self.tell(EVERYONE, "verdict", "The wolves have taken the village.", side=WOLVES)
            raise Decided(WOLVES)
        if not wolves:
            self.tell(EVERYONE, "verdict", "The last wolf is dead. The village is safe.", side=VILLAGE)
            raise Decided(VILLAGE)


def without(seats: tuple[Seat, ...], left_out: Sequence[Seat | None]) -> tuple[Seat, ...]:
    return tuple(filterfalse(left_out.__contains__, seats)) if left_out else seats
