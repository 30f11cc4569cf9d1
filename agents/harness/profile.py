"""Which model to call, where, and with which key."""

import re
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator

HOUSE, HUMAN = "house", "human"
DEFAULT_CONTEXT_WINDOW = 32768
MIN_CONTEXT_WINDOW = 1024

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
    path = parts.path.rstrip("/").removesuffix("/chat/completions").rstrip("/")
    return f"{parts.scheme}://{parts.netloc.lower()}{path}"


def clean_key(key: str) -> str:
    if not _KEY.fullmatch(key.strip()):
        raise ValueError("A key is plain ASCII, with no spaces, quotes or backslashes.")
    return key.strip()


class Profile(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    name: str
    base_url: str
    model: str
    context_window: int = Field(default=DEFAULT_CONTEXT_WINDOW, ge=MIN_CONTEXT_WINDOW)
    # The provider keeps reasoning out of the content, so live tokens may go to the speech's whole audience.
    stream_speech: bool = False
    # US dollars for a million tokens. None is unknown; without a price of its own, cached input costs as input does.
    input_price: float | None = Field(default=None, ge=0)
    cached_price: float | None = Field(default=None, ge=0)
    output_price: float | None = Field(default=None, ge=0)
    key: SecretStr = Field(default=SecretStr(""), exclude=True, repr=False)

    @field_validator("base_url")
    @classmethod
    def _clean_url(cls, url: str) -> str:
        return clean_url(url)

    @field_validator("key")
    @classmethod
    def _clean_key(cls, key: SecretStr) -> SecretStr:
        return SecretStr(clean_key(key.get_secret_value()))
