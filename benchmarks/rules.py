"""Random play by the rules alone, beside TextArena's in the same run."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

import textarena

from world.catalog import set_table
from world.chance import play_at_random

LAPS, GAMES = 7, 300
TABLE = set_table("werewolf", 9)


def ours(seed: int) -> int:
    return len(play_at_random(TABLE, seed).moves)


def theirs(environment: str, seed: int) -> int:
    game, random, steps, done = textarena.make(environment), Random(seed), 0, False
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
    # The raw environment has no wrappers, so it never puts an observation into words.
    players = {"Society": ours} | {name: partial(theirs, name) for name in ("SecretMafia-v0", "SecretMafia-v0-raw")}
    laps = [{name: lap(play, first) for name, play in players.items()} for first in range(0, LAPS * GAMES, GAMES)]
    rates = {name: [median(each[name][at] for each in laps) for at in (0, 1)] for name in players}
    for name, (games, moves) in rates.items():
        ratios = f"{rates['Society'][0] / games:.2f}x and {rates['Society'][1] / moves:.2f}x"
        print(f"{name:20} {games:6,.0f} games and {moves:8,.0f} moves a second; Society is {ratios} that")


if __name__ == "__main__":
    main()
