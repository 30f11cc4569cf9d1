"""Each kind of entry, and how it passes between its file format and its table."""

import json
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

import pydantic
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import transaction
from django.db.models import QuerySet

from harness.models import ModelProfile
from harness.profile import HOUSE, clean_url
from library.entries import ProfileEntry, TemplateEntry
from rooms.models import RoomTemplate
from seats.character import Character
from seats.models import StoredCharacter
from world.catalog import BadTable, find_game

Entry = dict[str, Any]


class BadEntry(ValueError):
    def __init__(self, *faults: tuple[str, str]) -> None:
        """Each fault is a field and a cause."""
        self.faults = [f"{field[:60]}: {cause}" if field else cause for field, cause in faults]
        super().__init__(" ".join(self.faults))


class Shelf:
    key: ClassVar[str]  # of the list in a file
    file: ClassVar[str]
    telltale: ClassVar[str]  # a field that every entry here has, and no other
    model: ClassVar[Any]
    format: ClassVar[type[pydantic.BaseModel]]

    def rows(self) -> QuerySet[Any]:
        rows: QuerySet[Any] = self.model.objects.all()
        return rows

    def entries(self) -> list[Entry]:
        return [self.entry(row) for row in self.rows()]

    def entry(self, row: Any) -> Entry:
        return self.format.model_validate(row, from_attributes=True).model_dump(mode="json")

    def check(self, written: object) -> Entry:
        try:
            entry = self.format.model_validate(written).model_dump(mode="json")
        except pydantic.ValidationError as error:
            raise BadEntry(*map(self._fault, error.errors())) from None
        if broken := [field for field, value in entry.items() if "\\u0000" in json.dumps(value).replace("\\\\", "")]:
            raise BadEntry((broken[0], "Null characters are not allowed."))
        if any(unicodedata.category(letter) == "Cc" for letter in entry["name"]):
            raise BadEntry(("name", "A name is one line, with no tabs or control characters."))
        return entry

    @transaction.atomic
    def put(self, entry: Entry) -> Any:
        """Adds a checked entry, or replaces the one of its name."""
        row = self.model.objects.filter(name=entry["name"]).first() or self.model()
        try:
            self._store(row, entry)
        except ValidationError as error:
            causes = error.message_dict.items()
            raise BadEntry(*(("" if at == NON_FIELD_ERRORS else at, " ".join(why)) for at, why in causes)) from None
        return row

    def copy(self, row: Any) -> Any:
        taken, longest = set(self.model.objects.values_list("name", flat=True)), row._meta.get_field("name").max_length
        endings = (f" {number}" for number in range(2, len(taken) + 3))
        names = (row.name[: longest - len(ending)] + ending for ending in endings)
        return self.put(self.entry(row) | {"name": next(name for name in names if name not in taken)})

    def _store(self, row: Any, entry: Entry) -> None:
        for field, value in entry.items():
            setattr(row, field, value)
        row.full_clean(validate_unique=False)
        row.save()

    def _fault(self, fault: Any) -> tuple[str, str]:
        cause = f"{fault['msg']}."
        if fault["type"] == "extra_forbidden":
            cause = f"There is no such field. The fields are: {', '.join(self.format.model_fields)}."
        elif fault["type"] == "model_type":
            cause = 'An entry is an object, such as {"name": ...}.'
        return ".".join(map(str, fault["loc"][:2])), cause


class Profiles(Shelf):
    """Keys stay in `harness.keys`, bound to endpoints, so a profile that moves leaves its key behind."""

    key, file, telltale, model, format = "profiles", "model-settings.json", "base_url", ModelProfile, ProfileEntry

    def _store(self, row: Any, entry: Entry) -> None:
        with _blaming("base_url", ValueError):
            url = clean_url(entry["base_url"])
        super()._store(row, entry | {"base_url": url})


class Characters(Shelf):
    key, file, telltale, model, format = "characters", "characters.json", "persona", StoredCharacter, Character


class Templates(Shelf):
    key, file, telltale, model, format = "templates", "room-templates.json", "scenario", RoomTemplate, TemplateEntry
    _PLAIN = ("name", "scenario", "seats", "options", "language", "talk", "pace", "reveal")

    def rows(self) -> QuerySet[Any]:
        return super().rows().prefetch_related("cast", "profile", "extraction_profile", "seat_models__profile")

    def entry(self, row: RoomTemplate) -> Entry:
        return {field: getattr(row, field) for field in self._PLAIN} | {
            "cast": [character.name for character in row.cast.all()],
            "model": row.profile.name if row.profile else HOUSE,
            "seat_models": row.seat_model_names(),
            "extraction_model": row.extraction_profile.name if row.extraction_profile else None,
        }

    def _store(self, row: RoomTemplate, entry: Entry) -> None:
        with _blaming("scenario", BadTable):
            find_game(entry["scenario"])
        row.profile = _profile("model", entry["model"])
        row.extraction_profile = _profile("extraction_model", entry["extraction_model"] or HOUSE)
        super()._store(row, {field: entry[field] for field in self._PLAIN})
        row.cast.set([_named(StoredCharacter, "cast", name) for name in entry["cast"]])
        seated = {seat: _profile(f"seat_models.{seat}", name) for seat, name in entry["seat_models"].items()}
        with _blaming("seat_models", BadTable):
            row.set_seat_models(seated)


@contextmanager
def _blaming(field: str, refusal: type[Exception]) -> Iterator[None]:
    try:
        yield
    except refusal as error:
        raise BadEntry((field, str(error))) from None


def _profile(field: str, name: str) -> Any:
    return None if name == HOUSE else _named(ModelProfile, field, name)


def _named(model: Any, field: str, name: str) -> Any:
    if row := model.objects.filter(name=name).first():
        return row
    raise BadEntry((field, f"There is no {model._meta.verbose_name} called {name!r}, stored or in this import."))


PROFILES, CHARACTERS, TEMPLATES = Profiles(), Characters(), Templates()
SHELVES = (PROFILES, CHARACTERS, TEMPLATES)  # templates come last, because they name the others
