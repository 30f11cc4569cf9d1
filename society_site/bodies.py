"""Reads the API's JSON bodies, and says what is wrong with one that it cannot take."""

import json
from typing import Any

from django.http import HttpRequest
from ninja.parser import Parser

MAX_DEPTH = 32
_TOO_DEEP = f"JSON may not be nested more than {MAX_DEPTH} deep."


class BadBody(Exception):
    """The message is for whoever sent it."""


class ShallowParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        try:
            body = json.loads(request.body)
        except RecursionError:
            raise BadBody(_TOO_DEEP) from None
        except ValueError as error:
            raise BadBody(f"The body is not JSON: {error}.") from None
        _require_shallow(body, MAX_DEPTH)
        return body


def _require_shallow(value: object, levels: int) -> None:
    if isinstance(value, dict | list):
        if not levels:
            raise BadBody(_TOO_DEEP)
        for item in value.values() if isinstance(value, dict) else value:
            _require_shallow(item, levels - 1)
