"""A room's language, which is not that of whichever request happens to be running."""

from functools import lru_cache

from django.utils import translation

from rooms.plan import Language
from seats.character import Character

SPOKEN = {"en": "English", "zh-hans": "Simplified Chinese"}


def active_language() -> Language:
    """That of the request that is running."""
    return "zh-hans" if translation.get_language() == "zh-hans" else "en"


@lru_cache(maxsize=8192)
def translate(language: str, text: str) -> str:
    with translation.override(language):
        return translation.gettext(text)


def localised(character: Character, language: str) -> Character:
    """The starter characters have translations. Anything that an admin wrote stays as written."""
    texts = {name: value for name, value in character if isinstance(value, str) and name != "manner"}
    return character.model_copy(update={name: translate(language, text) for name, text in texts.items()})
