"""The routes of a person in a seat."""

from typing import Any

from ninja import Router
from pydantic import BaseModel, Field

from rooms.api import Credentials, Request, answers
from rooms.errors import WrongTime
from seats.character import names_of
from seats.text import MAX_WORDS_LENGTH
from world.questions import Refusal
from world.wording import Wording

router = Router(auth=Credentials(), tags=["human seats"])


class Invitation(BaseModel):
    invitation: str = Field(max_length=100)


class Seated(BaseModel):
    seat: str
    seat_token: str


class OpenTurn(BaseModel):
    number: int
    prompt: str
    ask: list[dict[str, Any]] = Field(description="The legal calls, as in a model's ASK line.")
    seconds_left: float


class Answer(BaseModel):
    number: int
    tool: str = Field(max_length=60)
    args: dict[str, Any] = {}
    words: str = Field("", max_length=MAX_WORDS_LENGTH, description="With prepare_message. Empty is silence.")


class Taken(BaseModel):
    ok: bool = True


@router.post("/rooms/{room_id}/join", response=answers(200, Seated, 400, 403, 404, 422))
async def join(request: Request, room_id: str, body: Invitation) -> Seated:
    """Trades an invitation, once, for the seat's bearer token."""
    seat, token = request.auth.join(room_id, body.invitation)
    return Seated(seat=seat, seat_token=token)


@router.get("/rooms/{room_id}/turn", response=answers(200, OpenTurn | None, 403, 404))
async def read_turn(request: Request, room_id: str) -> OpenTurn | None:
    room, person = request.auth.person(room_id)
    if person.turn is None:
        return None
    prompt = Wording(names_of(room.cast))(person.turn.prompt)
    ask = [offer.as_json() for offer in person.turn.offers]
    return OpenTurn(number=person.number, prompt=prompt, ask=ask, seconds_left=person.seconds_left)


@router.post("/rooms/{room_id}/turn", response=answers(200, Taken, 400, 403, 404, 409, 422))
async def answer_turn(request: Request, room_id: str, body: Answer) -> Taken:
    _, person = request.auth.person(room_id)
    try:
        person.answer(body.number, body.tool, body.args, body.words)
    except Refusal as refusal:
        raise WrongTime(f"{refusal} ({refusal.code})") from None
    return Taken()
