import asyncio
import json
import socket

import pytest

from harness.mock import MockProvider
from tests.support.server import society


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


def one_message(run):
    assert run.returncode == 1
    assert len(run.stderr.splitlines()) == 1, run.stderr
    return run.stderr


def test_a_seeded_game_is_the_same_in_every_process(data):
    first, second = (society(data, "play", "werewolf", "--seed", 7, PYTHONHASHSEED=salt) for salt in "12")
    assert "The game is over" in first.stdout
    assert (first.stdout, first.stderr) == (second.stdout, "")


def test_json_is_alone_on_standard_output(data):
    result = json.loads(society(data, "play", "prisoners-dilemma", "--option", "rounds=2", "--json").stdout)
    assert result["status"] == "finished"
    assert [move[:3] for move in result["moves"]] == [[r, seat, "choose_move"] for r in (1, 2) for seat in ("p1", "p2")]
    assert result.keys() >= {"winners", "scores", "metrics"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chess"], "no game called"),
        (["werewolf", "--seats", 3], "6 to 12"),
        (["werewolf", "--model", "x"], "OPENAI_BASE_URL"),
    ],
)
def test_a_bad_request(data, arguments, message):
    assert message in one_message(society(data, "play", *arguments))


async def test_a_wrong_key(data):
    async with MockProvider(key="right") as provider:
        arguments = data, "play", "werewolf", "--model", "mock", "--json"
        run = await asyncio.to_thread(society, *arguments, OPENAI_BASE_URL=provider.url, OPENAI_API_KEY="sk-wrong")
    assert "key" in one_message(run)
    assert json.loads(run.stdout)["status"] == "void"
    assert "sk-wrong" not in run.stdout + run.stderr


def test_a_dead_endpoint(data):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        run = society(data, "play", "prisoners-dilemma", "--model", "mock", OPENAI_BASE_URL=f"http://{address}/v1")
    assert address in one_message(run)


def test_a_busy_port(data):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "is in use" in one_message(society(data, "serve", "--port", busy.getsockname()[1]))


def test_a_data_folder_that_cannot_be_used(tmp_path):
    (tmp_path / "society.sqlite3").write_text("This is not a database. " * 50)
    assert "Cannot use the data" in one_message(society(tmp_path, "play", "werewolf"))


def test_djangos_commands_work_and_the_migrations_are_whole(data):
    assert society(data, "check").returncode == 0
    assert "No changes" in society(data, "makemigrations", "--check", "--dry-run").stdout
