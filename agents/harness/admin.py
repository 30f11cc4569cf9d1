from django import forms
from django.contrib import admin
from django.http import HttpRequest

from harness import keys
from harness.models import ModelProfile
from harness.profile import clean_key, clean_url


class ModelProfileForm(forms.ModelForm[ModelProfile]):
    key = forms.CharField(
        required=False,
        max_length=4096,
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
        help_text="Never shown again, and sent to this endpoint only. Leave it empty to keep the endpoint's key.",
    )
    forget_key = forms.BooleanField(required=False, label="Forget this endpoint's key")

    class Meta:
        model = ModelProfile
        fields = ["name", "base_url", "model", "context_window", "stream_speech"]

    def clean_key(self) -> str:
        try:
            return clean_key(self.cleaned_data["key"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error


@admin.register(ModelProfile)
class ModelProfileAdmin(admin.ModelAdmin[ModelProfile]):
    form = ModelProfileForm
    list_display = ["name", "model", "base_url", "context_window", "has_key"]

    @admin.display(boolean=True, description="key")
    def has_key(self, profile: ModelProfile) -> bool:
        return bool(keys.stored_key(profile.base_url) or keys.environment_key(profile.base_url))

    def save_model(self, request: HttpRequest, obj: ModelProfile, form: ModelProfileForm, change: bool) -> None:
        obj.base_url = clean_url(obj.base_url)
        super().save_model(request, obj, form, change)
        if key := form.cleaned_data["key"]:
            keys.store_key(obj.base_url, key)
        elif form.cleaned_data["forget_key"]:
            keys.forget_key(obj.base_url)
