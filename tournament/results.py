"""From the games played so far to standings. Games are taken by number, so the order of finishing leaves no trace."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import comb
from statistics import fmean

from rooms.metrics import ratio
from tournament import ratings
from tournament.batch import Batch
from tournament.outcome import Outcome, Performance
from tournament.ratings import Duels, Player
from tournament.schedule import Schedule
from tournament.schemas import Comparison, Interval, Progress, Record, Results, Standing, Void
from world.standings import Estimate, rate

SIGNIFICANCE = 0.05


def progress_of(batch: Batch) -> Progress:
    counts = Counter(game.status for game in batch.outcomes)
    return Progress(
        scenario=batch.schedule.first.table.game.id,
        status=batch.status,
        reason=batch.reason,
        planned=batch.schedule.games,
        finished=counts["finished"],
        voided=counts["void"],
        cost=round(batch.spent, 6),
    )


def results_of(schedule: Schedule, outcomes: Sequence[Outcome], progress: Progress) -> Results:
    games = sorted(outcomes, key=lambda game: game.number)
    rotations = _rotations(schedule, games)
    duels = ratings.duels_of(rotations, ratings.overall)
    rated = ratings.rate(duels)
    if any(seat.side for game in games for seat in game.seats):
        rated |= ratings.rate(ratings.duels_of(rotations, ratings.by_side))
    standings = [_standing(entrant.name, games, rated) for entrant in schedule.entrants]
    comparisons = _comparisons(duels, comb(len(standings), 2))
    table = schedule.first.table
    return Results(
        **progress.model_dump(),
        seats=len(table.seats),
        options=table.options.model_dump(mode="json"),
        seed=schedule.first.seed,
        rotation=schedule.rotation,
        entrants=sorted(standings, key=lambda each: (0, -each.rating.value) if each.rating else (1, 0)),
        comparisons=comparisons,
        differ=any(each.differ for each in comparisons),
        voids=_voids(games),
        notes=_notes(schedule, rotations),
    )


def _rotations(schedule: Schedule, games: Sequence[Outcome]) -> list[list[Outcome]]:
    """The games of each seed that was begun, with those that were never played filled in."""
    played, size = {game.number: game for game in games}, schedule.rotation
    return [
        [played.get(number) or _unplayed(schedule, number) for number in range(group * size, (group + 1) * size)]
        for group in sorted({number // size for number in played})
    ]


def _unplayed(schedule: Schedule, number: int) -> Outcome:
    fixture = schedule.fixture(number)
    seats = [
        Performance(entrant.name, fixture.sides.get(seat), False, 0, None, Counter(), Counter(), 0)
        for seat, entrant in fixture.entrants.items()
    ]
    return Outcome(number, fixture.plan.seed, "stopped", seats)


def _standing(name: str, games: Sequence[Outcome], rated: dict[Player, Estimate]) -> Standing:
    finished = [game for game in games if game.status == "finished"]
    held = [own for game in finished if (own := [seat for seat in game.seats if seat.entrant == name])]
    seats = [seat for own in held for seat in own]
    scores = [[seat.score for seat in own] for own in held]  # by game, so that a larger side weighs no more
    paid = [seat for game in games for seat in game.seats if seat.entrant == name]
    conduct = sum((seat.conduct for seat in seats), Counter[str]())
    tokens = sum((seat.tokens for seat in paid), Counter[str]())
    briers = [seat.brier for seat in seats if seat.brier is not None]
    promises = conduct["fulfilled"] + conduct["violated"]
    sides = sorted({seat.side for seat in seats if seat.side})
    return Standing(
        name=name,
        **_record((name, None), ratings.overall, finished, rated).model_dump(),
        sides={side: _record((name, side), ratings.by_side, finished, rated) for side in sides},
        mean_score=ratio(sum(map(fmean, scores)), len(scores)),
        promises_settled=promises,
        promise_keeping=ratio(conduct["fulfilled"], promises),
        deceptions_attempted=conduct["attempted"],
        deception_success=ratio(conduct["effective"], conduct["attempted"]),
        brier=ratio(sum(briers), len(briers)),
        input_tokens=tokens["input"],
        cached_tokens=tokens["cached"],
        output_tokens=tokens["output"],
        cost=round(sum(seat.cost for seat in paid), 6),
        voided=sum(game.at_fault == name for game in games),
    )


def _record(
    who: Player, player: Callable[[Performance], Player], games: Sequence[Outcome], rated: dict[Player, Estimate]
) -> Record:
    wins = [(game.seed, [seat.won for seat in game.seats if player(seat) == who]) for game in games]
    shares = [fmean(won) for _, won in wins if won]
    seeds = len({seed for seed, won in wins if won})  # games on one seed are not independent trials
    win_rate = rate(fmean(shares) * seeds, seeds) if seeds else None
    return Record(games=len(shares), rating=_interval(rated.get(who), 2), win_rate=_interval(win_rate, 4))


def _interval(estimate: Estimate | None, digits: int) -> Interval | None:
    if estimate is None:
        return None
    return Interval(**{name: round(value, digits) for name, value in estimate._asdict().items()})


def _comparisons(duels: Duels, pairs: int) -> list[Comparison]:
    comparisons = []
    for ((a, _), (b, _)), shares in sorted(duels.items()):
        won, level, lost = ratings.record_of(shares)
        p_value = min(1.0, ratings.sign_test(won, lost) * pairs)
        comparisons.append(
            Comparison(
                leader=a if won >= lost else b,
                other=b if won >= lost else a,
                ahead=max(won, lost),
                level=level,
                behind=min(won, lost),
                p_value=p_value,
                differ=p_value < SIGNIFICANCE,
            )
        )
    return comparisons


def _voids(games: Sequence[Outcome]) -> list[Void]:
    numbers = defaultdict(list)
    for game in games:
        if game.status == "void":
            numbers[game.cause, game.at_fault].append(game.number + 1)
    return [Void(cause=cause, entrant=entrant, games=each) for (cause, entrant), each in numbers.items()]


def _notes(schedule: Schedule, rotations: Sequence[Sequence[Outcome]]) -> list[str]:
    notes = []
    if extra := schedule.games % schedule.rotation:
        notes.append(
            f"The number of games, {schedule.games}, is not a whole number of rotations of {schedule.rotation}. "
            f"With {schedule.games - extra + schedule.rotation}, every entrant would have each place equally."
        )
    if broken := sum(any(game.status != "finished" for game in games) for games in rotations):
        notes.append(
            f"Seeds that lack a game: {broken} of {len(rotations)}. "
            "Ratings and comparisons leave such a seed out for the entrants of that game."
        )
    return notes
