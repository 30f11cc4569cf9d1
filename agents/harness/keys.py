"""API keys. Each is bound to one endpoint, so editing a profile's URL cannot send its key elsewhere."""

import hashlib
import os
from contextlib import suppress

from django.conf import settings
from dotenv import dotenv_values, set_key, unset_key
from filelock import FileLock

from harness.profile import clean_url

OPENAI_URL = "https://api.openai.com/v1"


def default_url() -> str:
    """The only endpoint that gets OPENAI_API_KEY."""
    return clean_url(os.environ.get("OPENAI_BASE_URL") or OPENAI_URL)


def key_name(url: str) -> str:
    return "SOCIETY_KEY_" + hashlib.sha256(clean_url(url).encode()).hexdigest()[:32].upper()


def stored_key(url: str) -> str:
    # The file comes first: another process may have replaced the key since this one loaded its environment.
    name = key_name(url)
    return dotenv_values(settings.ENV_FILE, interpolate=False).get(name) or os.environ.get(name, "")


def environment_key(url: str) -> str:
    with suppress(ValueError):  # a malformed OPENAI_BASE_URL matches no endpoint
        if clean_url(url) == default_url():
            return os.environ.get("OPENAI_API_KEY", "")
    return ""


def key_for(url: str) -> str:
    return stored_key(url) or environment_key(url)


def store_key(url: str, key: str) -> None:
    with _lock():
        settings.ENV_FILE.touch(mode=0o600)
        settings.ENV_FILE.chmod(0o600)
        set_key(settings.ENV_FILE, key_name(url), key)


def forget_key(url: str) -> None:
    os.environ.pop(key_name(url), None)
    if stored_key(url):
        with _lock():
            unset_key(settings.ENV_FILE, key_name(url))


def update_key(url: str, key: str, *, forget: bool) -> None:
    """An empty key keeps the stored one, unless it is to be forgotten."""
    if key:
        store_key(url, key)
    elif forget:
        forget_key(url)


def _lock() -> FileLock:
    return FileLock(f"{settings.ENV_FILE}.lock")
