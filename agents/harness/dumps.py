"""With SOCIETY_DEBUG_PROVIDER=1, a file for each failed exchange. They hold prompts, and so a game's secrets."""

import logging
import os
import tempfile
from datetime import UTC, datetime

from django.conf import settings

from harness.diagnosis import without_key
from harness.errors import ModelFailure
from harness.profile import Profile

FOLDER = "provider-failures"
MAX_FILES = 50
MAX_PART_CHARACTERS = 1_000_000

logger = logging.getLogger(__name__)


def wanted() -> bool:
    return os.environ.get("SOCIETY_DEBUG_PROVIDER") == "1"


def dump(profile: Profile, failure: ModelFailure, request: bytes, chunks: bytes) -> None:
    parts = {"Failure": str(failure).encode(), "Request": request, "Reply": chunks, "Error body": failure.received}
    text = "".join(
        f"# {title}\n{without_key(part.decode(errors='replace'), profile)[:MAX_PART_CHARACTERS]}\n\n"
        for title, part in parts.items()
    )
    try:
        _write(text)
    except OSError as error:  # the call's own failure matters more
        logger.warning("Cannot dump a failed exchange: %s", error)


def _write(text: str) -> None:
    folder = settings.DATA_DIR / FOLDER
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    moment = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-"
    with tempfile.NamedTemporaryFile(dir=folder, prefix=moment, suffix=".txt", delete=False) as file:  # mode 0600
        file.write(text.encode())
    for old in sorted(folder.glob("*.txt"))[:-MAX_FILES]:
        old.unlink(missing_ok=True)
