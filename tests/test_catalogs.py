import json
from gettext import GNUTranslations
from io import BytesIO

import pytest
from click.testing import CliRunner

from rooms.language import translate
from rooms.rehearsal import Rehearsal
from seats.character import Character
from seats.house.catalog import lines_for
from tests.support.worlds import random_game
from tools import catalogs
from tools.catalogs import NAMES, keeps_blanks, po_path, read, render
from tools.literals import sentences
from tools.messages import ROOT, Source, collect
from world.catalog import games, set_table
from world.log import OMNISCIENT
from world.wording import Phrase, Wording

every_catalog = pytest.mark.parametrize("name", NAMES)
RARE_OPTIONS = {
    "werewolf": {
        "deck": "wolf wolf-king white-wolf-king wolf-beauty villager seer witch hunter guard idiot knight jester",
        "self_destruct": True,
        "reveal_roles": True,
    },
    "sealed-bid-auction": {"price": "first"},
    "liars-dice": {"wild": "none"},
}


@pytest.fixture(scope="module")
def collected():
    return collect()


@every_catalog
def test_translations_keep_their_blanks(name):
    assert [source.key for source, text in read(name).items() if text and not keeps_blanks(source, text)] == []


@every_catalog
def test_the_mo_is_compiled_from_the_po(name):
    assert po_path(name).with_suffix(".mo").read_bytes() == render(read(name))[1]


@every_catalog
def test_the_catalog_is_current(name, collected):
    assert list(read(name)) == collected[name], "run python -m tools.catalogs"


@every_catalog
def test_the_catalog_is_complete(name):
    assert [source.key for source, text in read(name).items() if not text] == []


def test_django_finds_the_catalogs():
    assert translate("zh-hans", "white wolf king") == "白狼王"


@pytest.mark.parametrize("translated", ["{seat}", "{seat}{target}", "{seat}{target_id}{", "{seat.x}{seat}{target_id}"])
def test_a_lost_renamed_or_broken_blank_is_noticed(translated):
    assert not keeps_blanks(Source("{seat} guards {target_id}."), translated)


def test_contexts_and_plurals_compile():
    entries = {Source("Play", "button"): "播放", Source("a seat", plural="seats"): "座位", Source("a", plural="b"): ""}
    compiled = GNUTranslations(BytesIO(render(entries)[1]))
    assert (compiled.pgettext("button", "Play"), compiled.gettext("Play")) == ("播放", "Play")
    assert (compiled.ngettext("a seat", "seats", 2), compiled.ngettext("a", "b", 2)) == ("座位", "b")


def test_docstrings_errors_and_tool_descriptions_are_not_sentences(tmp_path):
    code = (
        '"""A docstring."""\nT = Tool("go", "Go now.", "{seat} goes.")\nA = {"a-key": "It is."}\nraise E("It broke.")'
    )
    (tmp_path / "game.py").write_text(code)
    assert sentences([tmp_path / "game.py"]) == {"{seat} goes.", "It is."}


def test_the_command_imports_lists_and_refuses(tmp_path, monkeypatch):
    def run(*args):
        return CliRunner().invoke(catalogs.main, args)

    def imported(text):
        (tmp_path / "new.json").write_text(text)
        return run("--import", str(tmp_path / "new.json"))

    monkeypatch.setattr(catalogs, "ROOT", tmp_path)
    monkeypatch.setattr(catalogs, "collect", lambda: {"games": [Source("Day {round}"), Source("wolf")]})
    assert imported(json.dumps({"wolf": "狼人"})).exit_code == 0
    assert "does not have the blanks of 'Day {round}'" in imported(json.dumps({"Day {round}": "白天"})).output
    assert "is not a JSON map" in imported("[]").output
    assert json.loads(run("--missing", "games").output) == ["Day {round}"]
    assert read("games") == {Source("Day {round}"): "", Source("wolf"): "狼人"}


class Overheard(Rehearsal):
    """Keeps every prompt, every reason, and every wording of every point."""

    def __init__(self, table, seed, characters):
        super().__init__(table, seed, characters)
        self.phrases, self.lines = [], lines_for(table)
        for player in self.players.values():
            player.decide, player.remark = self.deciding(player.decide), self.remarking(player.remark)

    def deciding(self, decide):
        def heard(question):
            decision = decide(question)
            self.phrases += [question.prompt, decision[2]]
            return decision

        return heard

    def remarking(self, remark):
        def heard(talk):
            said = remark(talk)
            self.phrases.append(talk.prompt)
            for point in said.points if said else ():
                line = self.lines[point.line]
                self.phrases += [Phrase(text, point.data) for text in sum(line.by_manner.values(), line.plain)]
            return said

        return heard


def produced(table, seed, characters):
    asked = []
    world = random_game(table, seed, on_question=lambda world, seat, question: asked.append(question.prompt))
    rehearsal = Overheard(table, seed, characters)
    rehearsal.run()
    return [*table.rules(), *asked, *world.events, *rehearsal.phrases, *rehearsal.log.read(OMNISCIENT)]


@pytest.mark.parametrize("scenario", games())
def test_all_that_a_game_says_is_collected(scenario, collected):
    starters = json.loads((ROOT / "data/characters.json").read_text())["characters"]
    characters, sizes = [Character(**entry) for entry in starters], games()[scenario].sizes
    tables = [set_table(scenario, size) for size in sizes]
    tables.append(set_table(scenario, sizes[-1], RARE_OPTIONS.get(scenario)))
    looked_up = set()
    wording = Wording({seat: seat for seat in tables[-1].seats}, lambda text: looked_up.add(text) or text)
    for table in tables:
        for seed in range(3):
            for phrase in produced(table, seed, characters[seed:]):
                wording(phrase)
    assert len(looked_up) > 20
    known = {source.text for name in ("games", "house") for source in collected[name]}
    assert {text for text in looked_up - known if text and not text.isdigit()} == set()
