import pytest

from rooms.models import RoomTemplate

pytestmark = pytest.mark.usefixtures("starter")


@pytest.mark.parametrize("model", ["seats/storedcharacter", "rooms/roomtemplate", "harness/modelprofile"])
@pytest.mark.parametrize("page", ["", "add/"])
def test_the_admin_pages_open(admin_client, model, page):
    assert admin_client.get(f"/admin/{model}/{page}").status_code == 200


def test_a_template_that_could_not_be_played_is_refused(admin_client):
    form = {"name": "Tiny", "scenario": "werewolf", "seats": 3, "options": "{}", "pace": 4}
    assert "6 to 12 seats" in admin_client.post("/admin/rooms/roomtemplate/add/", form).text
    assert not RoomTemplate.objects.filter(name="Tiny").exists()
