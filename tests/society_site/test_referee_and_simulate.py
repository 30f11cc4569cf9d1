import json
import subprocess
import sys

from click.testing import CliRunner

from society_site.cli import main
from society_site.commands.referee import MAX_LINE
from tests.support.server import society


def run(*arguments, stdin=None):
    result = CliRunner().invoke(main, arguments, input=stdin)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_referee_settles_a_played_game_and_goes_on_past_bad_lines(tmp_path):
    played = society(tmp_path, "play", "werewolf", "--json").stdout.strip().encode()
    lines = [b"\xef\xbb\xbf" + played, b"{oops", b"", b"\xff\xfe", b"x" * (MAX_LINE * 2 + 5), played]
    (tmp_path / "games.jsonl").write_bytes(b"\r\n".join(lines))
    first, *errors, last = map(json.loads, run("referee", str(tmp_path / "games.jsonl")).splitlines())
    assert first == last == {key: json.loads(played)[key] for key in ("winners", "scores")}
    assert [error["error"][:7] for error in errors] == ["Line 2:", "Line 4:", "Line 5:"]


def test_the_referee_starts_without_the_sdk_or_django():
    script = "import sys; from society_site.cli import main; main(['referee', '-'], standalone_mode=False); "
    script += "print({'django', 'openai'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", script], input="", capture_output=True, text=True).stdout == "set()\n"


def test_random_dilemmas_score_what_the_payoffs_say():
    report = json.loads(run("simulate", "prisoners-dilemma", "--strategy", "random", "--seed", "1", "--json"))
    score = report["seats"]["p1"]["score"]
    assert score["low"] < 6 * (3 + 0 + 5 + 1) / 4 < score["high"] < score["low"] + 1


def test_a_simulation_reports_by_side_and_repeats_for_a_seed():
    arguments = "simulate", "werewolf", "--games", "20", "--seed", "5"
    assert "village" in run(*arguments)
    assert run(*arguments) == run(*arguments)
