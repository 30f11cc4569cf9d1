from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from archive import shelf
from rooms.access import Visitor, remember_token
from rooms.errors import BadRequest
from rooms.showing import digest
from spectate.views import page


class TokenForm(forms.Form):
    token = forms.CharField(
        label=gettext_lazy("Owner token"),
        help_text=gettext_lazy("The API gives one with each new room. This browser will remember it."),
        max_length=100,
        widget=forms.PasswordInput({"autocomplete": "off"}),
    )


@require_http_methods(["GET", "HEAD", "POST"])
@page
async def archives(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    form = TokenForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        token = form.cleaned_data["token"]
        holder = Visitor(digests=frozenset([digest(token)]))
        if await shelf.listed(holder) or shelf.unsaved(holder):
            await remember_token(request, token)
            return redirect("archives")
        form.add_error("token", _("No saved game has that owner token."))
    entries = await shelf.listed(visitor)
    context = {"visitor": visitor, "form": form, "entries": entries, "unsaved": shelf.unsaved(visitor)}
    return render(request, "archive/list.html", context, status=BadRequest.status if form.errors else 200)


@require_POST
@page
async def delete_archive(request: HttpRequest, visitor: Visitor, room_id: str) -> HttpResponse:
    await shelf.delete(visitor, room_id)
    return redirect("archives")
