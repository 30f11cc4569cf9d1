from django.contrib import admin
from django.contrib.auth.views import LoginView, LogoutView
from django.urls import include, path
from django.views.generic import RedirectView

from society_site.api import api
from society_site.login import log_in_once

admin.site.site_header = admin.site.site_title = "Society"
admin.site.index_title = "Characters, room templates and models"

urlpatterns = [
    path("api/", api.urls),
    path("admin/", admin.site.urls),
    path("login", LoginView.as_view(), name="login"),
    path("login/<str:token>", log_in_once),
    path("logout", LogoutView.as_view(), name="logout"),
    path("favicon.ico", RedirectView.as_view(url="/static/img/mark.svg")),  # for the admin's and the API's pages
    path("i18n/", include("django.conf.urls.i18n")),
    path("", include("spectate.urls")),
    path("", include("spectate.caster.urls")),
    path("", include("spectate.causality.urls")),
    path("", include("spectate.replay.urls")),
    path("", include("archive.urls")),
]
