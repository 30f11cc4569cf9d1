import json
from io import BytesIO

import pytest
from click.testing import CliRunner

from harness import keys
from harness.lookup import find_profile
from library import files
from library.importing import Refused, Source, import_files
from library.shelves import CHARACTERS, SHELVES, TEMPLATES
from society_site.cli import main
from society_site.first_use import load_starter_set

ZOE = {"name": "Zoë", "persona": "一位侦探", "trust": 0.25}
DUEL = {"name": "Duel", "scenario": "prisoners-dilemma"}
TEXT = json.dumps({"version": 1, "characters": [ZOE]}, indent=2, ensure_ascii=False)


def load(*documents):
    data = (each if isinstance(each, bytes) else json.dumps(each).encode() for each in documents)
    return import_files([Source(f"{number}.json", BytesIO(each)) for number, each in enumerate(data, 1)])


def everything():
    return [files.write(shelf) for shelf in SHELVES]


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("0.25", "0.25, // wary").encode(),
        TEXT.replace("0.25", '"0.25"').replace(": 1,", ': "1",').encode(),
        json.dumps([ZOE]).encode(),
    ],
)
def test_a_file_that_was_edited_by_hand_imports_the_same(data):
    assert load(data).added == 1
    assert CHARACTERS.entry(CHARACTERS.rows().get(name="Zoë")).items() >= ZOE.items()


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"version": 2, "people": []}, "2.json: It is version 2"),
        ({"people": []}, "no section called 'people'"),
        ({"characters": {}}, "no list of entries"),
        ([{"name": "x"}], "not clear what this list holds"),
        (b'{\n"version" 1}', "on line 2"),
        ('\n["Zoë"]'.encode("cp1252"), "Line 2 is not Unicode"),
        pytest.param(b" " * (4 * 2**20 + 1), "larger than 4 MB", id="large"),
        ([ZOE] * 2001, "more than 2000 entries"),
        ([ZOE], "also the name of 1.json, entry 1"),
        ([ZOE | {"name": "Yan", "trust": 2}], "2.json, entry 1 ('Yan'): trust: "),
        ([ZOE | {"name": "Yan", "trust": float("nan")}], "trust: "),
        ([ZOE | {"name": "Yan", "voice": "\0"}], "voice: Null"),
        ([ZOE | {"name": "Yan", "persona": ""}], "persona: "),
        (b'[{"name": "Yan", "persona": "\\ud800"}]', "2.json"),
        ([DUEL | {"name": "Two\nlines"}], "name: A name is one line"),
        ([DUEL | {"scenario": "chess"}], "scenario: There is no game"),
        ([DUEL | {"seats": 10**30}], "seats: "),
        ([DUEL | {"options": {"rounds": "many"}}], "Bad option 'rounds'"),
        ([DUEL | {"cast": ["Nobody"]}], "cast: There is no character called 'Nobody'"),
        ([DUEL | {"seat_models": {"p3": "local"}}], "seat_models: There is no seat 'p3'"),
        ([DUEL | {"seat_models": {"p1": "gone"}}], "seat_models.p1: There is no model profile"),
        ([{"name": "m", "model": "m", "base_url": "first.test ftp"}], "base_url: "),
        ([{"name": "m", "model": "m", "base_url": "http://first.test", "key": "sk"}], "key: There is no such field"),
    ],
)
def test_a_fault_is_named_and_undoes_the_other_files(document, cause):
    before = everything()
    with pytest.raises(Refused) as refusal:
        load([ZOE], document)
    assert cause in str(refusal.value)
    assert everything() == before


def test_export_then_import_loses_nothing():
    duel = DUEL | {"cast": ["Zoë"], "seat_models": {"p2": "local"}, "language": "zh-hans", "options": {"rounds": "3"}}
    load([duel | {"extraction_model": "local", "talk": "brisk"}], [ZOE])
    assert TEMPLATES.rows().get(name="Duel").options == {"rounds": 3}
    before = everything()
    for shelf in reversed(SHELVES):
        shelf.rows().delete()
    assert load(*before).replaced == 0
    assert load(*before).added == 0
    assert everything() == before


def test_a_key_is_not_exported_and_does_not_follow_a_profile(settings, tmp_path):
    settings.ENV_FILE = tmp_path / ".env"
    keys.store_key("http://first.test/v1", "sk-private")
    assert find_profile("local").key.get_secret_value() == "sk-private"
    assert b"sk-private" not in b"".join(everything())
    load([{"name": "local", "model": "small", "base_url": "http://second.test/v1"}])
    assert find_profile("local").key.get_secret_value() == ""


def test_the_starter_set_keeps_what_was_edited():
    load([DUEL | {"name": "Classic werewolf"}])
    load_starter_set()
    assert TEMPLATES.rows().get(name="Classic werewolf").scenario == "prisoners-dilemma"


def test_the_commands_overwrite_only_when_forced(tmp_path, monkeypatch):
    monkeypatch.setattr("society_site.commands.library.set_up", lambda: None)

    def society(*words):
        return CliRunner().invoke(main, [*words, str(tmp_path)])

    assert "has none of" in society("import").output
    (tmp_path / "characters.json").write_text("mine")
    assert "--force" in society("export").output
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert society("export", "--force").exit_code == 0
    assert "0 added" in society("import").output
