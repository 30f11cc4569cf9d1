"""From a model's name to a profile that can be called."""

import os

from pydantic import SecretStr

from harness import keys
from harness.models import ModelProfile
from harness.profile import HOUSE, HUMAN, Profile, clean_key


class UnknownModel(ValueError):
    """The name leads to no model. The message says what to do."""


def profile_names() -> list[str]:
    return list(ModelProfile.objects.values_list("name", flat=True))


def find_profile(name: str) -> Profile:
    """The stored profile of this name, or else the model with this id at OPENAI_BASE_URL."""
    stored = ModelProfile.objects.filter(name=name).first()
    return _at_default_endpoint(name) if stored is None else profile_of(stored)


def profile_of(stored: ModelProfile) -> Profile:
    return Profile(name=stored.name, key=_usable(keys.key_for(stored.base_url), stored.name), **stored.settings())


def _at_default_endpoint(name: str) -> Profile:
    if not name.strip() or name in (HOUSE, HUMAN):
        raise UnknownModel(f"{name!r} names no provider's model: give a profile's name or a model id.")
    if not (os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_KEY")):
        raise UnknownModel(
            f"There is no model profile named {name!r}: add one in the admin, or set OPENAI_BASE_URL "
            "(and OPENAI_API_KEY if the provider needs one) to use it as a model id."
        )
    try:
        url = keys.default_url()
    except ValueError as error:
        raise UnknownModel(f"Correct OPENAI_BASE_URL. {error}") from None
    key = keys.environment_key(url) or keys.stored_key(url)
    return Profile(name=name, base_url=url, model=name, key=_usable(key, name))


def _usable(key: str, name: str) -> SecretStr:
    try:
        return SecretStr(clean_key(key))
    except ValueError as error:
        raise UnknownModel(f"Correct the key for {name!r}, in its profile or in OPENAI_API_KEY. {error}") from None
