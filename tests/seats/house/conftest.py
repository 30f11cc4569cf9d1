import json
from pathlib import Path

import pytest

from seats.character import Character


@pytest.fixture(scope="session")
def starters():
    entries = json.loads((Path(__file__).parents[3] / "data/characters.json").read_text())["characters"]
    return [Character(**entry) for entry in entries]
