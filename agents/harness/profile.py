"""Which model to call, where, and with which key."""

import json
import re
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import orjson
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SecretStr

HOUSE, HUMAN = "house", "human"
DEFAULT_CONTEXT_WINDOW = 32768
MIN_CONTEXT_WINDOW = 1024
MAX_KEY_LENGTH = 4096
MAX_EXTRA_BYTES = 4000

Api = Literal["chat", "responses"]
Effort = Literal["", "none", "minimal", "low", "medium", "high", "xhigh"]

# `input` and `instructions` are the messages of the Responses API.
_RESERVED = ("model", "messages", "input", "instructions", "tools", "stream", "store")

# Visible ASCII but for quotes and the backslash: safe in an HTTP header and in a dotenv file.
_KEY = re.compile(r"[!#-&(-\[\]-~]*")


def clean_url(url: str) -> str:
    """The one spelling of an endpoint, to which its key is bound. Errors never quote it: it may hold a password."""
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and (parts.hostname or "").encode("idna") and parts.port != 0
    except ValueError:
        usable = False
    if not usable or re.search(r"\s", url.strip()):
        raise ValueError("An endpoint is an http or https URL, such as http://127.0.0.1:8080/v1.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ValueError("An endpoint takes no user name, password or query; give the key separately.")
    path = parts.path.rstrip("/").removesuffix("/chat/completions").removesuffix("/responses").rstrip("/")
    return f"{parts.scheme}://{parts.netloc.lower()}{path}"


def clean_key(key: str) -> str:
    if not _KEY.fullmatch(key.strip()):
        raise ValueError("A key is plain ASCII, with no spaces, quotes or backslashes.")
    return key.strip()


def clean_extra_parameters(parameters: object) -> dict[str, Any]:
    if not isinstance(parameters, dict):
        raise ValueError('Extra parameters are a JSON object, such as {"temperature": 0.8}.')
    if taken := [name for name in _RESERVED if name in parameters]:
        raise ValueError(f"Extra parameters cannot set {', '.join(taken)}.")
    try:
        size = len(orjson.dumps(parameters))
        json.dumps(parameters, allow_nan=False)  # orjson takes NaN, and the database does not
    except (TypeError, ValueError):
        raise ValueError("Extra parameters hold a value that cannot be sent as JSON.") from None
    if size > MAX_EXTRA_BYTES:
        raise ValueError(f"Extra parameters take at most {MAX_EXTRA_BYTES} bytes.")
    return parameters


def _clean_secret(key: SecretStr) -> SecretStr:
    return SecretStr(clean_key(key.get_secret_value()))


Url = Annotated[str, Field(max_length=500), AfterValidator(clean_url)]
Key = Annotated[SecretStr, Field(max_length=MAX_KEY_LENGTH), AfterValidator(_clean_secret)]


class ProfileSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    base_url: Url
    model: str
    api: Api = "chat"
    reasoning_effort: Effort = ""
    extra_parameters: Annotated[dict[str, Any], AfterValidator(clean_extra_parameters)] = {}
    concurrency: int | None = Field(default=None, ge=1)  # calls at once, across rooms
    context_window: int = Field(default=DEFAULT_CONTEXT_WINDOW, ge=MIN_CONTEXT_WINDOW)
    # The provider keeps reasoning out of the content, so live tokens may go to the speech's whole audience.
    stream_speech: bool = False
    # US dollars for a million tokens. None is unknown; without a price of its own, cached input costs as input does.
    input_price: float | None = Field(default=None, ge=0)
    cached_price: float | None = Field(default=None, ge=0)
    output_price: float | None = Field(default=None, ge=0)


class Profile(ProfileSettings):
    name: str
    key: Key = Field(default=SecretStr(""), exclude=True, repr=False)
