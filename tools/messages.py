"""Collects the messages of each catalog from the source."""

import json
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple, get_args

from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils import translation
from django.utils.translation.template import templatize

from rooms.option_fields import option_fields
from seats.character import Manner
from seats.speech import ActKind, Deception
from tools.literals import event_texts, sentences
from world.catalog import games, set_table
from world.game import Game, Table
from world.questions import DECLINE
from world.wording import Wording

ROOT = Path(__file__).resolve().parent.parent
_PACKAGES = ("society_site", "agents", "rooms", "spectate", "archive")
_MARKS = DEFAULT_KEYWORDS | {
    f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")
}
_MARKS["gettext_noop"] = None


class Source(NamedTuple):
    text: str
    context: str = ""
    plural: str = ""

    @property
    def key(self) -> str:
        """Its name in the JSON that translators get and give."""
        return f"{self.context}::{self.text}" if self.context else self.text


def collect() -> dict[str, list[Source]]:
    """Django merges the catalogs, so a message that two of them need goes only in the first."""
    found = {
        "games": set(map(Source, _game_messages())),
        "house": set(map(Source, sentences(ROOT.glob("agents/seats/house/**/*.py")))),
        "pages": set(_page_messages()),
    }
    taken: set[str] = set()
    catalogs = {}
    for name, sources in found.items():
        # Of two with one key, the one with a plural sorts last, and stays.
        catalogs[name] = list({source.key: source for source in sorted(sources) if source.key not in taken}.values())
        taken.update(source.key for source in sources)
    return catalogs


def _page_messages() -> Iterator[Source]:
    for path in ROOT.glob("templates/**/*.html"):
        code = templatize(path.read_text(encoding="utf-8"), origin=str(path))
        yield from _marked("\n".join(line.strip() for line in code.splitlines()).encode())
    for package in _PACKAGES:
        for path in ROOT.glob(f"{package}/**/*.py"):
            yield from _marked(path.read_bytes())


def _marked(code: bytes) -> Iterator[Source]:
    for _, message, _, context in extract("python", BytesIO(code), _MARKS):
        text, plural = (message, "") if isinstance(message, str) else message
        yield Source(text, context or "", plural)


def _game_messages() -> Iterator[str]:
    yield from sentences([*ROOT.glob("world/**/*.py"), ROOT / "ledger/phrases.py"])
    yield from event_texts([*ROOT.glob("agents/seats/*.py"), *ROOT.glob("rooms/*.py")])
    yield from value_words([None, [1, 2, 3], *get_args(ActKind), *get_args(Deception), *get_args(Manner)])
    for game in games().values():
        yield from (game.title, game.summary)
        yield from _option_messages(game)
        for size in game.sizes:
            yield from _table_messages(set_table(game.id, size))
    yield from (template["name"] for template in _starters("room-templates.json")["templates"])
    for character in _starters("characters.json")["characters"]:
        yield from (text for text in character.values() if isinstance(text, str) and text)


def value_words(value: object) -> set[str]:
    """What a wording looks up to say this value."""
    asked: set[str] = set()

    def note(text: str) -> str:
        asked.add(text)
        return text

    Wording({}, note).value(value)
    return asked


def _option_messages(game: type[Game[Any]]) -> Iterator[str]:
    with translation.override(None):
        fields = option_fields(game.options_model).values()
    for field in fields:
        yield str(field.label)
        yield from (label for _, label in getattr(field, "choices", ()) if not label.isdigit())
    for option in game.options_model.model_json_schema()["properties"].values():
        yield from value_words(option.get("items", {}).get("enum"))


def _table_messages(table: Table) -> Iterator[str]:
    yield from value_words(table.options.identities())
    for tool in (*table.game.tools_for(table), DECLINE):
        yield from value_words(tool.choices)
        if set(tool.takes) <= set(tool.optional):  # a person makes this move with a button that bears its name
            yield tool.name.replace("_", " ").capitalize()


def _starters(name: str) -> Any:
    return json.loads((ROOT / "data" / name).read_text(encoding="utf-8"))
