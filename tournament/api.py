import asyncio

from asgiref.sync import sync_to_async
from django.http import HttpRequest
from ninja import Router, Status
from pydantic import Field

from rooms.api import OperatorCredentials, answers
from tournament import registry
from tournament.batch import Batch
from tournament.results import progress_of, results_of
from tournament.schedule import TournamentRequest, plan_tournament
from tournament.schemas import Progress, Results


class ServerTournamentRequest(TournamentRequest):
    """Smaller than the command allows, since these games share the server with live rooms."""

    games: int = Field(ge=1, le=1000, description="Best as a multiple of k(k-1), for k entrants.")
    at_once: int = Field(4, ge=1, le=16, description="How many games run together.")


class TournamentFacts(Progress):
    id: str


router = Router(auth=OperatorCredentials(), tags=["tournaments"])


def _facts(key: str) -> TournamentFacts:
    return TournamentFacts(id=key, **progress_of(registry.find(key).batch).model_dump())


@router.post("/tournaments", response=answers(201, TournamentFacts, 400, 403, 422, 429))
async def start_tournament(request: HttpRequest, body: ServerTournamentRequest) -> Status[TournamentFacts]:
    schedule = await sync_to_async(plan_tournament)(body)
    return Status(201, _facts(registry.start(Batch(schedule, body.at_once, body.max_spend))))


@router.get("/tournaments", response=answers(200, list[TournamentFacts], 403))
async def list_tournaments(request: HttpRequest) -> list[TournamentFacts]:
    """The progress of each, newest first."""
    return [_facts(key) for key in reversed(registry.entries)]


@router.get("/tournaments/{tournament_id}", response=answers(200, Results, 403, 404))
async def read_tournament(request: HttpRequest, tournament_id: str) -> Results:
    """Its progress, and the results so far."""
    batch = registry.find(tournament_id).batch
    return await asyncio.to_thread(results_of, batch.schedule, list(batch.outcomes), progress_of(batch))


@router.delete("/tournaments/{tournament_id}", response=answers(200, TournamentFacts, 403, 404))
async def stop_tournament(request: HttpRequest, tournament_id: str) -> TournamentFacts:
    """Abandons the games under way. The results so far can still be read."""
    batch, task = registry.find(tournament_id)
    batch.stop("The operator stopped it.")
    await asyncio.wait([task])
    return _facts(tournament_id)
