"""Recovers tool calls that a model wrote as text, because its server did not parse them."""

import re
from collections.abc import Collection

import orjson

from harness.arguments import BROKEN, CUT, MAX_LENGTH, broken, repair
from harness.calls import Call, as_text

_NAME = re.compile(r"""["'](?:name|tool)["']\s*:\s*["']([\w.-]+)["']""")
_NAME_THEN_OBJECT = re.compile(r"\b([\w.-]{1,64})`?[\s:(]{0,8}(?=\{)")
_XML_FUNCTION = re.compile(r"<function=([\w.-]+)>")
_XML_PARAMETER = re.compile(r"<parameter=(\w+)>([^<]*)</parameter>")
_ARGUMENT_FIELDS = ("arguments", "parameters", "args")


def is_untagged_call(speech: str, tools: Collection[str]) -> bool:
    """Whether this spells out a call to one of the tools, and so may hold a move or its private reason."""
    return any(
        re.search(rf""":\s*["']{name}["']\s*[,}}]|\b{name}(\(|`?[\s:]*\{{)""", speech)
        for name in (re.escape(tool) for tool in tools if tool in speech)
    )


def recover(text: str) -> list[Call]:
    """The calls in `text` whose tool can be made out."""
    blocks = (block.partition("</tool_call>")[0] for block in text[: 2 * MAX_LENGTH].split("<tool_call>"))
    return [call for block in blocks if (call := _from_xml(block) or _from_json(block) or _from_prefix(block))]


def _from_xml(block: str) -> Call | None:
    if not (function := _XML_FUNCTION.search(block)):
        return None
    body, closed, _ = block[function.end() :].partition("</function>")
    if body.lstrip().startswith("{"):
        return Call(function[1], body)
    parameters = _XML_PARAMETER.findall(body)
    if not closed or len(parameters) != body.count("<parameter="):
        return Call(function[1], broken(CUT))
    return Call(function[1], as_text({name: _typed(value.strip()) for name, value in parameters}))


def _from_json(block: str) -> Call | None:
    if not (name := _NAME.search(block)):
        return None
    whole = orjson.loads(repair(block[max(block.find("{"), 0) :]))
    if BROKEN in whole:
        return Call(name[1], as_text(whole))
    if isinstance(whole.get("function"), dict):
        whole = whole["function"]
    beside_the_name = {key: value for key, value in whole.items() if key not in ("name", "tool")}
    return Call(name[1], as_text(next((whole[key] for key in _ARGUMENT_FIELDS if key in whole), beside_the_name)))


def _from_prefix(block: str) -> Call | None:
    found = _NAME_THEN_OBJECT.search(block)
    return Call(found[1], block[found.end() :]) if found else None


def _typed(value: str) -> object:
    try:
        return orjson.loads(value)
    except orjson.JSONDecodeError:
        return value
