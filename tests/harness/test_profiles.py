import subprocess
import sys

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.urls import path, reverse

from harness import keys
from harness.lookup import UnknownModel, find_profile, profile_names
from harness.models import ModelProfile

KEY = "sk-test-${HOME}#0123456789"
URL = "https://models.test/v1"
FORM = {"name": "fast", "base_url": f"{URL}/", "model": "m-1", "context_window": 8192, "api": "chat"}

pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]
urlpatterns = [path("admin/", admin.site.urls)]


@pytest.fixture(autouse=True)
def env_file(settings, tmp_path):
    settings.ENV_FILE = tmp_path / ".env"
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    return settings.ENV_FILE


@pytest.fixture
def save(env_file, admin_client):
    def post(**changes):
        stored = ModelProfile.objects.first()
        page = f"{stored.pk}/change/" if stored else "add/"
        return admin_client.post(reverse("admin:harness_modelprofile_changelist") + page, FORM | changes)

    return post


def key_of(name):
    return find_profile(name).key.get_secret_value()


def test_a_key_goes_to_the_private_file_and_nowhere_else(save, admin_client, env_file):
    env_file.write_text("OTHER=kept\n")
    env_file.chmod(0o644)
    assert save(key=KEY).status_code == 302
    profile = find_profile("fast")
    assert (profile.base_url, profile.model, profile.context_window, key_of("fast")) == (URL, "m-1", 8192, KEY)
    assert profile_names() == ["fast"]
    assert env_file.stat().st_mode & 0o777 == 0o600
    assert "OTHER=kept" in env_file.read_text()
    pages = [
        admin_client.get(reverse("admin:harness_modelprofile_changelist")),
        admin_client.get(reverse("admin:harness_modelprofile_change", args=[ModelProfile.objects.get().pk])),
        save(key=KEY, model=""),
    ]
    assert [page.status_code for page in pages] == [200] * 3
    rows = [*ModelProfile.objects.values(), *LogEntry.objects.values()]
    assert "sk-test" not in str([profile, profile.model_dump(), rows, [page.content for page in pages]])


def test_a_key_can_be_kept_replaced_and_forgotten(save, env_file):
    save(key=KEY)
    save(model="m-2")
    assert key_of("fast") == KEY
    save(key="second")
    assert key_of("fast") == "second"
    save(forget_key="on")
    assert key_of("fast") == env_file.read_text() == ""


def test_a_key_does_not_follow_a_profile_to_another_endpoint(save):
    save(key=KEY)
    save(base_url="https://elsewhere.test/v1")
    assert key_of("fast") == ""


@pytest.mark.parametrize(
    "change",
    [
        {"name": "House"},
        {"base_url": "models.test/v1"},
        {"base_url": "http://models.test:port/v1"},
        {"base_url": "https://me:password@models.test/v1"},
        {"context_window": 10},
        {"extra_parameters": '{"model": "other"}'},
        {"extra_parameters": '{"seed": NaN}'},
        {"extra_parameters": "[1]"},
        {"concurrency": 0},
        {"input_price": -1},
        {"key": "one\nOPENAI_BASE_URL=two"},
    ],
)
def test_the_form_refuses(save, change, env_file):
    assert save(**{"key": KEY} | change).context["adminform"].form.errors.keys() == change.keys()
    assert not ModelProfile.objects.exists()
    assert not env_file.exists()


def test_the_environment_key_goes_only_to_the_environment_endpoint(monkeypatch):
    ModelProfile.objects.create(name="fast", base_url=URL, model="m-1")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert (find_profile("gpt").base_url, key_of("gpt"), key_of("fast")) == (keys.OPENAI_URL, KEY, "")
    ModelProfile.objects.create(name="openai", base_url=keys.OPENAI_URL, model="gpt")
    monkeypatch.setenv("OPENAI_BASE_URL", f"{URL}/chat/completions")
    assert (find_profile("gpt").base_url, key_of("fast"), key_of("openai")) == (URL, KEY, "")


@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({}, "add one in the admin"),
        ({"OPENAI_BASE_URL": "localhost:8080"}, "Correct OPENAI_BASE_URL"),
        ({"OPENAI_API_KEY": "two words"}, "Correct the key"),
    ],
)
def test_an_unusable_name_says_what_to_do(monkeypatch, environment, advice):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(UnknownModel, match=advice):
        find_profile("gpt")


def test_the_app_starts_without_the_sdk():
    script = (
        "import sys, django, django.conf as conf;"
        "apps = ['django.contrib.' + app for app in ('admin', 'auth', 'contenttypes')];"
        "import django_stubs_ext; django_stubs_ext.monkeypatch();"
        "conf.settings.configure(INSTALLED_APPS=[*apps, 'harness']); django.setup(); import harness.lookup;"
        "print([name for name in ('agents', 'openai', 'aiohttp') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
