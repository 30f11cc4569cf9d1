"""The roles, the legal decks, and what each role is shown before the first quest."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from world.events import Event, Seat, secret

GOOD, EVIL = "good", "evil"
RoleName = Literal["merlin", "percival", "servant", "assassin", "morgana", "mordred", "minion", "oberon"]


class Role(NamedTuple):
    side: str
    power: str


# The dagger goes to the first evil role here that is in play.
ROLES = {
    "merlin": Role(GOOD, "Merlin is good, and sees every evil seat except Mordred."),
    "percival": Role(GOOD, "Percival is good, and sees Merlin and Morgana without knowing which is which."),
    "servant": Role(GOOD, "A servant is good, and sees nobody."),
    "assassin": Role(EVIL, "The assassin is evil."),
    "morgana": Role(EVIL, "Morgana is evil, and looks like Merlin to Percival."),
    "mordred": Role(EVIL, "Mordred is evil, and hidden from Merlin."),
    "minion": Role(EVIL, "A minion is evil, with no other power."),
    "oberon": Role(EVIL, "Oberon is evil, but does not know the other evil seats, and they do not know him."),
}
EVIL_SEATS = {5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4}
_USUAL_EVIL = {
    5: ("assassin", "morgana"),
    6: ("assassin", "morgana"),
    7: ("assassin", "morgana", "oberon"),
    8: ("assassin", "morgana", "minion"),
    9: ("assassin", "morgana", "mordred"),
    10: ("assassin", "morgana", "mordred", "oberon"),
}


def usual_deck(seats: int) -> tuple[str, ...]:
    return ("merlin", "percival", *["servant"] * (seats - EVIL_SEATS[seats] - 2), *_USUAL_EVIL[seats])


def check_deck(deck: Sequence[str], seats: int) -> None:
    if len(deck) != seats:
        raise ValueError(f"The deck has {len(deck)} roles for {seats} seats.")
    evil = sum(ROLES[role].side == EVIL for role in deck)
    if evil != EVIL_SEATS[seats]:
        raise ValueError(f"A table of {seats} needs {EVIL_SEATS[seats]} evil roles, not {evil}.")


def count_roles(deck: Sequence[str]) -> dict[str, int]:
    """In a fixed order, so that it says nothing of who holds what."""
    return {role: deck.count(role) for role in ROLES if role in deck}


def evil_but(roles: Mapping[Seat, str], hidden: str = "") -> list[Seat]:
    return [seat for seat, role in roles.items() if ROLES[role].side == EVIL and role != hidden]


def first_sights(roles: Mapping[Seat, str]) -> Iterator[Event]:
    allies, unveiled = evil_but(roles, "oberon"), evil_but(roles, "mordred")
    wizards = [seat for seat, role in roles.items() if role in ("merlin", "morgana")]
    for seat, role in roles.items():
        card = {"seat": seat, "role": role, "side": ROLES[role].side}
        yield Event("role", secret(seat), 0, "{seat} is dealt a role: {role}, on the side of {side}.", card)
    if len(allies) > 1:
        yield Event("allies", secret(*allies), 0, "{seats} know each other as evil.", {"seats": allies, "side": EVIL})
    for seat, role in roles.items():
        if role == "merlin" and unveiled:
            yield Event("vision", secret(seat), 0, "Merlin sees evil in {seats}.", {"seats": unveiled, "side": EVIL})
        elif role == "percival" and wizards:
            yield Event("vision", secret(seat), 0, "Percival sees the look of Merlin on {seats}.", {"seats": wizards})
