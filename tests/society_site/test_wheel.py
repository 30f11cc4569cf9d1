import re
import subprocess
import sys
import zipfile

from society_site.folders import SHIPPED
from tests.support.server import Server

# Only the unpacked wheel may supply the project, so the checkout is taken off the path.
LAUNCHER = """#!{python}
import sys
sys.path = [{site!r}] + [entry for entry in sys.path if entry not in {checkout!r}]
from society_site.cli import main
main()
"""


def test_the_wheel_serves_its_demo_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=SHIPPED, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if re.search(r"^agents/|\.env|\.sqlite3", name)]
        wheel.extractall(tmp_path / "site")
    launcher = tmp_path / "society"
    checkout = [str(SHIPPED), str(SHIPPED / "agents")]
    launcher.write_text(LAUNCHER.format(python=sys.executable, site=str(tmp_path / "site"), checkout=checkout))
    launcher.chmod(0o700)
    with Server(tmp_path, command=launcher) as server:
        status, _, page = server.request(server.links[0].removeprefix(server.url))
        assert (status, "Werewolf" in page) == (200, True)
        assert {server.request(path)[0] for path in re.findall(r'"(/static/[^"]+)"', page)} == {200}
