"""The admin's form for a profile."""

from django import forms

from harness import keys
from harness.errors import ModelFailure
from harness.models import ModelProfile, as_validation_error
from harness.profile import MAX_KEY_LENGTH, clean_key


class ModelProfileForm(forms.ModelForm[ModelProfile]):
    key = forms.CharField(
        required=False,
        max_length=MAX_KEY_LENGTH,
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
        help_text="Never shown again, and sent to this endpoint only. Leave it empty to keep the endpoint's key.",
    )
    forget_key = forms.BooleanField(required=False, label="Forget this endpoint's key")

    def clean_key(self) -> str:
        with as_validation_error():
            return clean_key(self.cleaned_data["key"])

    def full_clean(self) -> None:
        super().full_clean()
        if "_list_models" in self.data and not self.errors.keys() & {"base_url", "key"}:
            self.errors.pop("model", None)
            # An error is what keeps the admin on the form, with all that was typed.
            self.add_error("model", self._offer_models(self.cleaned_data["base_url"], self.cleaned_data["key"]))

    def _offer_models(self, url: str, typed_key: str) -> str:
        from harness.checkup import list_models, on_own_loop  # the SDK takes seconds to import

        try:
            ids = on_own_loop(list_models(url, typed_key or keys.key_for(url)))
        except ModelFailure as failure:
            return f"{failure} Enter the key again." if typed_key else str(failure)
        if typed_key:  # a page never carries a key back
            keys.store_key(url, typed_key)
        if not ids:
            return "This endpoint lists no models. Load one on the server, or type its id."
        self.fields["model"].widget = forms.Select(choices=[(each, each) for each in ids])
        return "Choose one of this endpoint's models, then save." + (" The key is stored." if typed_key else "")
