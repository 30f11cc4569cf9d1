import json
import os
import signal

import pytest
from click.testing import CliRunner

from society_site.commands import tournament as command
from tournament.batch import Batch

pytestmark = pytest.mark.usefixtures("starter")


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.setattr(command, "set_up", lambda: None)  # the test database is ready
    monkeypatch.chdir(tmp_path)
    game = ["prisoners-dilemma", "--option", "rounds=1", "--model", "house", "--model", "random"]
    return lambda more: CliRunner().invoke(command.tournament, [*game, *more.split()])


def test_a_table_and_no_files(run, tmp_path):
    result = run("--games 3")
    assert (result.exit_code, list(tmp_path.iterdir())) == (0, [])
    assert "No difference was found" in result.stdout
    assert "3 of 3 games finished, $0.0000 spent" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("--games 9999 --csv a.csv --html no/b.html", "Cannot write no/b.html"), ("--games 0", "Bad --games")],
)
def test_bad_input_is_found_before_any_game(run, tmp_path, arguments, message):
    result = run(arguments)
    assert message in result.stderr
    assert (bool(result.exit_code), list(tmp_path.iterdir())) == (True, [])


def test_ctrl_c_keeps_the_results_so_far(run, monkeypatch, tmp_path):
    settle = Batch._settle

    def interrupt_the_fourth(batch, *args):
        if len(batch.outcomes) == 3:
            os.kill(os.getpid(), signal.SIGINT)
        return settle(batch, *args)

    monkeypatch.setattr(Batch, "_settle", interrupt_the_fourth)
    result = run("--games 1000 --at-once 2 --json --csv kept.csv")
    results = json.loads(result.stdout)
    assert (result.exit_code, results["status"]) == (130, "stopped")
    assert 4 <= results["finished"] < 10
    assert len((tmp_path / "kept.csv").read_text().splitlines()) == 3
