"""Lets static text files be gzipped."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import cast

from asgiref.sync import markcoroutinefunction
from django.conf import settings
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware


class GZipStaticText:
    """Django gzips an async stream piece by piece, and browsers read only the first piece. So this reads it whole."""

    sync_capable, async_capable = False, True

    def __init__(self, get_response: Callable[[HttpRequest], Awaitable[HttpResponseBase]]) -> None:
        self._get_response, self._gzip = get_response, GZipMiddleware(get_response)
        markcoroutinefunction(self)

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = await self._get_response(request)
        is_text = request.path.startswith(settings.STATIC_URL) and request.path.endswith((".css", ".js", ".svg"))
        if not (is_text and isinstance(response, StreamingHttpResponse) and response.status_code == 200):
            return response
        if request.method != "GET" or not response.is_async:
            return response
        body = b"".join([piece async for piece in cast("AsyncIterator[bytes]", response.streaming_content)])
        return self._gzip.process_response(request, HttpResponse(body, headers=response.headers))
