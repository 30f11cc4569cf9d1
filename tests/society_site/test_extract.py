import asyncio
import json

from harness.mock import MockProvider, says
from tests.support.server import society


async def test_extractions_are_printed_beside_their_speeches(tmp_path):
    talk = [
        {"player": "system", "text": "Go."},
        {"player": "Ada", "text": "Bo is evil."},
        {"player": "Bo", "text": "No."},
    ]
    (tmp_path / "talk.jsonl").write_text("\n".join(map(json.dumps, talk)))
    async with MockProvider() as provider:
        provider.queue(says('{"acts": [{"speech": 1, "kind": "accusation", "target_id": "Bo", "confidence": 1}]}'))
        arguments = tmp_path, "extract", tmp_path / "talk.jsonl", "--model", "mock"
        lines = (await asyncio.to_thread(society, *arguments, OPENAI_BASE_URL=provider.url)).stdout.splitlines()
    assert (lines[0], lines[2:4]) == ("Ada (p1): Bo is evil.", ["Bo (p2): No.", "    no acts"])
    assert json.loads(lines[1])["target_id"] == "p2"
