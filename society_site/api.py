from importlib.metadata import version

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError

import archive.api
import library.api
import rooms.api
import rooms.control_api
import rooms.seat_api
import tournament.api
from rooms.errors import RoomError
from society_site import model_api
from society_site.bodies import BadBody, ShallowParser

api = NinjaAPI(title="Society", version=version("society"), parser=ShallowParser())
api.add_router("", rooms.api.router)
api.add_router("", rooms.seat_api.router)
api.add_router("", rooms.control_api.router)
api.add_router("", archive.api.router)
api.add_router("", library.api.router)
api.add_router("", model_api.router)
api.add_router("", tournament.api.router)


@api.get("/health", tags=["server"])
async def health(request: HttpRequest) -> dict[str, str]:
    return {"status": "ok"}


@api.exception_handler(RoomError)
def refused(request: HttpRequest, error: RoomError) -> HttpResponse:
    return api.create_response(request, {"detail": str(error)}, status=error.status)


@api.exception_handler(HttpError)
def failed(request: HttpRequest, error: HttpError) -> HttpResponse:
    """Ninja wraps a parser's error in one that gives no cause."""
    reason = error.__cause__ if isinstance(error.__cause__, BadBody) else error
    return api.create_response(request, {"detail": str(reason)}, status=error.status_code)


@api.exception_handler(ValidationError)
def invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    """One sentence, like every other refusal."""
    fault = error.errors[0]
    name = ".".join(str(part)[:60] for part in fault["loc"] if part not in ("body", "query", "path")) or "body"
    return api.create_response(
        request, {"detail": f"{name}: {fault['msg'].removeprefix('Value error, ')}."}, status=422
    )
