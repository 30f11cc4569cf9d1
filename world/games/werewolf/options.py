from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, Self

from pydantic import Field

from world.game import Listed, Options, Setup, Table
from world.games.werewolf.decks import DECKS
from world.games.werewolf.roles import ROLES, VILLAGE, WOLVES, RoleName
from world.wording import Phrase, say


def check_deck(deck: Sequence[str], seats: int) -> None:
    wolves = sum(ROLES[role].side == WOLVES for role in deck)
    if len(deck) != seats:
        raise ValueError(f"The deck has {len(deck)} roles for {seats} seats.")
    if not wolves:
        raise ValueError("The deck needs a wolf.")
    if not any(ROLES[role].side == VILLAGE for role in deck):
        raise ValueError("The deck needs a role on the village's side.")
    if wolves * 2 >= seats:
        raise ValueError(f"Wolves must be fewer than half the table, and {wolves} of {seats} is not.")


class WerewolfOptions(Options):
    deck: Listed[RoleName] = Field((), description="One role a seat. Empty deals the usual deck for the table.")
    win: Literal["parity", "side"] | None = Field(
        None, description="How wolves win: by parity, or by killing a side. The default is side from 9 seats."
    )
    sheriff: bool | None = Field(None, description="Elect a sheriff on the first day. The default is on from 9 seats.")
    sheriff_votes: float = Field(1.5, ge=1, le=3, description="How much the sheriff's vote counts.")
    self_destruct: bool = Field(False, description="Let a wolf reveal itself and die, to end a day with no vote.")
    witch_self_save: Literal["never", "first-night", "always"] = Field(
        "first-night", description="When the witch may cure herself."
    )
    reveal_roles: bool = Field(False, description="Show a seat's role when it dies.")
    max_days: int = Field(12, ge=1, le=200, description="The game is a draw after this day.")

    def fitted(self, seats: int) -> Self:
        deck: tuple[str, ...] = self.deck or tuple(Counter(DECKS[seats]).elements())
        check_deck(deck, seats)
        win = self.win or ("side" if seats >= 9 else "parity")
        sheriff = seats >= 9 if self.sheriff is None else self.sheriff
        return self.model_copy(update={"deck": deck, "win": win, "sheriff": sheriff})

    def identities(self) -> dict[str, str]:
        return {name: role.side for name, role in ROLES.items() if name in self.deck}

    def rules(self, seats: int) -> Iterator[Phrase]:
        counts = {role: self.deck.count(role) for role in self.identities()}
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
        if self.sheriff:
            yield from self._sheriff_rules()
        yield from self._interactions()
        yield say("The roles of the dead are shown.") if self.reveal_roles else say("The dead keep their roles secret.")

    def _sheriff_rules(self) -> Iterator[Phrase]:
        yield say(
            "On day 1, before the night's dead are named, anyone may stand for sheriff. The candidates speak and may "
            "withdraw, and those who never stood vote. A lone candidate wins at once. In a tie, the tied speak again "
            "and the same voters choose among them. With a second tie, no candidates or no votes, there is no sheriff."
        )
        yield say(
            "The sheriff speaks last, and has a vote that counts {votes}. A sheriff who dies, by day or by night, "
            "passes the badge on or destroys it.",
            votes=self.sheriff_votes,
        )
        if "idiot" in self.deck:
            yield say("A revealed idiot cannot hold the badge, and must pass it on or destroy it.")

    def _interactions(self) -> Iterator[Phrase]:
        deck = self.deck
        if "guard" in deck and "witch" in deck:
            yield say("A victim who is both guarded and cured dies. The guard is no help against poison.")
        if shooters := deck.count("hunter") + deck.count("wolf-king"):
            yield say("A death that ends the game allows no shot.")
        if shooters > 1:
            yield say("A seat that is shot may fire its own shot in turn.")
        if self.self_destruct:
            yield say("After the day's talk, any wolf may self-destruct: it is revealed and dies, and nobody votes.")
        if self.self_destruct or deck.count("white-wolf-king") > 1:
            yield say("If several wolves choose to self-destruct, only the first in seat order does.")
        if "knight" in deck and (self.self_destruct or "white-wolf-king" in deck):
            yield say("If a wolf self-destructs, that day's duel is not fought, and the knight keeps it.")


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
