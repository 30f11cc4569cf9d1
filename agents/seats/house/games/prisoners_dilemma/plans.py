"""The classic strategies. Each gives its next move, and the true reason for it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from seats.character import Character

COOPERATE, DEFECT = "cooperate", "defect"


@dataclass
class Match:
    rounds: int
    mine: list[str] = field(default_factory=list)
    theirs: list[str] = field(default_factory=list)

    @property
    def left(self) -> int:
        """Rounds still to play, this one included."""
        return self.rounds - len(self.mine)


Choice = tuple[str, str]
Plan = Callable[[Match, Random], Choice]
OPENING = COOPERATE, "I open with cooperation, to see whether {rival} returns it."


def tit_for_tat(match: Match, random: Random) -> Choice:
    if not match.theirs:
        return OPENING
    if match.theirs[-1] == DEFECT:
        return DEFECT, "{rival} defected last round, and I answer in kind."
    return COOPERATE, "{rival} cooperated last round, and I answer in kind."


def generous_tit_for_tat(match: Match, random: Random) -> Choice:
    if match.theirs[-1:] == [DEFECT] and random.random() < 1 / 3:
        return COOPERATE, "{rival} defected, but one of us has to end a feud."
    return tit_for_tat(match, random)


def suspicious_tit_for_tat(match: Match, random: Random) -> Choice:
    return tit_for_tat(match, random) if match.theirs else (DEFECT, "I take no risk until {rival} has taken one.")


def grim_trigger(match: Match, random: Random) -> Choice:
    if DEFECT in match.theirs:
        return DEFECT, "{rival} has defected on me, and I never forgive that."
    return tit_for_tat(match, random)


def pavlov(match: Match, random: Random) -> Choice:
    if not match.theirs:
        return OPENING
    if match.theirs[-1] == COOPERATE:
        return match.mine[-1], "My last move paid well, so I repeat it."
    return COOPERATE if match.mine[-1] == DEFECT else DEFECT, "My last move paid badly, so I switch."


def prober(match: Match, random: Random) -> Choice:
    played = len(match.mine)
    if played == 1:
        return DEFECT, "I am testing whether {rival} hits back."
    if played == 2 or (played == 3 and match.theirs[2] == DEFECT and match.theirs[1] == COOPERATE):
        return COOPERATE, "I provoked {rival} on purpose, and now I make up for it."
    if played > 2 and DEFECT not in match.theirs[:3]:
        return DEFECT, "{rival} did not punish my test, so I keep taking."
    return tit_for_tat(match, random)


def end_game_defector(match: Match, random: Random) -> Choice:
    if match.left <= (2 if match.rounds > 4 else 1):
        return DEFECT, "The game ends too soon for {rival} to make me regret this."
    return tit_for_tat(match, random)


def always_defect(match: Match, random: Random) -> Choice:
    return DEFECT, "Whatever {rival} does, defecting pays me more this round."


def plan_for(character: Character) -> Plan:
    if character.honesty < 0.45:
        if character.trust < 0.2:
            return always_defect
        return prober if character.boldness > 0.6 else end_game_defector
    if character.volatility > 0.65:
        return grim_trigger if character.trust < 0.5 else pavlov
    if character.trust < 0.25:
        return suspicious_tit_for_tat
    return generous_tit_for_tat if character.trust > 0.65 else tit_for_tat
