"""The one-time link that `society serve` prints, so that no account needs a default password."""

import secrets

from django.contrib.auth import login
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, HttpResponseForbidden
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

_unused: dict[str, bool] = {}


def new_login_path() -> str:
    token = secrets.token_urlsafe(24)
    _unused[token] = True
    return reverse(log_in_once, args=[token])


@require_GET
@never_cache
def log_in_once(request: HttpRequest, token: str) -> HttpResponse:
    if not _unused.pop(token, False):
        message = "This login link has been used, or is from an earlier start. `society serve` prints a new one."
        return HttpResponseForbidden(message, content_type="text/plain")
    rights = {"is_staff": True, "is_superuser": True, "is_active": True}
    operator, _ = User.objects.update_or_create(
        username="operator", defaults=rights, create_defaults=rights | {"password": make_password(None)}
    )
    login(request, operator)
    return redirect("/")
