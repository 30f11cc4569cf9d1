"""Registering a game enrols it here."""

import json
import os
from pathlib import Path
from random import Random

import pytest

from tests.support.worlds import mirrored, random_game, seen
from world.catalog import games, set_table
from world.chance import random_move
from world.log import sees
from world.questions import Refusal, Several, Span
from world.referee import read_record, replay
from world.wording import Wording

TABLES = [pytest.param(set_table(id, size), id=f"{id}-{size}") for id, game in games().items() for size in game.sizes]
EVERY_ROLE = [
    "wolf-king white-wolf-king nightmare hidden-wolf spirit-seer guard idiot knight jester witch hunter villager",
    "wolf wolf-beauty wolf-king seer seer guard witch witch hunter hunter knight idiot",
]
TABLES += [
    pytest.param(set_table("werewolf", 12, {"deck": deck, "self_destruct": True}), id=f"werewolf-custom-{number}")
    for number, deck in enumerate(EVERY_ROLE)
]
each_table = pytest.mark.parametrize("table", TABLES)


@each_table
def test_random_play_ends_and_the_referee_replays_it_exactly(table):
    for seed in range(15):
        world = random_game(table, seed)
        assert list(world.result.scores) == list(table.seats)
        record = {"scenario": table.game.id, "seats": len(table.seats), "options": table.options.model_dump()}
        assert replay(read_record(json.dumps(record | {"seed": seed, "moves": world.moves}))).events == world.events


@each_table
def test_every_rule_prompt_and_event_can_be_worded_and_stored(table):
    phrases = table.rules()
    for seed in range(5):
        events = random_game(table, seed, on_question=lambda _, __, question: phrases.append(question.prompt)).events
        assert json.dumps([event.data for event in events])
        phrases.extend(events)
    assert not any("{" in Wording({})(phrase) for phrase in phrases)


def candidates(table, legal):
    """Values in, at the edge of and outside what is legal, each with whether the ASK line allows it."""
    junk = [(None, False), (True, False), ({}, False), ("p99", False), (1.5, False)]
    if isinstance(legal, Span):
        edges = {legal.least - 1, legal.least, legal.most, legal.most + 1}
        return junk + [(value, legal.least <= value <= legal.most) for value in edges]
    if isinstance(legal, Several):
        sizes = [(list(legal.seats[:size]), legal.least <= size <= legal.most) for size in range(len(legal.seats) + 1)]
        return junk + sizes + [([legal.seats[0]] * max(legal.least, 2), False)]
    words = {*table.seats, "none", *(choice for tool in table.game.tools_for(table) for choice in tool.choices)}
    return junk + [(word, word in legal) for word in sorted(words | set(legal))]


def before(table, seed, moves):
    world, _ = mirrored(table, seed, moves)
    while world.talk:
        world.end_talk()
    return world


@each_table
def test_every_offered_choice_is_accepted_and_every_other_refused(table):
    random, tools = Random(1), {tool.name: tool for tool in table.game.tools_for(table)}
    moves = random_game(table, 1).moves
    one_of_each_tool = {move.tool: at for at, move in random.sample(list(enumerate(moves)), len(moves))}
    for at in one_of_each_tool.values():
        seat, world = moves[at].seat, before(table, 1, moves[:at])
        offers = world.questions[seat].offers
        tries = [(name, {}, False) for name in tools.keys() - {offer.tool for offer in offers}]
        for offer in offers:
            assert set(offer.args) <= set(tools[offer.tool].takes)
            _, args = random_move([offer], random)
            tries += [(offer.tool, args, True), (offer.tool, args | {"extra": 1}, False)]
            for name, legal in offer.args.items():
                tries += [(offer.tool, args | {name: value}, allowed) for value, allowed in candidates(table, legal)]
        for tool, args, allowed in tries:
            if allowed:
                fresh = before(table, 1, moves[:at])
                fresh.play(seat, fresh.questions[seat], tool, args)
            elif not any(other.tool == tool and other.allows(args) for other in offers) or len(offers) == 1:
                with pytest.raises(Refusal):
                    world.play(seat, world.questions[seat], tool, args)


def first_difference(one, other, view):
    """The kinds of the first events in which a view of two worlds differs."""
    pairs = zip(seen(one, view), seen(other, view), strict=False)
    return next(({a.kind, b.kind} for a, b in pairs if (a.kind, *a[2:]) != (b.kind, *b[2:])), None)


def leaks(table):
    """Twin worlds differ in the deal or in one hidden move. A view may only learn of it where the rules disclose it."""
    found = []
    for seed in range(12):
        world = random_game(table, seed)
        twins = [mirrored(table, seed + 100, world.moves)]
        twins += [mirrored(table, seed, world.moves, at) for at in Random(seed).choices(range(len(world.moves)), k=6)]
        for twin, audience in twins:
            for view in ("public", *table.seats):
                kinds = None if audience and sees(view, audience) else first_difference(world, twin, view)
                if kinds and kinds.isdisjoint(table.game.discloses):
                    found.append((seed, view, kinds))
    return found


@each_table
def test_twin_worlds_leak_nothing(table):
    assert leaks(table) == []


def test_a_planted_leak_is_caught(monkeypatch):
    game = games()["werewolf"]
    begin = game.begin
    monkeypatch.setattr(game, "begin", lambda self, *args, **data: begin(self, *args, hint=self.roles["p1"], **data))
    assert leaks(set_table("werewolf"))


@pytest.mark.parametrize("game", games())
def test_the_checked_in_transcript_is_current(game):
    table, words = set_table(game), Wording({})
    world = random_game(table, 1)
    lines = [*map(words, table.rules()), ""]
    for event in world.events:
        heard_by = "" if event.audience.public else f"[{' '.join(sorted(event.audience.seats))}] "
        lines += [("" if event.kind == "phase" else "  ") + heard_by + words(event)] * bool(event.text)
    file, transcript = Path(__file__).with_name("transcripts") / f"{game}.txt", "\n".join(lines) + "\n"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        file.write_text(transcript)
    assert file.read_text() == transcript, "if the change is meant, run again with UPDATE_TRANSCRIPTS=1"
