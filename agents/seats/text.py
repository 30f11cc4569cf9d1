import re

MAX_WORDS_LENGTH = 2000
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def one_line(text: str, limit: int = MAX_WORDS_LENGTH) -> str:
    """Text with nothing in it that could start a line of a prompt or steer a terminal."""
    line = " ".join(_UNSHOWABLE.sub(" ", text).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"
