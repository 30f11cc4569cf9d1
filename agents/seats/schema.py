"""Flat JSON schemas that every provider takes, and the reading of arguments against them."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from world.questions import Refusal

Json = dict[str, Any]
ModelT = TypeVar("ModelT", bound=BaseModel)

STRING: Json = {"type": "string"}
INTEGER: Json = {"type": "integer"}
_IDENTIFIERS = {"target_id", "target_ids", "recipient_ids", "reply_to", "choice", "channel", "kind"}


def record(properties: Json, *required: str) -> Json:
    return {"type": "object", "properties": properties, "required": list(required)}


def many(items: Json) -> Json:
    return {"type": "array", "items": items}


def enum(values: tuple[str, ...]) -> Json:
    return {"type": "string", "enum": list(values)}


def text(description: str) -> Json:
    return {**STRING, "description": description}


def tidy(value: Any, schema: Mapping[str, Any], name: str = "") -> Any:
    """Undo what models do that has one reading: "P3", "7", a bare item for a list, nulls, and keys of their own."""
    kind = schema["type"]
    if kind == "object" and isinstance(value, dict):
        given = (key for key in schema["properties"] if value.get(key) not in (None, "", []))
        return {key: tidy(value[key], schema["properties"][key], key) for key in given}
    if kind == "array":
        if isinstance(value, str) and value.startswith("["):
            with suppress(ValueError, RecursionError):
                value = json.loads(value)
        return [tidy(item, schema["items"], name) for item in (value if isinstance(value, list) else [value])]
    if kind == "integer" and re.fullmatch(r"-?\d{1,9}(\.0+)?", str(value)):
        return int(float(value))
    return value.strip().lower() if name in _IDENTIFIERS and isinstance(value, str) else value


def parse(model: type[ModelT], args: Json) -> ModelT:
    try:
        return model.model_validate(args)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refusal("bad_arguments", f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}") from None
