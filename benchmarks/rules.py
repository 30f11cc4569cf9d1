"""Random play by the rules alone, beside TextArena's in the same run."""

import time
from collections.abc import Callable
from random import Random
from statistics import median

import textarena

from world.catalog import set_table
from world.chance import play_at_random

LAPS, GAMES = 7, 300
TABLE = set_table("werewolf", 9)


def ours(seed: int) -> int:
    return len(play_at_random(TABLE, seed).moves)


def theirs(seed: int) -> int:
    """Its fastest form: no wrappers, so no observation is ever put into words."""
    game, random, steps, done = textarena.make("SecretMafia-v0-raw"), Random(seed), 0, False
    game.reset(num_players=9, seed=seed)
    while not done:
        seat, _ = game.get_observation()
        state = game.state.game_state
        targets = [other for other in state["alive_players"] if other != seat]
        if game.phase.name == "NIGHT_MAFIA":
            targets = [other for other in targets if game.player_roles[other] != "Mafia"]
        done, _ = game.step(f"[{random.choice(targets)}]")
        steps += 1
    return steps


def lap(play: Callable[[int], int], first: int) -> tuple[float, float]:
    start = time.process_time()
    moves = sum(map(play, range(first, first + GAMES)))
    seconds = time.process_time() - start
    return GAMES / seconds, moves / seconds


def main() -> None:
    laps = [(lap(ours, first), lap(theirs, first)) for first in range(0, LAPS * GAMES, GAMES)]
    for at, unit in enumerate(("games", "moves")):
        society, peer = (median(pair[side][at] for pair in laps) for side in (0, 1))
        print(f"{unit} a second: Society {society:,.0f}, TextArena {peer:,.0f}, ratio {society / peer:.2f}")


if __name__ == "__main__":
    main()
