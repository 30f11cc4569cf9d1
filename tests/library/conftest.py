import pytest

from harness.models import ModelProfile
from society_site.first_use import load_starter_set


@pytest.fixture(autouse=True)
def stocked(db):
    load_starter_set()
    ModelProfile.objects.create(name="local", base_url="http://first.test/v1", model="small")
