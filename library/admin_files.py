"""The admin's import and export page."""

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from library.files import MAX_MEGABYTES
from library.importing import Refused
from library.shelves import SHELVES
from library.transfer import NoSuchEntry, download, import_uploads


@require_http_methods(["GET", "HEAD", "POST"])
def files_page(request: HttpRequest) -> HttpResponse:
    _require(request, "view")
    faults = []
    if request.method == "POST":
        _require(request, "add", "change")
        try:
            if not request.FILES.getlist("files"):
                raise Refused(["Choose at least one file."])
            messages.success(request, str(import_uploads(request.FILES.getlist("files"))))
            return redirect("admin:library-files")
        except Refused as error:
            faults = error.lines
    context = {"title": "Import and export", "shelves": SHELVES, "faults": faults, "megabytes": MAX_MEGABYTES}
    status = Refused.status if faults else 200
    return render(request, "admin/library/files.html", admin.site.each_context(request) | context, status=status)


@require_safe
def export_file(request: HttpRequest, file: str) -> HttpResponse:
    _require(request, "view")
    try:
        return download(file)
    except NoSuchEntry:
        raise Http404 from None


def _require(request: HttpRequest, *verbs: str) -> None:
    tables = [shelf.model._meta for shelf in SHELVES]
    if not request.user.has_perms(f"{table.app_label}.{verb}_{table.model_name}" for table in tables for verb in verbs):
        raise PermissionDenied
