from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html

from harness import keys
from harness.forms import ModelProfileForm
from harness.lookup import UnknownModel, profile_of
from harness.models import ModelProfile
from harness.presets import PRESETS, Preset


def _chosen_preset(request: HttpRequest) -> Preset | None:
    return next((preset for preset in PRESETS if preset.id == request.GET.get("preset")), None)


@admin.register(ModelProfile)
class ModelProfileAdmin(admin.ModelAdmin[ModelProfile]):
    form = ModelProfileForm
    list_display = ["name", "model", "base_url", "context_window", "input_price", "output_price", "has_key"]
    search_fields = ["name", "model", "base_url"]
    actions = ["test"]
    fieldsets = [
        (None, {"fields": ["name", "base_url", "key", "forget_key", "model", "context_window"]}),
        ("Prices", {"fields": ["input_price", "cached_price", "output_price"]}),
        (
            "Advanced",
            {
                "classes": ["collapse"],
                "fields": ["api", "reasoning_effort", "extra_parameters", "concurrency", "stream_speech"],
            },
        ),
    ]

    @admin.display(boolean=True, description="key")
    def has_key(self, profile: ModelProfile) -> bool:
        return bool(keys.key_for(profile.base_url))

    @admin.action(description="Test the selected models", permissions=["change"])
    def test(self, request: HttpRequest, profiles: Iterable[ModelProfile]) -> None:
        from harness.checkup import Finding, check_model, on_own_loop  # the SDK takes seconds to import

        for stored in profiles:
            try:
                finding = on_own_loop(check_model(profile_of(stored)))
            except UnknownModel as error:
                finding = Finding(False, str(error))
            if finding.ok:
                invitation = '{} <a href="{}">Start a game</a>, and choose “{}” as its players.'
                messages.success(request, format_html(invitation, finding.detail, self.admin_site.site_url, stored))
            else:
                messages.error(request, f"“{stored}” failed its test. {finding.detail}")

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        presets = {"presets": PRESETS, "chosen_preset": _chosen_preset(request)}
        return super().add_view(request, form_url, presets | (extra_context or {}))

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, str | list[str]]:
        preset = _chosen_preset(request)
        return {"name": preset.id, "base_url": preset.base_url, "api": preset.api} if preset else {}

    def save_model(self, request: HttpRequest, obj: ModelProfile, form: ModelProfileForm, change: bool) -> None:
        super().save_model(request, obj, form, change)
        keys.update_key(obj.base_url, form.cleaned_data["key"], forget=form.cleaned_data["forget_key"])
        if "_test" in request.POST:  # not before the commit: a slow model would keep the database locked
            transaction.on_commit(lambda: self.test(request, [obj]))
