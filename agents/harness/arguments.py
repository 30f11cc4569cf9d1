"""Tool arguments, always as a valid JSON object: broken ones in a history make providers refuse every later call."""

import re

import json_repair
import orjson

BROKEN = "_broken"
MAX_LENGTH = 16_000
MAX_DEPTH = 16
CUT = "the arguments were cut off"

_NOT_AN_OBJECT = "the arguments are not a JSON object"
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|“[^”]*”|.""", re.DOTALL)
_LONE_QUOTES = {'"', "'", "“"}
_WIDE_PUNCTUATION = {"\N{FULLWIDTH COLON}": ":", "\N{FULLWIDTH COMMA}": ","}


class _Refused(ValueError):
    """A repair would have to guess what the model meant."""


def broken(cause: str) -> str:
    return orjson.dumps({BROKEN: cause}).decode()


def repair(raw: str) -> str:
    """`raw` as a JSON object, or `{"_broken": cause}`."""
    if len(raw) > MAX_LENGTH:
        return broken("the arguments are too long")
    try:
        return orjson.dumps(_parse(raw.strip())).decode()
    except _Refused as refusal:
        return broken(str(refusal))
    except (ValueError, orjson.JSONEncodeError):
        return broken("the arguments are not valid JSON")


def _parse(text: str) -> object:
    if text in ("", "null"):  # how providers call a tool that takes nothing
        return {}
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError:
        value = json_repair.loads(_only_object(text))
    if isinstance(value, str) and value.lstrip().startswith("{"):  # encoded twice
        return _parse(value.strip())
    if not isinstance(value, dict):
        raise _Refused(_NOT_AN_OBJECT)
    return value


def _only_object(text: str) -> str:
    """The one whole object in `text`. json-repair would close a cut one, and pick the last of two."""
    if "{" not in text:
        raise _Refused(_NOT_AN_OBJECT)
    tokens: list[str] = []
    depth = 0
    for match in _TOKEN.finditer(text, text.index("{")):
        token = match[0]
        if token in _LONE_QUOTES:
            break
        tokens.append(_in_ascii_syntax(token))
        depth += (token in ("{", "[")) - (token in ("}", "]"))
        if depth > MAX_DEPTH:
            raise _Refused("the arguments are nested too deeply")
        if depth == 0:
            if re.search(r"\{|[\"'”]\s*:", text[match.end() :]):
                raise _Refused("several sets of arguments were joined; make one call at a time")
            return "".join(tokens)
    raise _Refused(CUT)


def _in_ascii_syntax(token: str) -> str:
    return orjson.dumps(token[1:-1]).decode() if token[0] == "“" else _WIDE_PUNCTUATION.get(token, token)
