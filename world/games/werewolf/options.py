from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, Self

from pydantic import Field

from world.game import Listed, Options, Setup, Table
from world.games.werewolf.decks import DECKS
from world.games.werewolf.roles import ROLES, WOLVES, RoleName
from world.wording import Phrase, say


def check_deck(deck: Sequence[str], seats: int) -> None:
    wolves = sum(ROLES[role].side == WOLVES for role in deck)
    if len(deck) != seats:
        raise ValueError(f"The deck has {len(deck)} roles for {seats} seats.")
    if not wolves:
        raise ValueError("The deck needs a wolf.")
    if wolves * 2 >= seats:
        raise ValueError(f"Wolves must be fewer than half the table, and {wolves} of {seats} is not.")


class WerewolfOptions(Options):
    deck: Listed[RoleName] = Field((), description="One role a seat. Empty deals the usual deck for the table.")
    win: Literal["parity", "side"] | None = Field(
        None, description="How wolves win: by parity, or by killing a side. The default is side from 9 seats."
    )
    witch_self_save: Literal["never", "first-night", "always"] = Field(
        "first-night", description="When the witch may cure herself."
    )
    reveal_roles: bool = Field(False, description="Show a seat's role when it dies.")
    max_days: int = Field(12, ge=1, le=200, description="The game is a draw after this day.")

    def fitted(self, seats: int) -> Self:
        deck: tuple[str, ...] = self.deck or tuple(Counter(DECKS[seats]).elements())
        check_deck(deck, seats)
        return self.model_copy(update={"deck": deck, "win": self.win or ("side" if seats >= 9 else "parity")})

    def rules(self, seats: int) -> Iterator[Phrase]:
        counts = {role: self.deck.count(role) for role in ROLES if role in self.deck}
        yield say("Roles are dealt in secret: {counts}.", counts=counts)
        yield say("The village wins when no wolf lives. A side wins together, its dead included.")
        if self.win == "parity":
            yield say("The wolves win when they are as many as all the others alive.")
        else:
            yield say(
                "The wolves win when all plain villagers are dead, or all of the village's special roles are. "
                "Equal numbers alone do not end the game."
            )
        yield say("If both sides would win at once, the wolves do. After day {days} it is a draw.", days=self.max_days)
        yield say(
            "Night comes first. The wolves talk in private, then each picks a victim; the most picked dies, and a tie "
            "falls by lot. A seat killed tonight still acts tonight. Dawn names the dead, but never a cause or a save."
        )
        yield say(
            "By day the living talk, then vote in secret; the votes are then shown, and the most voted is exiled "
            "and has last words. In a tie, the tied speak again and the others vote among them. A second tie exiles "
            "nobody."
        )
        yield from (say(ROLES[role].power) for role in counts)
        if "witch" in counts:
            yield _SELF_SAVE[self.witch_self_save]
        yield say("The roles of the dead are shown.") if self.reveal_roles else say("The dead keep their roles secret.")


_SELF_SAVE = {
    "never": say("The witch may not cure herself."),
    "first-night": say("The witch may cure herself on the first night only."),
    "always": say("The witch may cure herself."),
}


class WerewolfSetup(Setup):
    roles: Listed[RoleName] = ()

    def check(self, table: Table) -> None:
        if self.roles:
            check_deck(self.roles, len(table.seats))
