from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field

from world.events import Seat
from world.game import Listed, Options, Setup, Table
from world.games.avalon.roles import EVIL_SEATS, ROLES, RoleName, check_deck, count_roles, evil_but, usual_deck
from world.wording import Phrase, say

QUESTS_TO_WIN = 3
LADY_QUESTS = (2, 3, 4)
_TEAM_SIZES = {5: (2, 3, 2, 3, 3), 6: (2, 3, 4, 3, 4), 7: (2, 3, 3, 4, 4)} | dict.fromkeys((8, 9, 10), (3, 4, 4, 5, 5))


class AvalonOptions(Options):
    deck: Listed[RoleName] = Field((), description="One role a seat. Empty deals the usual deck for the table.")
    lady: bool | None = Field(None, description="Play with the Lady of the Lake. The default is on from 7 seats.")
    team_sizes: Listed[Annotated[int, Field(ge=2, le=10)]] = Field(
        (), description="How many go on each of the five quests. Empty takes the usual sizes for the table."
    )
    fourth_quest_fails: int | None = Field(
        None, ge=1, le=2, description="How many fail cards sink quest 4. The default is 2 from 7 seats."
    )
    rejections: int = Field(5, ge=1, le=10, description="This many rejected teams in one quest give evil the game.")

    def fitted(self, seats: int) -> Self:
        deck, sizes = self.deck or usual_deck(seats), self.team_sizes or _TEAM_SIZES[seats]
        check_deck(deck, seats)
        good = seats - EVIL_SEATS[seats]
        if len(sizes) != 5 or max(sizes) > good:
            raise ValueError(f"There must be five team sizes, and none above the {good} good seats.")
        lady = seats >= 7 if self.lady is None else self.lady
        fails = self.fourth_quest_fails or (2 if seats >= 7 else 1)
        return self.model_copy(update={"deck": deck, "lady": lady, "team_sizes": sizes, "fourth_quest_fails": fails})

    def fails_needed(self, quest: int) -> int:
        return (quest == 4 and self.fourth_quest_fails) or 1

    def identities(self) -> dict[str, str]:
        return {role: ROLES[role].side for role in count_roles(self.deck)}

    def rules(self, seats: int) -> Iterator[Phrase]:
        counts = count_roles(self.deck)
        yield say("Roles are dealt in secret: {counts}.", counts=counts)
        yield say("{evil} seats are evil. Unless a role says otherwise, they know each other.", evil=EVIL_SEATS[seats])
        yield from (say(ROLES[role].power) for role in counts)
        yield say("Good needs three of five quests to succeed. Evil wins if three fail. A side wins together.")
        yield say("The teams for the quests have {sizes} members, in that order.", sizes=self.team_sizes)
        yield say(
            "The leader proposes a team, and need not be on it. All talk, then vote in secret, and the votes are "
            "shown. More than half must approve. After every proposal the next seat leads."
        )
        yield say("Evil wins at once if the teams rejected in one quest reach {limit}.", limit=self.rejections)
        yield say(
            "Each member of an approved team plays a secret card. Good must play success; evil may play success or "
            "fail. Only the number of fails is shown, and one sinks the quest."
        )
        if self.fails_needed(4) > 1:
            yield say("Quest 4 is the exception: it takes two fails to sink it.")
        if self.lady:
            yield say(
                "The Lady of the Lake starts with the seat before the first leader. After quests 2, 3 and 4 her holder "
                "picks a seat that has not held her, learns its true side in secret, and passes her to it. The holder "
                "may lie about what she showed."
            )
        if "merlin" in counts:
            yield say(
                "After three successes, the evil seats that know each other confer, and the one with the dagger "
                "(usually the assassin) names another seat. If that seat is Merlin, evil wins instead."
            )


class AvalonSetup(Setup):
    roles: Listed[RoleName] = ()
    leader: Seat | None = None
    assassin: Seat | None = None

    def check(self, table: Table) -> None:
        if self.roles:
            check_deck(self.roles, len(table.seats))
        if self.leader not in (None, *table.seats):
            raise ValueError("The leader must be a seat at the table.")
        if self.assassin not in (None, *evil_but(dict(zip(table.seats, self.roles, strict=False)))):
            raise ValueError("The assassin must be a seat that the setup's roles make evil.")
