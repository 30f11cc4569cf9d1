"""Model profiles in the API, for the operator only."""

from asgiref.sync import sync_to_async
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import HttpRequest
from ninja import Router, Status
from ninja.errors import HttpError
from pydantic import BaseModel, Field, SecretStr

from harness import keys
from harness.checkup import Finding, check_model, list_models
from harness.errors import ModelFailure
from harness.lookup import UnknownModel, find_profile
from harness.models import ModelProfile
from harness.presets import PRESETS, Preset
from harness.profile import Key, ProfileSettings, Url
from rooms.api import OperatorCredentials, answers
from rooms.errors import BadRequest, WrongTime


class EndpointAccess(BaseModel):
    base_url: Url
    key: Key = Field(default=SecretStr(""), description="Empty is the endpoint's stored key.")


class ProfileRequest(EndpointAccess, ProfileSettings):
    model: str = Field(min_length=1, max_length=200)
    forget_key: bool = False


class StoredProfile(ProfileSettings):
    name: str
    has_key: bool

    @classmethod
    def of(cls, stored: ModelProfile) -> "StoredProfile":
        return cls(name=stored.name, has_key=bool(keys.key_for(stored.base_url)), **stored.settings())


class ModelToTest(BaseModel):
    model: str = Field(max_length=200, description="A profile's name, or a model id at OPENAI_BASE_URL.")


router = Router(auth=OperatorCredentials(), tags=["models"])


@router.get("/profiles", response=answers(200, list[StoredProfile], 403))
async def list_profiles(request: HttpRequest) -> list[StoredProfile]:
    return [StoredProfile.of(stored) async for stored in ModelProfile.objects.all()]


@router.put("/profiles/{path:name}", response=answers(200, StoredProfile, 400, 403, 409, 422))
async def save_profile(request: HttpRequest, name: str, body: ProfileRequest) -> StoredProfile:
    """Creates or replaces a profile. The key is stored for its endpoint, and is never sent back."""
    return await sync_to_async(_save)(name, body)


@router.delete("/profiles/{path:name}", response=answers(204, None, 403, 404, 409))
async def delete_profile(request: HttpRequest, name: str) -> Status[None]:
    """The endpoint's key stays, since other profiles may share it."""
    try:
        deleted, _ = await ModelProfile.objects.filter(name=name).adelete()
    except IntegrityError:
        raise WrongTime("A room template uses this profile. Change the template first.") from None
    if not deleted:
        raise HttpError(404, "There is no profile of that name.")
    return Status(204, None)


@router.get("/presets", response=answers(200, list[Preset], 403))
async def list_presets(request: HttpRequest) -> list[Preset]:
    return list(PRESETS)


@router.post("/endpoint-models", response=answers(200, list[str], 400, 403, 422))
async def list_endpoint_models(request: HttpRequest, body: EndpointAccess) -> list[str]:
    """The model ids at an endpoint. A key given here is not stored."""
    try:
        return await list_models(body.base_url, body.key.get_secret_value() or keys.key_for(body.base_url))
    except ModelFailure as failure:
        raise BadRequest(str(failure)) from None


@router.post("/model-tests", response=answers(200, Finding, 400, 403, 422))
async def run_model_test(request: HttpRequest, body: ModelToTest) -> Finding:
    """Makes a real tool call and gets a reply. If that fails, `detail` says what to fix."""
    try:
        profile = await sync_to_async(find_profile)(body.model)
    except UnknownModel as error:
        raise BadRequest(str(error)) from None
    return await check_model(profile)


def _save(name: str, body: ProfileRequest) -> StoredProfile:
    stored = ModelProfile.objects.filter(name=name).first() or ModelProfile(name=name)
    for field in ProfileSettings.model_fields:
        setattr(stored, field, getattr(body, field))
    try:
        stored.full_clean()
        stored.save()
    except ValidationError as error:
        raise BadRequest(" ".join(f"{field}: {faults[0]}" for field, faults in error.message_dict.items())) from None
    except IntegrityError:
        raise WrongTime("Another request has just made this profile. Try again.") from None
    keys.update_key(stored.base_url, body.key.get_secret_value(), forget=body.forget_key)
    return StoredProfile.of(stored)
