"""JSON answers, and the one shape of a refusal."""

from collections.abc import Mapping

import msgspec
from starlette.responses import Response


def json(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(body), status, headers, "application/json")


def refusal(
    status: int, reason: str, error: str, headers: Mapping[str, str] | None = None
) -> Response:
    """`reason` is for programs, and `error` says the same for people."""
    return json({"reason": reason, "error": error}, status, headers)
