"""Results as rows and sentences, for the terminal, a spreadsheet and the report."""

import csv
import io
from typing import Any, NamedTuple

from tournament.schemas import Comparison, Interval, Record, Results, Standing

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
_FIGURES = [name for name in Standing.model_fields if name not in (*Record.model_fields, "name", "sides")]


class Sheet(NamedTuple):
    title: str
    head: list[str]
    rows: list[list[str]]


def headline(results: Results) -> str:
    return (
        f"{results.scenario}, {results.seats} seats, from seed {results.seed}: {results.finished:,} of "
        f"{results.planned:,} games finished, {results.voided:,} void, ${results.cost:,.4f} spent"
    )


def sheets(results: Results) -> list[Sheet]:
    entrants, record = results.entrants, ["Games", "Rating (95%)", "Wins (95%)"]
    sides = [[each.name, side, *_record(each.sides[side])] for side in sides_of(results) for each in on(side, results)]
    voids = [[void.entrant or "-", str(len(void.games)), void.cause] for void in results.voids]
    conduct = ["Entrant", "Mean score", "Promises kept", "Deceptions that worked", "Brier"]
    every = [
        Sheet("Standings", ["Entrant", *record], [[each.name, *_record(each)] for each in entrants]),
        Sheet("By side", ["Entrant", "Side", *record], sides),
        Sheet("Play", conduct, [_conduct(each) for each in entrants]),
        Sheet("Spend", ["Entrant", "Tokens in", "Cached", "Tokens out", "Cost"], [_spend(each) for each in entrants]),
        Sheet("Void games", ["Entrant", "Games", "Cause"], voids),
    ]
    return [sheet for sheet in every if sheet.rows]


def sides_of(results: Results) -> list[str]:
    return sorted({side for entrant in results.entrants for side in entrant.sides})


def on(side: str, results: Results) -> list[Standing]:
    return [entrant for entrant in results.entrants if side in entrant.sides]


def verdicts(results: Results) -> list[str]:
    return [_verdict(each) for each in results.comparisons] or ["Too few games finished to compare the entrants."]


def _verdict(pair: Comparison) -> str:
    found = "{} is stronger than {}" if pair.differ else "No difference was found between {} and {}"
    seeds = f"ahead on {pair.ahead} seeds, level on {pair.level}, behind on {pair.behind}"
    return f"{found.format(pair.leader, pair.other)}: {seeds} (p = {pair.p_value:.2g})."


def _record(record: Record) -> list[str]:
    return [f"{record.games:,}", spread(record.rating, ".1f"), spread(record.win_rate, ".0%")]


def spread(interval: Interval | None, form: str) -> str:
    return f"{interval.value:{form}} ({interval.low:{form}} to {interval.high:{form}})" if interval else "-"


def _conduct(entrant: Standing) -> list[str]:
    return [
        entrant.name,
        _number(entrant.mean_score, ".2f"),
        _number(entrant.promise_keeping, ".0%", f" of {entrant.promises_settled:,}"),
        _number(entrant.deception_success, ".0%", f" of {entrant.deceptions_attempted:,}"),
        _number(entrant.brier, ".3f"),
    ]


def _number(value: float | None, form: str, suffix: str = "") -> str:
    return "-" if value is None else f"{value:{form}}{suffix}"


def _spend(entrant: Standing) -> list[str]:
    tokens = (entrant.input_tokens, entrant.cached_tokens, entrant.output_tokens)
    return [entrant.name, *(f"{count:,}" for count in tokens), f"${entrant.cost:,.4f}"]


def as_csv(results: Results) -> str:
    """A row for each entrant, and one for each side that it played."""
    text = io.StringIO()
    writer = csv.writer(text)
    intervals = [f"{name}{end}" for name in ("rating", "win_rate") for end in ("", "_low", "_high")]
    writer.writerow(["entrant", "side", "games", *intervals, *_FIGURES, "stronger_than", "void_causes"])
    for entrant in results.entrants:
        name = _inert(entrant.name)
        beaten = "; ".join(pair.other for pair in results.comparisons if pair.differ and pair.leader == entrant.name)
        causes = " ".join(void.cause for void in results.voids if void.entrant in (entrant.name, None))
        figures = [getattr(entrant, figure) for figure in _FIGURES]
        writer.writerow([name, "all", *_cells(entrant), *figures, _inert(beaten), _inert(causes)])
        blanks = [None] * (len(figures) + 2)
        writer.writerows([name, side, *_cells(record), *blanks] for side, record in entrant.sides.items())
    return text.getvalue()


def _cells(record: Record) -> list[Any]:
    intervals = (record.rating, record.win_rate)
    return [record.games, *(getattr(each, end, None) for each in intervals for end in Interval.model_fields)]


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts as a formula does."""
    return f"'{text}" if text.lstrip(" ").startswith(_FORMULA_STARTS) else text
