"""JSON answers, and the refusals that more than one route gives."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import quote

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from hopbox.common.errors import HopboxError
from hopbox.words import Words


def json(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(body), status, headers, "application/json")


def paper_of(request: Request) -> str:
    paper = request.query_params.get("paper", "a4")
    if paper not in ("a4", "letter"):
        raise HTTPException(400, "`paper` is a4 or letter.")
    return paper


def refusal(
    status: int, reason: str, error: str, headers: Mapping[str, str] | None = None
) -> Response:
    """`reason` is for programs, and `error` says the same for people."""
    return json({"reason": reason, "error": error}, status, headers)


def download(content: bytes, kind: str, name: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=utf-8''hopbox-{quote(name, '')}"}
    if quote(name, "") == name:
        headers = {"Content-Disposition": f'attachment; filename="hopbox-{name}"'}
    return Response(content, media_type=kind, headers=headers)


def refused_tap(reason: str, words: Words) -> Response:
    return refusal(409, reason, words(f"refused.{reason}"))


@contextmanager
def unusable_as_422() -> Iterator[None]:
    try:
        yield
    except HopboxError as error:
        raise HTTPException(422, str(error)) from None


def instead_of_stream(request: Request, open_pages: int, most: int) -> Response | None:
    """The answer to a request that gets no event stream: one too many, or only a HEAD."""
    if open_pages >= most:
        error = f"{most} pages are open already. Close one."
        return refusal(503, "too-many-screens", error, {"Retry-After": "10"})
    if request.method == "HEAD":
        return Response(media_type="text/event-stream")
    return None
