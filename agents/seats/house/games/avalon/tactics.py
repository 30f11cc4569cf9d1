"""How a house player picks teams, votes, plays its card and hunts Merlin."""

from collections.abc import Sequence
from itertools import combinations
from math import exp
from random import Random

from seats.character import Character
from seats.house.games.avalon.memory import Memory
from seats.house.games.avalon.suspicion import Suspicion
from world.events import Seat
from world.games.avalon.options import QUESTS_TO_WIN
from world.games.avalon.roles import EVIL, GOOD


class Tactics:
    def __init__(self, memory: Memory, character: Character, random: Random) -> None:
        self.memory, self.character, self.random = memory, character, random
        self.others = [seat for seat in memory.table.seats if seat != memory.seat]

    def pick_team(self) -> list[Seat]:
        memory = self.memory
        view = memory.truth() if memory.side == GOOD and self._shows_hand() else memory.cover()
        teams = self._teams()
        if memory.side == EVIL:
            teams = [team for team in teams if self._doomed(team)] or teams
        return max(teams, key=lambda team: view.safety(team, memory.needed) * self.random.uniform(0.9, 1))

    def approves(self) -> bool:
        memory = self.memory
        if memory.last_chance or memory.leader == memory.seat:
            return True
        if not self._shows_hand():
            return self._good_enough(memory.cover())
        return self._doomed(memory.team) if memory.side == EVIL else self._good_enough(memory.truth())

    def sabotages(self) -> bool:
        """Allies on one quest leave the fails to the first in seat order, so as not to show their number."""
        memory = self.memory
        aboard = [seat for seat in memory.known(EVIL) if seat in memory.team]
        if memory.side == GOOD or not self._doomed(memory.team):
            return False
        if memory.match_point:
            return True
        lies_low = not memory.quests and self.random.random() > 0.2 + self.character.boldness * 0.6
        return memory.seat in aboard[: memory.needed] and not lies_low

    def most_in_doubt(self, seats: Sequence[Seat]) -> Seat:
        view = self.memory.truth() if self.memory.side == GOOD else self.memory.cover()
        return min(seats, key=lambda seat: abs(view.of(seat) - 0.5) + self.random.uniform(0, 0.05))

    def reported_side(self, target: Seat) -> str:
        """With the Lady, evil shields its own, and frames the good when it has the nerve."""
        memory = self.memory
        if memory.side == GOOD:
            return memory.sides[target]
        frames = memory.sides[target] == GOOD and self.random.random() > 0.3 + self.character.honesty * 0.6
        return EVIL if frames else GOOD

    def merlin_odds(self) -> dict[Seat, float]:
        """Merlin is the good seat whose votes and teams were right too often."""
        memory, view = self.memory, self.memory.truth()
        insight = dict.fromkeys(self.others, 0.0)
        for tally in memory.tallies:
            clean = view.safety(tally["team"], 1) - 0.5
            insight[tally["leader"]] = insight.get(tally["leader"], 0) + clean
            for seat in self.others:
                insight[seat] += clean if seat in tally["ayes"] else -clean
        odds = {seat: (1 - view.of(seat)) * exp(insight[seat] * 0.22) for seat in self.others}
        total = sum(odds.values())
        return {seat: weight / total for seat, weight in odds.items()}

    def likeliest_merlin(self) -> Seat:
        odds, hunches = self.merlin_odds(), self.memory.hunches
        return max(odds, key=lambda seat: odds[seat] * (1 + 0.2 * hunches.count(seat)) * self.random.uniform(0.3, 1))

    def _shows_hand(self) -> bool:
        """Whether to act on secret knowledge. Merlin and evil often play the servant, until the game is at stake."""
        memory = self.memory
        if memory.side == EVIL:
            return self.random.random() < (0.7 if memory.match_point else 0.35) + self.character.boldness * 0.3
        if memory.role != "merlin" or memory.score(EVIL) == QUESTS_TO_WIN - 1:
            return True
        return self.random.random() < 0.35 + self.character.boldness * 0.3

    def _teams(self) -> list[list[Seat]]:
        memory = self.memory
        return [list(team) for team in combinations(memory.table.seats, memory.size) if memory.seat in team]

    def _doomed(self, team: Sequence[Seat]) -> bool:
        return self.memory.truth().safety(team, self.memory.needed) < 0.5

    def _good_enough(self, view: Suspicion) -> bool:
        """Compared with the best team it could name itself. Standards fall as the rejections mount."""
        memory = self.memory
        best = max(view.safety(team, memory.needed) for team in self._teams())
        standard = (0.9 if memory.quests else 0.45) - self.character.trust * 0.3 - (memory.attempt - 1) * 0.1
        mood = self.random.uniform(-0.2, 0.2) * self.character.volatility
        return view.safety(memory.team, memory.needed) > best * max(standard + mood, 0.05)
