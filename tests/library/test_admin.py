import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile

from harness.models import ModelProfile
from library.shelves import TEMPLATES
from rooms.models import RoomTemplate
from rooms.plan import RoomRequest
from rooms.planning import plan_room
from seats.models import StoredCharacter
from spectate.portraits import portrait_url
from world.catalog import games

CHARACTERS_AT, TEMPLATES_AT = "/admin/seats/storedcharacter/", "/admin/rooms/roomtemplate/"
DUEL = {"name": "Duel", "scenario": "prisoners-dilemma", "pace": 4, "option-rounds": 3, "seat-p2": "local"}


def untouched(page):
    """What a browser would post."""
    values = {field.html_name: field.value() for field in page.context["adminform"].form}
    return {name: value for name, value in values.items() if value is not None and value is not False}


@pytest.fixture
def duel(admin_client):
    admin_client.post(f"{TEMPLATES_AT}add/", DUEL | {"language": "zh-hans"})
    return RoomTemplate.objects.get(name="Duel")


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("/admin/", "Add a model profile"),
        ("/admin/harness/modelprofile/", "Import and export"),
        ("/admin/harness/modelprofile/add/", "base_url"),
        (f"{CHARACTERS_AT}?q=noodle", portrait_url("Bao")),
        (f"{CHARACTERS_AT}add/", "drawn from the name"),
        (f"{CHARACTERS_AT}import/", "room-templates.json"),
        (f"{CHARACTERS_AT}export/characters.json", '"version": 1'),
        (f"{TEMPLATES_AT}?q=classic", 'formaction="/start" name="template" value="Classic werewolf"'),
        (f"{TEMPLATES_AT}add/?scenario=chess", "?scenario=avalon"),
    ],
)
def test_the_pages_open_for_an_admin_only(admin_client, client, path, shown):
    assert shown in admin_client.get(path).text
    assert client.get(path).status_code == 302


@pytest.mark.parametrize("game", games())
def test_an_untouched_form_saves_the_games_defaults(admin_client, game):
    form = untouched(admin_client.get(f"{TEMPLATES_AT}add/?scenario={game}"))
    admin_client.post(f"{TEMPLATES_AT}add/", form | {"name": "Plain"})
    assert RoomTemplate.objects.get(name="Plain", scenario=game).options == {}


def test_a_template_decides_the_room(duel):
    plan = plan_room(RoomRequest(template="Duel"), may_spend=True)
    assert (plan.table.options.rounds, plan.language) == (3, "zh-hans")
    assert (plan.profiles["p1"], plan.profiles["p2"].name) == (None, "local")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"scenario": "werewolf", "seats": 3}, "6 to 12 seats"),
        ({"scenario": "werewolf", "seats": 6, "seat-p7": "house"}, "only 6 seats"),
        ({"option-rounds": "many"}, "whole number"),
    ],
)
def test_a_template_that_could_not_be_played_is_refused(admin_client, change, cause):
    assert cause in admin_client.post(f"{TEMPLATES_AT}add/", DUEL | change).text
    assert not RoomTemplate.objects.filter(name="Duel").exists()


def test_both_ways_to_copy_keep_everything(admin_client, duel):
    page = f"{TEMPLATES_AT}{duel.pk}/change/"
    admin_client.post(page, untouched(admin_client.get(page)) | {"name": "Duel 2", "_saveasnew": "1"})
    admin_client.post(TEMPLATES_AT, {"action": "copy", "_selected_action": duel.pk})
    for name in ("Duel 2", "Duel 3"):
        assert TEMPLATES.entry(RoomTemplate.objects.get(name=name)) == TEMPLATES.entry(duel) | {"name": name}


def test_a_profile_in_a_seat_cannot_be_deleted_until_its_template_is(admin_client, duel):
    page = f"/admin/harness/modelprofile/{ModelProfile.objects.get().pk}/delete/"
    assert "p2 in Duel" in admin_client.post(page, {"post": "yes"}).text
    admin_client.post(f"{TEMPLATES_AT}{duel.pk}/delete/", {"post": "yes"})
    admin_client.post(page, {"post": "yes"})
    assert not ModelProfile.objects.exists()


def test_chosen_characters_become_the_cast(admin_client):
    bao = StoredCharacter.objects.get(name="Bao").pk
    choose = admin_client.post(CHARACTERS_AT, {"action": "start_room", "_selected_action": bao}, follow=True)
    assert f"?cast={bao}&amp;scenario=avalon" in choose.text
    assert untouched(admin_client.get(f"{TEMPLATES_AT}add/?cast={bao}&scenario=avalon"))["cast"] == [str(bao)]


def test_an_upload_is_imported_or_explained(admin_client):
    def upload(data):
        return admin_client.post(f"{CHARACTERS_AT}import/", {"files": SimpleUploadedFile("a.json", data)}, follow=True)

    assert "1 added" in upload(b'[{"name": "Zoe", "persona": "New."}]').text
    assert "a.json, entry 1 (&#x27;&lt;b&gt;&#x27;): persona" in upload(b'[{"name": "<b>", "persona": 1}]').text


def test_staff_who_may_only_view_cannot_import(client, django_user_model, duel):
    reader = django_user_model.objects.create(username="reader", is_staff=True)
    client.force_login(reader)
    assert client.get(f"{CHARACTERS_AT}export/model-settings.json").status_code == 403
    reader.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    assert "house, local" in client.get(f"{TEMPLATES_AT}{duel.pk}/change/").text
    assert client.post(f"{CHARACTERS_AT}import/").status_code == 403


def test_saving_a_template_untouched_changes_nothing(admin_client):
    before = TEMPLATES.entries()
    for template in RoomTemplate.objects.exclude(options={}):
        page = f"{TEMPLATES_AT}{template.pk}/change/"
        assert admin_client.post(page, untouched(admin_client.get(page))).status_code == 302
    assert TEMPLATES.entries() == before
