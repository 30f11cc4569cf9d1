from typing import Any, ClassVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import models
from django.forms import Textarea
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from library.admin_files import export_file, files_page
from library.shelves import CHARACTERS, TEMPLATES, BadEntry, Shelf
from library.template_form import OPTION, SEAT, form_for
from rooms.models import RoomTemplate
from seats.models import StoredCharacter
from spectate.portraits import portrait_url
from world.catalog import games
from world.game import Game


class ShelfAdmin(admin.ModelAdmin[Any]):
    shelf: ClassVar[Shelf]
    save_as = True
    actions = ["copy"]

    @admin.action(description="Copy selected %(verbose_name_plural)s", permissions=["add"])
    def copy(self, request: HttpRequest, chosen: models.QuerySet[Any]) -> None:
        for row in chosen:
            try:
                self.message_user(request, f"Copied “{row}” to “{self.shelf.copy(row)}”.")
            except BadEntry as error:
                self.message_user(request, f"“{row}” was not copied. {error}", messages.ERROR)


@admin.register(StoredCharacter)
class CharacterAdmin(ShelfAdmin):
    shelf = CHARACTERS
    list_display = ["portrait", "name", "persona", "manner"]
    list_display_links = ["name"]
    list_filter = ["manner"]
    search_fields = ["name", "persona", "voice", "values", "goals", "biases", "memories"]
    readonly_fields = ["portrait"]
    actions = ["copy", "start_room"]
    formfield_overrides = {models.TextField: {"widget": Textarea({"rows": 2, "cols": 80})}}
    fieldsets = [
        (None, {"fields": ["portrait", "name", "persona", "voice", "values", "goals", "biases", "memories"]}),
        ("Temperament", {"fields": ["manner", "boldness", "trust", "honesty", "volatility", "talkativeness"]}),
    ]

    @admin.display(description="portrait")
    def portrait(self, character: StoredCharacter) -> str:
        if not character.name:
            return "It is drawn from the name when you save."
        return format_html('<img src="{}" alt="" width="64" height="64">', portrait_url(character.name))

    @admin.action(description="Start a room with selected characters")
    def start_room(self, request: HttpRequest, chosen: models.QuerySet[StoredCharacter]) -> HttpResponse:
        cast = ",".join(str(character.pk) for character in chosen)
        return redirect(reverse("admin:rooms_roomtemplate_add", query={"cast": cast}))

    def get_urls(self) -> list[URLPattern]:
        return [
            path("import/", self.admin_site.admin_view(files_page), name="library-files"),
            path("export/<str:file>", self.admin_site.admin_view(export_file), name="library-export"),
            *super().get_urls(),
        ]


@admin.register(RoomTemplate)
class RoomTemplateAdmin(ShelfAdmin):
    shelf = TEMPLATES
    list_display = ["name", "scenario", "seats", "played_by", "language", "start"]
    list_filter = ["scenario"]
    search_fields = ["name", "scenario", "cast__name", "profile__name", "seat_models__profile__name"]
    filter_horizontal = ["cast"]
    change_form_template = "admin/library/template_form.html"

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[RoomTemplate]:
        return self.shelf.rows()

    @admin.display(description="models")
    def played_by(self, template: RoomTemplate) -> str:
        return ", ".join(dict.fromkeys(template.model_names()))

    @admin.display(description="start")
    def start(self, template: RoomTemplate) -> str:
        """The list's own form carries the CSRF token."""
        button = '<button class="button" formaction="{}" name="template" value="{}">Start a room</button>'
        return format_html(button, reverse("start-template"), template.name)

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if _asked_game(request):
            return super().add_view(request, form_url, extra_context)
        if not self.has_add_permission(request):
            raise PermissionDenied
        choices = [{"id": game.id, "title": game.title, "summary": game.summary} for game in games().values()]
        context = self.admin_site.each_context(request) | {"title": "Choose the game", "games": choices}
        return render(request, "admin/library/choose_game.html", context)

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return super().get_form(request, obj, change, **kwargs | {"form": form_for(_game(request, obj))})

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        game = _game(request, obj)
        table = ["name", "scenario", "seats", "profile", "language", "cast"]
        running = ("Talk and pace", {"fields": ["talk", "pace", "reveal", "extraction_profile"]})
        if obj and not self.has_change_permission(request, obj):  # only stored fields can be shown read-only
            return [(game.title, {"fields": [*table, "options", "played_by"]}), running]
        fields = form_for(game).declared_fields
        return [
            (game.title, {"fields": table}),
            ("Game options", {"fields": [name for name in fields if name.startswith(OPTION)]}),
            ("A model for each seat", {"fields": [name for name in fields if name.startswith(SEAT)]}),
            running,
        ]

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        form.instance.set_seat_models(form.seat_models())


def _asked_game(request: HttpRequest) -> type[Game[Any]] | None:
    return games().get(request.POST.get("scenario") or request.GET.get("scenario", ""))


def _game(request: HttpRequest, template: RoomTemplate | None) -> type[Game[Any]]:
    game = games().get(template.scenario) if template else _asked_game(request)
    if game is None:
        raise Http404("There is no such game.")
    return game
